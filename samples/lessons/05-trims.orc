-- Trims and races

--@ read
-- `{| e |}` publishes the first value of `e`, and then kills the rest of it.
--@ ask trim-elim
-- Here `e` publishes once and has then finished.
--@ answer
-- There is nothing left to kill, so the trim does nothing.
{| Rwait(1) >> Random(6) |} >roll>

--@ ask trim-choice
-- One arm of this race is ready at once, and the other only waits.
--@ answer
-- The first arm may always win, and the other has no effects. A rewrite may settle a race.
{| roll | Rwait(9) >> 0 |} >score>

--@ ask trim-elim
-- This is a timeout: two timers race.
--@ answer
-- Both arms would publish. It is the trim that makes the loser go away.
{| Rwait(score) >> "in time" | Rwait(3) >> "too late" |}
