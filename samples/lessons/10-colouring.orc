-- Graph colouring, by bytes

SegMap(i < 2) {
  let big_mem = alloc 512
  let small_mem = alloc 32
  let tiny_mem = alloc 16
  let huge_mem = alloc 800
  let big@big_mem = [i + j for j < 64]
--@ memory
-- To merge blocks is to colour the graph: one colour is one block, and the two ends
-- of an edge need different colours. `big` and `small` are live together.
  let small@small_mem = [big[j] for j < 4]
  let s = sum(small)
  let tiny@tiny_mem = [s + j for j < 2]
--@ memory
-- So are `tiny` and `huge`. Two colours are enough, and there are two ways to use them.
-- A merged block is as large as its largest member. Which would you pair with `big`?
--@ merged
-- Like sizes go together: 800 + 32 bytes, where the other way costs 800 + 512.
-- A colouring is called optimal only where the search has proved it.
  let huge@huge_mem = [tiny[j % 2] for j < 100]
  in sum(huge)
}

--@ run
-- The interpreter runs kernels on real bytes, so a wrong merge would change the answer.
