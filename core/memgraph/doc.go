// Package memgraph finds which memory blocks of a kernel are live together, and
// chooses blocks to merge.
//
// # Method
//
// One forward walk over a kernel, analyseStm, keeps the set of memory that is in
// use. Memory comes into use when an array is first written in it, and leaves at
// the last use, on that path, of any array in it. Each write makes an edge to all
// else that is in use. In
//
//	let xs@xs_mem = [j for j < 4]        in use {xs_mem}
//	let ys@ys_mem = [xs[j] for j < 4]    edge xs_mem–ys_mem; xs_mem is last used
//	let zs@zs_mem = [ys[j] for j < 4]    edge ys_mem–zs_mem
//
// xs_mem and zs_mem have no edge, and may be one block. The result of a branch or
// a loop is one member of the set that stands for every block it may be in, so
// those blocks get no edge merely for that.
//
// To merge is to colour the graph. A branch and bound finds the best colouring
// within a budget of search nodes, and cliques give a lower bound.
//
// # Assumptions
//
// Each kernel is taken alone: to it, a nested kernel is one statement that uses,
// all at once, whatever it mentions. Names in sizes are taken not to be negative
// when sizes are compared for profit, but never when one size stands for another.
//
// # What is approximated
//
// Tests are not evaluated, so every arm may run. A block has one lifetime, with no
// hole between two arrays in it. Arrays at different offsets of a block overlap.
package memgraph
