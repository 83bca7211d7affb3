-- Lists.

def each(h:t) = h | each(t)

def range(from, to) =
  if from <: to then from + 1 >next> range(next, to) >rest> from : rest
  else []

def rangeBy(from, to, step) =
  if from <: to then from + step >next> rangeBy(next, to, step) >rest> from : rest
  else []

def head(h:_) = h

def tail(_:t) = t

def init(h:t) = t >[]> [] | t >_:_> init(t) >rest> h : rest

def last(h:t) = t >[]> h | t >_:_> last(t)

def index(h:t, i) = if i = 0 then h else i - 1 >j> index(t, j)

def empty([]) = true
def empty(_:_) = false

def length([]) = 0
def length(_:t) = length(t) >n> n + 1

def reverse(l) =
  def onto([], reversed) = reversed
  def onto(h:t, reversed) = h : reversed >longer> onto(t, longer) #
  onto(l, [])

def append([], l) = l
def append(h:t, l) = append(t, l) >rest> h : rest

def concat([]) = []
def concat(h:t) = concat(t) >rest> append(h, rest)

def member(_, []) = false
def member(x, h:t) = if x = h then true else member(x, t)

def take(n, l) =
  if n :> 0 then l >h:t> n - 1 >m> take(m, t) >rest> h : rest
  else if n = 0 then []
  else Error("take needs a count that is not negative")

def drop(n, l) =
  if n :> 0 then l >_:t> n - 1 >m> drop(m, t)
  else if n = 0 then l
  else Error("drop needs a count that is not negative")

def map(_, []) = []
def map(f, h:t) = f(h) : map(f, t)

def filter(_, []) = []
def filter(p, h:t) =
  val keep = p(h) #
  filter(p, t) >rest> (if keep then h : rest else rest)

def zip([], _) = []
def zip(_:_, []) = []
def zip(x:xs, y:ys) = zip(xs, ys) >rest> (x, y) >pair> pair : rest

def zipWith(_, [], _) = []
def zipWith(_, _:_, []) = []
def zipWith(f, x:xs, y:ys) = f(x, y) : zipWith(f, xs, ys)

def unzip([]) = ([], [])
def unzip((x, y):t) = unzip(t) >(xs, ys)> x : xs >firsts> y : ys >seconds> (firsts, seconds)

def group(l) = groupBy((=), l)

def groupBy(_, []) = []
def groupBy(eq, (key, v):t) =
  def extend(_, key, vs, []) = [(key, vs)]
  def extend(eq, key, vs, (k, v):t) =
    if eq(k, key) then v : vs >more> extend(eq, key, more, t)
    else extend(eq, k, [v], t) >rest> (key, vs) : rest #
  extend(eq, key, [v], t)
