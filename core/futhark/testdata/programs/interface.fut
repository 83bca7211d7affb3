-- Opaque types, constants with kernels, calls, attributes, and odd names and literals.
type point = {x: f32, y: u8}
type~ bag = {items: []point, tag: (bool, u64)}
type option = #none | #some ([2]u16, f64)

module counter: { type t val zero : t val up : t -> t } = {
  type t = (i32, i32)
  def zero: t = (0, 0)
  def up ((a, b): t): t = (b, a + 1)
}

def table = map (\i -> f32.sqrt (f32.i64 i)) (iota 1000)

def (+^) (a: f32) (b: f32) = a ** b + f32.atan2 a b

#[noinline]
def bump [n] (xs: *[n]f32) (ys: [n]f32) : (*[n]f32, []f32) = (xs with [0] = ys[0], ys[1:])

#[noinline]
def grow (n: i64) (x: f32) : [n]f32 = loop xs = replicate n x for i < n do xs with [i] = x +^ f32.i64 i

entry points (ps: []point) (b: bag) : ([]point, bag) = (ps ++ b.items, b)

entry options (os: []option) (o: option) : option = if null os then o else os[0]

entry counters (cs: [][]counter.t) (c: counter.t) = (map (map counter.up) cs, counter.up c, counter.zero)

entry calls [n] (xs: *[n]f32) (ys: [n]f32) =
  let (a, b) = bump xs ys
  in (a, map (\y -> let g = grow n y in g[i64.f32 y] + table[i64.f32 y]) b)

entry literals (size': i64) (x: f64) (u: ()) =
  let xs = #[trace(tag)] [x, f64.inf, -f64.inf, f64.nan, 1e-30, -0.5]
  let grid = [[1i8, -2], [3, i8.f64 x]]
  in (assert (x > 0 && head "a\"b" != u8.f64 x) xs[size'], grid, iota (size' * 2 + 1), !(x < 1), u, replicate size' ())

entry flat [n] (xs: *[n]i32) (k: i64) =
  let window = copy (intrinsics.flat_index_2d xs 1 k 2 2 1)
  in intrinsics.flat_update_2d xs 0 2 1 window

entry single (xs: []i32) (i: i64) = map (+ (xs[i] * xs[0] + xs[1])) xs
