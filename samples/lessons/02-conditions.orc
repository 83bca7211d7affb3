-- When may a future go?

--@ ask future-elim
-- `future-elim` turns `future { e } >x> b` into `e >x> b`, so that `b` waits for `e`.
-- Here `e` draws a number at once.
--@ answer
-- The body publishes exactly once and never waits, so nobody could notice that the rest now comes after it.
val die = Random(6)

--@ ask future-elim
-- This body waits for 5 ms, and the program prints "rolling" before it uses `slow`.
--@ answer
-- Without the future, "rolling" would come 5 ms late. The ✗ is the condition that
-- fails, and the chain under it leads to the `Println` that is to blame.
val slow = Rwait(5) >> die
Println("rolling") >>
Println(slow) >> (

--@ ask future-elim
-- This body waits too, but the very next thing that the program does is to use `next`.
--@ answer
-- All that follows waits for `next` anyway. This is the rule's other form, `forced`.
  val next = Rwait(5) >> Random(6)
  Println(next)
)
