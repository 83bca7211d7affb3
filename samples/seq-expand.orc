-- Each arm gets its own copy of what follows, if a copy then folds.
  (1 | 2) >a> a * 10
| (Random(6) | Rtime()) >b> b * 10        -- near miss
