-- Pure calls on constants run at compile time; one that fails is left to fail.
val seconds = 60 * 60 * 24 #

  (if seconds :> 1000 then "a long day" else "a short day")
| seconds / 0                             -- near miss
