-- A field that is never a future needs no force; one that waits does.
val box = Channel()
val sensor = new {
  val id = Random(100)
  val reading = Rwait(10) >> Random(6)
}

box.put(sensor) >> box.get() >s>
s.id >id>
s.reading >reading>                       -- near miss
(id, reading)
