-- References, arrays and locks.

def (?)(r) = r.read()

def (:=)(r, v) = r.write(v)

def swap(r, s) = (r?, s?) >(x, y)> r := y >> s := x

def Table(n, f) = Array(n) >results> fillArray(results, f) >> lambda(i) = results(i)?

def fillArray(a, f) =
  def fillBelow(a, f, n) =
    if n :> 0 then
      n - 1 >i> (
        val stored = a(i) := f(i) #
        fillBelow(a, f, i) >> stored
      )
    else signal #
  a >array> array.length? >n> fillBelow(array, f, n) >> array

def sliceArray(a, from, to) =
  def copy(a, i, slice, j, n) =
    if j <: n then
      a(i)? >x> slice(j) := x >> i + 1 >i'> j + 1 >j'> copy(a, i', slice, j', n)
    else slice #
  from >i> to - i >n> Array(n) >slice> a >array> copy(array, i, slice, 0, n)

def arrayToList(a) =
  def gather(a, n, later) =
    if n :> 0 then n - 1 >i> a(i)? >x> x : later >l> gather(a, i, l)
    else later #
  a >array> array.length? >n> gather(array, n, [])

def listToArray(l) =
  def store(a, _, []) = a
  def store(a, i, h:t) = a(i) := h >> i + 1 >next> store(a, next, t) #
  l >items> length(items) >n> Array(n) >a> store(a, 0, items)

def withLock(s, f) =
  s.acquire() >> ({| f() |} >x> s.release() >> x ; s.release() >> stop)

def synchronized(s, f) = lambda() = withLock(s, f)

-- Each observer has a channel. The lock keeps them all in one order.
def ObservationSubject() =
  Ref([]) >observers> Ref(false) >closed> Semaphore(1) >lock> (
    def closeWith(closeOne) =
      withLock(lock, { closed := true >> observers? }) >channels> joinMap(closeOne, channels)
    def enrol(c) =
      if closed? then c.closeD() else observers := c : observers? #
    new {
      def put(v) =
        v >x> withLock(lock, { Iff(closed?) >> joinMap({ _.put(x) ; signal }, observers?) })
      def observe() =
        Channel() >c> withLock(lock, { enrol(c) }) >>
        {. get = c.get, stream = { repeat(c.get) }, close = c.close, isClosed = c.isClosed .}
      def close() = closeWith({ _.close() })
      def closeD() = closeWith({ _.closeD() })
      def isClosed() = closed?
    }
  )
