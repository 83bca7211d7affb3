-- What is a future?

--@ read
-- A `val` does not wait. It starts its right side, and at once binds the name to a
-- future: a box that the first publication will fill. The IR writes `future { … }`.
val tea = Rwait(3) >> "tea"
val toast = Rwait(5) >> "toast"

--@ read
-- A site such as `+` needs values, not boxes. So the IR has a `force` before the call.
-- It waits until `tea` is filled, and names what is inside `tea'`.
--@ step force-elim
-- Plain lowering puts a future round every operand, and a force before every use.
-- The optimizer takes them away again, one rule at a time. Each ✓ is a reason why it may.
Println(tea + " and " + toast)

--@ result
-- Here are all the steps as one diff. Not every future went: the kettle and the
-- toaster must still run side by side.
--@ run
-- Both programs print the same words at the same time, after 5 ms and not 8.
-- The optimized one does it with fewer futures and forces.
