-- Counting publications

--@ facts count
-- An Orc expression may publish any number of times. The analysis `count` gives a
-- lower and an upper bound. `Random` is asserted to publish exactly once: [1,1].
Random(6) >roll>

--@ facts count
-- `Ift` publishes if its argument is true, and halts silently if not. The analysis does
-- not know which, so it says [0,1]: one level up the diagram, and less precise.
Ift(roll :> 2) >> (

--@ facts count
-- Counts add across `|`, and multiply across `>x>`. Two arms make [2,2].
--@ ask future-elim
-- A future keeps only the first publication of its body.
--@ answer
-- Without the future, the rest would run twice. Both forms need a count of at most 1.
  val coin = "heads" | "tails"
  Println(coin)
)
