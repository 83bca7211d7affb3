-- A call that is the same for each publication runs once; one that uses it cannot.
Random(6) >a>
( (Random(6) | Rtime()) >x> a * a >square> Println((x, square))
| (Random(6) | Rtime()) >y> y * y >square> Println((a, square))    -- near miss
)
