-- A trim around one publication kills nothing; around two, it does.
{| Rwait(10) >> Random(6) |} >a>
{| Rwait(10) >> a | Rwait(20) >> 0 |}     -- near miss
