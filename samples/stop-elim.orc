-- A fallback goes if it cannot run; one after a test may be needed.
(Random(6) ; Println("never")) >a>
(Ift(a :> 2) >> a ; 0)                    -- near miss
