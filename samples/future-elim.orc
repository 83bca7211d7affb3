-- A future goes if what follows only waits for it; an effect in between keeps it.
def waitsFirst() =
  val x = Rwait(10) >> Random(6)
  x + 1

def printsFirst() =
  val y = Rwait(10) >> Random(6)          -- near miss
  Println("rolling") >> y + 1

waitsFirst() | printsFirst()
