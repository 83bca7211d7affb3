-- Passes that enable other passes

--@ read
-- `twice` is called with a future and with a value, so it has to force its parameter.
def twice(x) = Println(x + x)

val late = Rwait(5) >> Random(6)

--@ step inline
-- `inline` removes no force by itself, and it copies code. It is an enabler: in the
-- copy, the argument is known to be a value.
twice(21) >>
--@ step inline
-- In that copy the force went, and the sum was done at compile time. Now `twice` has
-- one caller left, so its body moves there at no cost.
twice(late)

--@ result
-- That is why the pipeline repeats until nothing fires. Press `p`, switch `inline`
-- off with `space`, and press `c` to see where the two histories part.
