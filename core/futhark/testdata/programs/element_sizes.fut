-- Each thread builds arrays of three element sizes, one after the other.
-- Only those of equal size may share a block.
def main (n: i64) (seeds: []i64) =
  #[incremental_flattening(only_inner)] #[sequential_inner]
  map (\seed ->
         let wide = opaque (map (+ seed) (iota n))
         let a = i64.sum wide
         let narrow = opaque (map (\i -> i8.i64 (i + a)) (iota n))
         let b = i8.sum narrow
         let ints = opaque (map (\i -> i32.i64 i + i32.i8 b) (iota n))
         let c = i32.sum ints
         let floats = opaque (map (\i -> f32.i64 i + f32.i32 c) (iota n))
         in f32.sum floats)
      seeds
