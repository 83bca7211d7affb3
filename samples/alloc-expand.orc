-- Each thread's block becomes a slice of one block that is made before the kernel starts.
SegMap(i < 3) {
  let squares_mem = alloc 32
  let squares@squares_mem = [(i + j) * (i + j) for j < 4]
  let first_mem = alloc 8 * i -- near miss: the size depends on the thread
  let first@first_mem = [squares[j] for j < i]
  in sum(first)
}
