-- Adapters of functions.

def curry(f) = lambda(x) = lambda(y) = f(x, y)

def curry3(f) = lambda(x) = lambda(y) = lambda(z) = f(x, y, z)

def uncurry(f) = lambda(x, y) = f(x)(y)

def uncurry3(f) = lambda(x, y, z) = f(x)(y)(z)

def flip(f) = lambda(x, y) = f(y, x)

def compose(f, g) = lambda(x) = f(g(x))

def constant(x) = lambda() = x

def defer(f, x) = lambda() = f(x)

def defer2(f, x, y) = lambda() = f(x, y)

def ignore(f) = lambda(_) = f()

def ignore2(f) = lambda(_, _) = f()
