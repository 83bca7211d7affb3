-- Two arms that force the same future share one force, unless both may halt early.
val x = Rwait(10) >> Random(6)
val y = Rwait(20) >> Ift(Random(2) = 0) >> 1
val z = Rwait(30) >> Ift(Random(2) = 0) >> 2

  Println("go") >> (x + 1 | x + 2)
| Println("go") >> (x + y | x + z)        -- near miss
