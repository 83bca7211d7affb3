-- Blocks in the two arms of an if can be one; blocks with other elements cannot.
SegMap(i < 4) {
  let even_mem = alloc 32
  let odd_mem = alloc 64
  let picked = if i % 2 = 0 {
    let evens@even_mem = [2 * j for j < 4]
    in evens
  } else {
    let odds@odd_mem = [2 * j + 1 for j < 8]
    in odds
  }
  let total = sum(picked)
  let flags_mem = alloc 4 -- near miss: threads interleave by element, and these are smaller
  let flags@flags_mem: i8 = [total % 2 for j < 4]
  in total + sum(flags)
}
