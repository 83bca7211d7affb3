-- An arm that need not wait wins its race; an arm that waits may lose.
{| Random(6) | Rwait(10) >> 0 |} >a>
{| Rwait(a) >> 1 | Rwait(3) >> 2 |}       -- near miss
