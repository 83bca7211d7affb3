-- A rule that does not fire: press w on the future and follow the chain.
def announce(step) = Println("starting " + step)
def prepare() = announce("the report")

val total = Rwait(50) >> Random(6)

prepare() >> total + 1
