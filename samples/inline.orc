-- A small def is inlined; a recursive one is not.
def double(n) = n + n
def countdown(n) = if n = 0 then "liftoff" else countdown(n - 1)

Random(6) >a>
double(a) >b>
countdown(b)                              -- near miss
