//go:build unix

package cli

import (
	"syscall"

	"github.com/orcx/orcx/core/interp"
)

// memoryLimit keeps a run well inside a cap on the address space, most of which the Go runtime reserves for itself.
func memoryLimit() uint64 {
	const share = 16
	var space syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &space) != nil {
		return interp.DefaultMemoryLimit
	}
	return min(space.Cur/share, interp.DefaultMemoryLimit)
}
