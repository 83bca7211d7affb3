-- Patterns of concurrency.

def signals(n) = Ift(n :> 0) >> (signal | n - 1 >m> signals(m))

def upto(n) = for(0, n)

def for(from, to) = Ift(from <: to) >> (from | from + 1 >next> for(next, to))

def forBy(from, to, step) = Ift(from <: to) >> (from | from + step >next> forBy(next, to, step))

def repeat(f) = f() >x> (x | repeat(f))

def while(p, f) =
  def iterate(x) = Ift(p(x)) >> (x | f(x) >y> iterate(y)) #
  iterate

def fork(fs) = each(fs) >f> f()

def forkMap(f, l) = each(l) >x> f(x)

def alt(f:fs) = f() ; alt(fs)

def altMap(f, h:t) = f(h) ; altMap(f, t)

def seq([]) = signal
def seq(f:fs) = f() >> seq(fs)

def seqMap(_, []) = signal
def seqMap(f, h:t) = f(h) >> seqMap(f, t)

def join([]) = signal
def join(f:fs) =
  val done = f() #
  join(fs) >> done >> signal

def joinMap(_, []) = signal
def joinMap(f, h:t) =
  val done = f(h) #
  joinMap(f, t) >> done >> signal

def por(fs) = any(lambda(f) = f(), fs)

def pand(fs) = all(lambda(f) = f(), fs)

def collect(f) = Channel() >found> (f() >x> found.put(x) >> stop ; found.getAll())

-- The publications pass through a channel, so killing f loses none that is due.
def takePubs(n, f) =
  def relay(found, enough, n) =
    found.get() >x> (
      if n :> 0 then x | n - 1 >m> relay(found, enough, m)
      else enough.write(signal) >> stop
    ) #
  Channel() >found> Cell() >enough> (
      {| enough.read() | (f() >x> found.put(x) >> stop ; found.closeD()) |} >> stop
    | relay(found, enough, n)
  )
