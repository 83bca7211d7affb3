-- A match with many arms, and loops of both kinds, that return arrays.
type shape = #dot | #line i32 | #box i32 i32

def cells (n: i64) (s: shape) : [n]i32 =
  match s
  case #dot -> opaque (replicate n 1)
  case #line a -> opaque (map (\i -> a + i32.i64 i) (iota n))
  case #box a b -> map (* b) (opaque (map (\i -> a - i32.i64 i) (iota n)))

entry smooth (n: i64) (shapes: []shape) =
  #[sequential_inner]
  map (\s ->
         let xs = loop xs = cells n s for _i < 3i32 do map2 (+) xs (rotate 1 xs)
         let ys = loop ys = map (+ 1) xs while ys[0] < 100 do map2 (*) ys (reverse ys)
         in i32.sum (opaque (scan (+) 0 ys)))
      shapes
