// Package kernel is the IR of kernels: arrays in explicit memory blocks. Orc
// kernels and Futhark dumps share it.
//
// The statements never change. They are a Code, which knows each operation by
// what it uses, makes and aliases. What the memory rules change is only where
// blocks are, so a Unit is a Code with a Placement for each block, and a step
// makes a new Unit in time logarithmic in the number of blocks.
//
// The package also reads, prints and runs the kernels of Orc. In
//
//	SegMap(i < 3) {
//	  let xs_mem = alloc 8 * n
//	  let ys_mem = reuse xs_mem for 8 * n
//	  ...
//
// both lines are Alloc statements, and ys_mem's placement has xs_mem for its host.
package kernel
