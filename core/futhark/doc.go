// Package futhark reads dumps of the Futhark compiler's GPU-memory IR into the
// kernel IR, and gives them the listing that writes them back.
//
// The reader knows the whole grammar of one release, Version, but keeps only
// what bears on memory: what each statement uses, makes and aliases, and the
// arithmetic behind sizes. It resolves every name that it keeps and checks the
// shapes that the analysis relies on. It is no type checker.
//
// The listing is the dump's own text, with allocations spliced as Futhark's own
// merging pass leaves them. A kernel that starts
//
//	let {a_1 : mem@device} = alloc(n_8, @device)
//	...
//	let {b_2 : mem@device} = alloc(m_9, @device)
//
// is written, once b_2 is merged into a_1, as
//
//	let {maxSubHelper_13 : i64} = umax64(n_8, m_9)
//	let {color_10 : mem@device} = alloc(maxSubHelper_13, @device)
//	let {a_1 : mem@device} = color_10
//	...
//	let {b_2 : mem@device} = color_10
package futhark
