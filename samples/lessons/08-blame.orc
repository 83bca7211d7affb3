-- From a ✗ to the line to blame

def log(text) = Println(text)
def greet(name) = log(name) >> Rwait(1)

--@ ask future-elim
-- `answer` is slow. The code below calls `greet` and then uses `answer`.
--@ answer
-- An effect may come before the force. It is two calls away, and the chain leads to it:
-- move to a link and press `enter` to go there, and `esc` to come back.
--@ why future-elim
-- What if the rule fired all the same? Press `!` to force it. The checker then
-- shows a run that the old program could not have made. `R` takes it back.
val answer = Rwait(10) >> Random(100)

greet("asking") >>
Println(answer)
