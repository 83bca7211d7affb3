-- A caller that passes a value gets a copy with no force; one with a future gains nothing.
def repeatAfter(n, word) =
  Ift(n :> 0) >> Println(word) >> repeatAfter(n - 1, word)

val late = Rwait(10) >> "late " + Random(6)

Println("ready") >> Random(3) >n>
( repeatAfter(n, "now")
| repeatAfter(n, late)                    -- near miss
)
