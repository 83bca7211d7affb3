-- A call of a parameter must ask whether that is a def, until the analyses know.
def once(f, x) = f(x)
def either(f, x) = Println("calling") >> f(x) -- near miss: f may be a def or a site
def skip(x) = "skipped"
val late = Rwait(5) >> Random(4)

once(skip, late) | Ref(skip) >r> (r := Println | signal) >> either(r?, late)
