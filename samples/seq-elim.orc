-- An unused value goes with its call, unless the call may stay silent.
Random(6) >a>
Rtime() >>
Ift(a :> 2) >>                            -- near miss
a
