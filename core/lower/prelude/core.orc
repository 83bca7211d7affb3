-- Numbers and pairs.
--
-- Throughout the prelude, `e >x> f(x)` stands for `f(e)` where e publishes at
-- most once and f can do nothing without it: that needs no future.

def abs(x) = Abs(x)

def signum(x) = if x <: 0 then -1 else if x :> 0 then 1 else 0

def min(x, y) = if y <: x then y else x

def max(x, y) = if x :> y then x else y

def sqrt(x) = x ** 0.5

def fst((x, _)) = x

def snd((_, y)) = y
