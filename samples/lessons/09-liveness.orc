-- Live ranges and interference

--@ read
-- A kernel runs one body on many threads. Each `alloc` costs memory in every
-- thread, so it pays to use one block for several arrays.
SegMap(i < 3) {
  let xs_mem = alloc 32
--@ memory
-- A block is live from its first write to the last use of any array in it. The
-- bars beside the code show these ranges.
  let xs@xs_mem = [i + j for j < 4]
  let ys_mem = alloc 32
--@ memory
-- `xs` is read while `ys` is written, so both blocks are live here. They interfere,
-- and the graph gets an edge.
  let ys@ys_mem = [xs[j] * 2 for j < 4]
  let zs_mem = alloc 32
--@ memory
-- By now `xs` is dead. There is no edge between its block and that of `zs`.
--@ merged
-- So `mem-merge` can put `zs` where `xs` was: three blocks become two.
  let zs@zs_mem = [ys[j] + 1 for j < 4]
  in sum(zs)
}
