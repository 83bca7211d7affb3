-- Folds of lists.

def foldl(_, z, []) = z
def foldl(f, z, h:t) = foldl(f, f(z, h), t)

def foldr(_, z, []) = z
def foldr(f, z, h:t) = f(h, foldr(f, z, t))

def foldl1(f, h:t) = foldl(f, h, t)

def foldr1(f, h:t) = t >[]> h | t >_:_> f(h, foldr1(f, t))

def afold(f, h:t as l) =
  def round(f, x:y:rest) = f(x, y) : round(f, rest)
  def round(_, short) = short #
  t >[]> h | t >_:_> round(f, l) >halved> afold(f, halved)

-- Values wait in a channel, and any two that are ready are combined.
def cfold(f, _:_ as l) =
  def combine(f, ready, n) =
    ready.get() >x> (
      if n = 1 then x
      else ready.get() >y> (ready.put(f(x, y)) >> stop | n - 1 >m> combine(f, ready, m))
    ) #
  Channel() >ready> (each(l) >x> ready.put(x) >> stop | length(l) >n> combine(f, ready, n))

def sum(l) = foldl((+), 0, l)

def product(l) = foldl((*), 1, l)

def and([]) = true
def and(h:t) = if h then and(t) else false

def or([]) = false
def or(h:t) = if h then true else or(t)

def minimum(l) = foldl1(min, l)

def maximum(l) = foldl1(max, l)

def any(_, []) = false
def any(p, h:t) = {|
    val here = p(h)
    val later = any(p, t) #
    Ift(here) >> true | Ift(later) >> true | here || later
  |}

def all(_, []) = true
def all(p, h:t) = {|
    val here = p(h)
    val later = all(p, t) #
    Iff(here) >> false | Iff(later) >> false | here && later
  |}
