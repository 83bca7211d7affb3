-- Lattices: what is known, and how well

--@ facts futureness
-- Each analysis has a lattice of answers, drawn with the most precise at the bottom.
-- `late` is bound by a `val`, so it is Always a future.
val late = Rwait(5) >> 7

--@ facts futureness
-- `show` is called once with a future and once with a value. Its parameter gets the
-- join of Always and Never: the lowest point that lies above both.
def show(x) = Println(x)

--@ facts first-publication
-- Some lattices are chains. Only the bottom of this one is a promise: a timer is
-- Blocking, since it waits for something outside the program.
Rwait(1) >>

--@ facts effect-types
-- Others are sets, joined by union. A fact may always be moved up and stay true,
-- but each move up stops some rule from firing.
(show(late) | show(1))
