package opt

import (
	"fmt"

	"github.com/orcx/orcx/core/ir"
)

// The bounds on the enablers. Growth and trials are counted in nodes.
const (
	// MaxEnablerRounds is how often the enablers get a turn.
	MaxEnablerRounds = 2
	// BaseGrowth is added to half the program's size to give the growth budget.
	BaseGrowth = 400
	// BaseTrials is added to half the program's size to bound what trials copy.
	BaseTrials = 4000
)

// Budget is what the enablers may use, and have used.
type Budget struct {
	Growth, GrowthLimit int
	Trials, TrialLimit  int
	// Rounds counts the turns that the enablers have finished.
	Rounds int
}

// NewBudget is the budget before the first step.
func NewBudget(input *ir.Program) Budget {
	half := input.Size().Nodes / 2
	return Budget{GrowthLimit: BaseGrowth + half, TrialLimit: BaseTrials + half}
}

// affords asks whether a copy of so many nodes fits the growth budget.
func (b Budget) affords(nodes int) verdict {
	return observed(b.Growth+nodes <= b.GrowthLimit, "room in the budget", func(*ir.Program) string {
		return fmt.Sprintf("it copies %d nodes; %d of %d are spent", nodes, b.Growth, b.GrowthLimit)
	})
}

// affordsTrial is affords for a copy that must be tried out first.
func (b Budget) affordsTrial(nodes int) verdict {
	if b.Rounds >= MaxEnablerRounds {
		return b.hasTurn()
	}
	if b.Trials+nodes > b.TrialLimit {
		return observed(false, "room in the budget", func(*ir.Program) string {
			return fmt.Sprintf("a trial copies %d nodes; trials have copied %d of %d", nodes, b.Trials, b.TrialLimit)
		})
	}
	return b.affords(nodes)
}

// hasTurn asks whether the enablers' phase will come round again.
func (b Budget) hasTurn() verdict {
	return observed(b.Rounds < MaxEnablerRounds, "a round to spare", func(*ir.Program) string {
		return fmt.Sprintf("%d of %d rounds are used", b.Rounds, MaxEnablerRounds)
	})
}
