-- A def that nothing uses goes, and with it the wait for what it mentions.
val rate = Rwait(5) >> Random(4)
def yearly(amount) = amount * rate * 12
def countdown(n) = if n <= 0 then "go" else countdown(n - 1) -- near miss: it is called

countdown(Random(4))
