package explore

import (
	"iter"

	"github.com/orcx/orcx/core/ir"
)

// Folds has the defs of the prelude that are shown in full.
type Folds map[ir.ID]bool

// Listing is the rows of a state.
type Listing struct {
	*ir.Listing
	State *State
}

// listing lays out the state, and makes no text until a row is asked for. The
// usual layout is kept, since a state is on both sides of a diff in turn.
func (s *State) listing(folds Folds, open map[ir.ID]bool) Listing {
	lay := func() Listing {
		return Listing{s.History.drafter.Listing(s.Program, func(def ir.ID) bool { return !open[def] && !folds[def] }), s}
	}
	if len(open)+len(folds) > 0 {
		return lay()
	}
	s.laidOut.Do(func() { s.folded = lay() })
	return s.folded
}

// RowAtLine is the row that best shows a line of the main file; for a line with
// no code left, the nearest that has some.
func (l Listing) RowAtLine(line int) int {
	id := l.State.nearestNode(Place{Line: line})
	first := l.RowOf(id)
	for row := first; row < l.Len() && l.Owner(row) == id && l.State.Program.Node(id).Kind == ir.Kernel; row++ {
		if l.Row(row).Span.Line() == line {
			return row
		}
	}
	return first
}

// Diff is two whole states side by side, with their rows aligned.
type Diff struct {
	*ir.Diff
	Before, After Listing
}

// Diff compares the states after two steps; Diff(k-1, k, …) shows step k.
// A def of the prelude is unfolded if there is a change inside it.
func (h *History) Diff(from, to int, folds Folds) Diff {
	// The side that is at hand comes first, or making the other might push it out.
	h.touch(to)
	before, after := h.At(from), h.At(to)
	open := map[ir.ID]bool{}
	for _, step := range h.made()[min(from, to):max(from, to)] {
		for _, change := range step.Patch {
			openAround(change.ID, before.Program, after.Program, open)
			openAround(change.ID, after.Program, before.Program, open)
		}
	}
	var left Listing
	finished := make(chan any) // what the goroutine panicked with, so that the caller can recover from it
	go func() {
		defer func() { finished <- recover() }()
		left = before.listing(folds, open)
	}()
	right := after.listing(folds, open)
	if cause := <-finished; cause != nil {
		panic(cause)
	}
	return Diff{ir.Compare(left.Listing, right.Listing), left, right}
}

// openAround marks the prelude code around a node. A def that only one side has stays folded.
func openAround(id ir.ID, p, other *ir.Program, open map[ir.ID]bool) {
	for n := p.Node(id); n != nil && id != ir.RootID; n = p.Node(id) {
		if _, seen := open[id]; seen || n.Via == nil {
			return
		}
		open[id], id = other.Node(id) != nil, p.Parent(id)
	}
}

// Traced is a step with the rows that it changed and what its conditions found.
type Traced struct {
	Step
	Hunks      []ir.Hunk
	Conditions []Condition
}

// Trace goes through the steps so far, each at a cost near that of its patch.
func (h *History) Trace() iter.Seq[Traced] {
	return func(yield func(Traced) bool) {
		before, after := h.Input.Program.Clone(), h.Input.Program.Clone()
		for i, step := range h.made() {
			after.Apply(step.Patch)
			if !yield(Traced{Step{step, i + 1}, ir.DiffOf(step.Patch, before, after), conditionsOf(step.Findings, before)}) {
				return
			}
			before.Apply(step.Patch)
		}
	}
}

// Conditions gives what the conditions of a step found when they let it fire.
func (h *History) Conditions(step int) []Condition {
	return conditionsOf(h.Step(step).Findings, h.At(step-1).Program)
}

// Hunks gives the rows that one step changed.
func (h *History) Hunks(step int) []ir.Hunk {
	return ir.DiffOf(h.Step(step).Patch, h.At(step-1).Program, h.At(step).Program)
}
