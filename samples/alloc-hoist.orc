-- An allocation moves to the top of its kernel, unless each thread needs another size.
SegMap(i < 3) {
  let base = i * 10
  let row_mem = alloc 32
  let row@row_mem = [base + j for j < 4]
  let own_mem = alloc 8 * (i + 1) -- near miss: the size depends on the thread
  let own@own_mem = [row[j] for j < i + 1]
  in sum(own)
}
