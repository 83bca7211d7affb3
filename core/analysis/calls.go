package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// Reached reports whether any run may call a def or site.
func (f *Facts) Reached(name *ir.Var) bool { return f.solved.unitOf(name).reached }

// Recursive reports whether a def or site may call itself, through any others.
func (f *Facts) Recursive(name *ir.Var) bool { return f.solved.unitOf(name).recursive }

// RecursiveCall is a call by which a def comes back to itself, or 0.
func (f *Facts) RecursiveCall(name *ir.Var) ir.ID {
	u, p := f.solved.unitOf(name), f.solved.program
	for _, call := range u.callers {
		around := call
		for f.solved.units[around] == nil {
			around = p.Parent(around)
		}
		if u.recursive && f.solved.units[around].cycle == u.cycle {
			return call
		}
	}
	return 0
}

// EscapeOf is the node at which an object first goes where the analysis does not follow it, or 0.
func (f *Facts) EscapeOf(self *ir.Var) ir.ID {
	object := f.solved.program.Node(f.solved.program.Binder(f.solved.original(self)))
	if len(object.Kids) == 0 {
		return 0
	}
	return f.solved.units[object.Left()].escape
}

// Unique reports whether a def is declared at most once in a run, so that every
// closure of it is the same closure.
func (f *Facts) Unique(name *ir.Var) bool {
	return f.solved.original(name) == name && f.solved.markOf(f.solved.program.Binder(name))&repeated == 0
}

// Killable reports whether a node may run under a trim or a virtual clock, its
// own or a caller's.
func (f *Facts) Killable(id ir.ID) bool { return f.solved.markOf(id)&killable != 0 }

// FieldRead reports whether any run may read a field of the object with that self.
func (f *Facts) FieldRead(self *ir.Var, label string) bool {
	member := f.solved.members[memberKey{f.solved.original(self), label}]
	return member.read || member.escape != 0
}

// StandsFor tells the facts that v is about to take the place of old, and so
// may be captured wherever old was.
func (f *Facts) StandsFor(v, old *ir.Var) {
	if s := f.solved; s.exposed[s.original(old)] && !s.isExposed(v) {
		s.exposed[s.original(v)] = true
		f.suspects = append(f.suspects, v)
	}
}

// Sharper reports whether an argument says more than is known of the parameter
// in a way that rules can use: that it is no future, its value, or what it calls.
func (f *Facts) Sharper(arg ir.Atom, param *ir.Var) bool {
	given, joined := f.OfAtom(arg), f.OfVar(param)
	_, oneTarget := given.Shape.Only()
	_, joinedIsOne := joined.Shape.Only()
	return joined.Futureness.Possible() && !given.Futureness.Possible() || oneTarget && !joinedIsOne ||
		given.Shape.Constant() != nil && joined.Shape.Constant() == nil
}

// maxSpecializeRounds bounds the search for a clone's parameter facts.
const maxSpecializeRounds = 4

// Specialize finds the facts on the parameters of a new def that is only ever
// called by name, by a small fixpoint over those calls. If that does not settle,
// the def keeps the facts of the one it was copied from.
func (f *Facts) Specialize(def, outerCall ir.ID) {
	n := f.program.Node(def)
	calls := slices.Clone(f.editor.Uses(n.Bound()))
	params := make([]Variable, len(n.Params()))
	f.widenBy(params, outerCall)
	if f.special == nil {
		f.special = map[*ir.Var]Variable{}
	}
	defer func() { f.suspects = append(f.suspects, n.Params()...) }()
	for range maxSpecializeRounds {
		for i, param := range n.Params() {
			f.special[param] = params[i]
		}
		f.suspects = append(f.suspects, n.Params()...)
		grew := false
		for _, call := range calls {
			grew = f.widenBy(params, call) || grew
		}
		if !grew {
			return
		}
	}
	for _, param := range n.Params() {
		delete(f.special, param)
	}
}

func (f *Facts) widenBy(params []Variable, call ir.ID) (grew bool) {
	for i, arg := range f.program.Node(call).Args() {
		joined := params[i].join(f.OfAtom(arg), f)
		grew, params[i] = grew || joined != params[i], joined
	}
	return grew
}

// Iteration is a def's summary at one point on the way to the fixpoint.
type Iteration struct {
	Readings []Reading
	// Widened says that the count was still rising, and so was set to ω.
	Widened bool
}

// Iterations solves a program again, and lists the summaries that a def or site
// had on the way, from the least one.
func Iterations(p *ir.Program, name *ir.Var) []Iteration {
	describe := &Facts{program: p}
	iterations := []Iteration{{Readings: describe.exprReadings(unreached())}}
	s := newSolver(p, nil)
	s.watch = func(u *unit, widened bool) {
		if u.id == p.Binder(name) {
			iterations = append(iterations, Iteration{describe.exprReadings(u.summary), widened})
		}
	}
	s.solve()
	return iterations
}
