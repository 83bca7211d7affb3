package explore

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
)

// State is the program after one step of a history.
type State struct {
	History *History
	// Step is 0 for the input.
	Step int
	// Program must not be changed.
	Program *ir.Program

	laidOut sync.Once
	folded  Listing

	mutex     sync.Mutex
	inspector *opt.Inspector
	causes    []Cause
}

// recentStates is how many states a history keeps, with their facts: those on
// both sides of a step.
const recentStates = 2

// At is the state after a step, from 0 to Len.
func (h *History) At(step int) *State {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.settled != nil && h.settled.Step == step {
		return h.settled
	}
	var state *State
	if at := slices.IndexFunc(h.recent, func(s *State) bool { return s.Step == step }); at >= 0 {
		state = h.recent[at]
		h.recent = slices.Delete(h.recent, at, at+1)
	} else {
		state = &State{History: h, Step: step, Program: h.seek(step)}
	}
	if h.recent = append(h.recent, state); len(h.recent) > recentStates {
		h.recent = slices.Delete(h.recent, 0, 1)
	}
	return state
}

// touch makes the state after a step the most recent, if it is at hand.
func (h *History) touch(step int) {
	h.mutex.Lock()
	known := slices.ContainsFunc(h.recent, func(s *State) bool { return s.Step == step })
	h.mutex.Unlock()
	if known {
		h.At(step)
	}
}

// Last is the state after the latest step.
func (h *History) Last() *State { return h.At(h.Len()) }

// seek starts from the nearest program at hand, and applies or undoes patches.
func (h *History) seek(step int) *ir.Program {
	known := slices.Clone(h.checkpoints)
	for _, s := range h.recent {
		known = append(known, checkpoint{s.Step, s.Program})
	}
	nearest := slices.MinFunc(known, func(a, b checkpoint) int { return distance(a.step, step) - distance(b.step, step) })
	if nearest.step == step {
		return nearest.program
	}
	p := nearest.program.Clone()
	for at := nearest.step; at < step; at++ {
		p.Apply(h.steps[at].Patch)
	}
	for at := nearest.step; at > step; at-- {
		p.Undo(h.steps[at-1].Patch)
	}
	return p
}

func distance(a, b int) int { return max(a-b, b-a) }

// inspect asks the state's inspector, which it builds on first use. A rule that
// panics in the optimizer will panic here too, and may leave the inspector in
// the middle of a trial; that one is thrown away.
func inspect[T any](s *State, ask func(*opt.Inspector) T) (answer T, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			s.inspector, err = nil, &opt.RuleError{Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
		}
	}()
	if s.inspector == nil {
		if s.inspector, err = opt.NewInspector(s.Program, s.History.Options, s.budget()); err != nil {
			return answer, err
		}
	}
	return ask(s.inspector), nil
}

func (s *State) budget() opt.Budget {
	if s.Step == 0 {
		return opt.NewBudget(s.Program)
	}
	return s.History.Step(s.Step).Budget
}

// Counterpart is the node of this state that stands where a node of another
// state stood. It keeps a cursor in place from step to step.
func (s *State) Counterpart(id ir.ID, from *State) ir.ID {
	if from.Program.Node(id) == nil {
		return s.Program.Main()
	}
	for at := range from.Program.Walk(id) {
		if s.Program.Node(at) != nil {
			return at
		}
	}
	for s.Program.Node(id) == nil {
		id = from.Program.Parent(id)
	}
	return id
}
