-- Reductions, scans and histograms over arrays, whose operators allocate,
-- and accumulators from automatic differentiation.
def mix [n] (a: [n]i32) (b: [n]i32) = map2 (+) (opaque (scan (+) 0 a)) (opaque (scan (+) 0 b))

entry total [n] (xss: [][n]i32) = reduce mix (replicate n 0) xss

entry columns [n] (xss: [][n]i32) = reduce_comm (map2 (+)) (replicate n 0) xss

entry prefixes [n] (xss: [][n]i32) = scan (map2 (+)) (replicate n 0) xss

entry bins [m] [n] (is: [m]i64) (xss: [m][n]i32) = hist mix (replicate n 0) 10 is xss

entry gradient [n] [m] (is: [m]i64) (xs: [n]f64) (seed: [m]f64) =
  vjp (\xs -> map (\i -> xs[i] * xs[i]) is) xs seed

entry place [m] (dest: *[][]f16) (is: [m](i64, i64)) (vs: [m]f16) = scatter_2d dest is vs
