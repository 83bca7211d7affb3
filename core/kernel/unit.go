// Package kernel is the IR of kernels: arrays in explicit memory blocks.
package kernel

// Unit is one kernel expression of an Orc program, or one whole Futhark dump.
// It is immutable.
type Unit struct{}
