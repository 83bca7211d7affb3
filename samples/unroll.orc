-- A level of recursion unrolls where its test is known.
def power(x, n) = if n = 0 then 1 else x * power(x, n - 1)

Random(6) >a>
( power(a, 1)
| power(a, a)                             -- near miss
)
