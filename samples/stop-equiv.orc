-- Silent, pure and quick is the same as stop; a delay can be seen.
Random(6) >a>
( (a + 1 >> stop ; "at once")
| (Rwait(a) >> stop ; "later")            -- near miss
)
