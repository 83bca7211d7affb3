-- A small auction: recursion, a timeout, tuples and an object together.
def bid(base) = Rwait(Random(40)) >> base + Random(10)

def bidOrPass(base) = {| bid(base) | Rwait(30) >> 0 |}

def highest([]) = 0
def highest(base:others) =
  val offer = bidOrPass(base)
  val best = highest(others)
  if offer :> best then offer else best

val house = new { val fee = 2  def total(price) = price + fee } #

(highest([10, 12, 11]), "clock") >(price, lot)>
Println(lot + " sold for " + house.total(price))
