-- Fixpoints: facts on recursive defs

--@ read
-- To count what `ticks` publishes, the analysis needs the count of the call of `ticks` inside it.
--@ fixpoint count
-- So it guesses. It starts from "publishes nothing", works out the body, and feeds the result
-- back in. Press ↓ and watch the bound climb. It would climb for ever, so it is widened to ω.
def ticks() = signal | Rwait(1) >> ticks()

--@ fixpoint count
-- Here no widening is needed. Only one arm of an `if` runs, so the count stops
-- changing. A value that the body gives back unchanged is a fixpoint.
--@ facts halt-time
-- A fixpoint from below would also call an endless loop quick. So a recursive call is
-- never assumed to end, and its `halt-time` is Forever.
def down(n) = if n <= 0 then 0 else down(n - 1)

--@ facts count
-- A trim caps the count again, however many times its body might publish.
{| ticks() |} >>
down(Random(9))
