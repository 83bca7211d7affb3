-- A tuple taken apart where it is built goes; one from a channel stays.
val box = Channel() #

(Random(6), Random(6)) >(a, b)>
box.put((a + 1, b)) >>
box.get() >(c, d)>                        -- near miss
(d, c)
