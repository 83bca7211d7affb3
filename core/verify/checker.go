package verify

import (
	"slices"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
)

// The budgets, in steps of the interpreter.
const (
	// StepBudget is for the runs of one program of a history, and HistoryBudget for all of them.
	// A history gets up to MaxStepBudget for each if that lets it explore every schedule.
	StepBudget    = 100_000
	MaxStepBudget = 4_000_000
	HistoryBudget = 100_000_000
	// PairBudget is for each program of a rewrite made by hand.
	PairBudget = 20_000_000
)

// workPerVariable is what the check of a kernel's blocks counts as.
const workPerVariable = 4

// Pair judges the rewrite of one program into another.
func Pair(old, now *ir.Program) Verdict {
	for _, n := range now.Walk(ir.RootID) {
		if n.Kind != ir.Kernel {
			continue
		}
		if verdict := checkBlocks(n.Kernel, n.Kernel.Kernels); verdict.Outcome == Refuted {
			return verdict
		}
	}
	verdict, _ := compare(old, explore(interp.Prepare(old), PairBudget, 0), explore(interp.Prepare(now), PairBudget, 0), PairBudget)
	return verdict
}

// Checker judges the steps of a history, in order. Each program is explored once.
type Checker struct {
	before, after *ir.Program
	// explored has the runs of before, unless it is nil.
	explored     *exploration
	budget, left int64
}

// NewChecker starts at a program, which it leaves as it is, and expects some steps.
func NewChecker(p *ir.Program, steps int) *Checker {
	budget := min(max(HistoryBudget/int64(max(steps, 1)), StepBudget), MaxStepBudget)
	return &Checker{before: p.Clone(), after: p.Clone(), budget: budget, left: HistoryBudget}
}

func (c *Checker) skip(patch ir.Patch) {
	c.before.Apply(patch)
	c.after.Apply(patch)
	c.explored = nil
}

// Step judges the next step.
func (c *Checker) Step(patch ir.Patch) Verdict {
	if c.left <= 0 {
		return Verdict{Outcome: Inconclusive, Reason: "the budget for the whole history is spent"}
	}
	if unit, moved := movedBlocks(patch); unit != nil {
		c.left -= workPerVariable * int64(unit.VarLimit)
		if verdict := checkBlocks(unit, moved); verdict.Outcome == Refuted || unit.IsDump() {
			c.skip(patch)
			return verdict
		}
	}
	if c.explored == nil {
		c.explored = explore(interp.Prepare(c.before), c.budget, 0)
		if c.explored.gap != "" || c.explored.cut != "" {
			c.budget = StepBudget
		}
	}
	c.after.Apply(patch)
	code := interp.Prepare(c.after)
	code.LearnFrom(c.explored.code)
	now := explore(code, c.budget, 0)
	verdict, work := compare(c.before, c.explored, now, c.budget)
	c.before.Apply(patch)
	c.explored, c.left = now, c.left-now.work-work-int64(c.after.IDLimit()/8)
	return verdict
}

// movedBlocks finds the kernels in which a patch hoists, merges or expands blocks.
func movedBlocks(patch ir.Patch) (*kernel.Unit, []*kernel.Kernel) {
	for _, c := range patch {
		if c.Old == nil || c.New == nil || c.Old.Kernel == nil || c.New.Kernel == nil || c.Old.Kernel == c.New.Kernel {
			continue
		}
		var kernels []*kernel.Kernel
		for _, b := range kernel.Changed(c.Old.Kernel, c.New.Kernel) {
			kernels = append(kernels, b.Kernel)
		}
		return c.New.Kernel, slices.Compact(kernels)
	}
	return nil, nil
}
