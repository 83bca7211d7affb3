-- Kernels that run once per thread block, with scans, reductions, histograms
-- and scatters in shared memory.
entry rows [n] (xss: [][n]i32) =
  #[incremental_flattening(only_intra)]
  map (\xs ->
         let sums = opaque (scan (+) 0 xs)
         let bins = opaque (hist (+) 0 n (map i64.i32 sums) (map f64.i32 xs))
         let top = f64.maximum bins
         let moved = opaque (scatter (replicate n 0i16) (map i64.i32 xs) (map (\x -> i16.f64 top + i16.i32 x) xs))
         in scan (+) 0 moved)
      xss

entry product [n] [m] [k] (a: [n][m]f32) (b: [m][k]f32) =
  map (\row -> map (\col -> f32.sum (map2 (*) row col)) (transpose b)) a

entry neighbours [n] (xs: [n]f32) =
  map (\x -> #[sequential] f32.sum (map (\y -> x * y) xs)) xs
