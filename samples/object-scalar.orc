-- The fields of an object become variables, unless it escapes.
val box = Channel()

new { val x = Rwait(5) >> Random(6)  val y = Rwait(9) >> x } >point>
new { val z = Rwait(5) >> Random(6) } >shared>       -- near miss
box.put(shared) >>
point.y + shared.z
