package interp

import (
	"errors"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// runKernel runs a kernel to its end, in one step.
func (m *machine) runKernel(t *task, n *ir.Node) bool {
	if n.Kernel.IsDump() {
		m.stop = source.Errorf(m.here(), "a Futhark dump can be explored and checked, but not run")
		return false
	}
	args := m.readAll(t.frame, n.Atoms)
	if slices.ContainsFunc(args, IsFuture) {
		return m.fail(t, EffectFault, unforced)
	}
	result, work, err := n.Kernel.Run(args, max(1, m.workLimit-m.work))
	m.work += work
	var fault *source.Error
	switch {
	case err == nil:
		return t.publishes(result)
	case errors.Is(err, kernel.ErrBudget):
		m.stop = errOutOfWork
	case errors.As(err, &fault):
		return m.fail(t, PureFault, fault.Message)
	default:
		m.stop = source.Errorf(m.here(), "%v", err)
	}
	return false
}
