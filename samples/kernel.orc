-- A kernel whose memory blocks merge, as no more than two are ever live at once.
val n = 4
SegMap(i < 3) {
  let xs_mem = alloc 8 * n
  let xs@xs_mem = [i + j for j < n]
  let ys_mem = alloc 8 * n
  let ys@ys_mem = [xs[j] * 2 for j < n]
  let zs_mem = alloc 8 * n
  let zs@zs_mem = [ys[j] + 1 for j < n]
  let ws_mem = alloc 16 * n
  let ws@ws_mem = [zs[j % n] for j < 2 * n]
  in sum(ws)
}
