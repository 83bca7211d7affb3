-- A future is forced once in a scope; a force in another arm does not count.
val x = Rwait(10) >> Random(6)

  Println("a") >> x >> Println("again") >> x
| Println("b") >> x                       -- near miss
