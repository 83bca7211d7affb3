package analysis

import (
	"github.com/orcx/orcx/core/ir"
)

// Facts answers questions about a program, and keeps its answers right while an
// Editor changes it. It is not safe for concurrent use, as questions fill its tables.
type Facts struct {
	keeper
	program *ir.Program
	editor  *ir.Editor
	solved  *solution

	exprs ir.Table[ir.ID, knownExpr]
	vars  ir.Table[ir.VarID, knownVar]
	holds []hold // by ID
	// changed and suspects are what edits have touched since the last question.
	changed  []ir.ID
	suspects []*ir.Var
	// special has the parameters of clones, until the next solution covers them.
	special map[*ir.Var]Variable

	supposed []supposed // by VarID, for probes
	frames   int32
	links    map[question]*Link
}

type knownExpr struct {
	facts Expr
	valid bool
}

type knownVar struct {
	// of is nil while the entry is not valid.
	of    *ir.Var
	facts Variable
}

// Analyze solves a program, which must not change while the Facts are in use.
func Analyze(p *ir.Program, assumed ...Assumption) *Facts {
	f := &Facts{program: p}
	f.restart(newSolver(p, assumed).solve())
	return f
}

// Follow solves an editor's program and follows its changes.
func Follow(e *ir.Editor, assumed ...Assumption) *Facts {
	f := &Facts{program: e.Program, editor: e}
	f.restart(newSolver(e.Clone(), assumed).solve())
	e.OnChange = f.note
	return f
}

// Refresh solves the program again, which sharpens the facts that cross calls.
func (f *Facts) Refresh() { f.restart(newSolver(f.program.Clone(), f.solved.assumed).solve()) }

// Scratch gives facts that share the last solution and nothing else, against
// which the incremental ones can be checked.
func (f *Facts) Scratch() *Facts {
	scratch := &Facts{program: f.program}
	scratch.restart(f.solved)
	scratch.special = f.special
	return scratch
}

func (f *Facts) restart(s *solution) {
	f.exprs.Clear()
	f.vars.Clear()
	f.solved, f.changed, f.suspects, f.special, f.links = s, nil, nil, nil, nil
}

// Of gives the facts on an expression.
func (f *Facts) Of(id ir.ID) Expr {
	f.catchUp()
	return f.visit(id)
}

// OfAtom gives the facts on a variable or constant.
func (f *Facts) OfAtom(a ir.Atom) Variable {
	f.catchUp()
	return atom(f, a)
}

// OfVar gives the facts on a variable.
func (f *Facts) OfVar(v *ir.Var) Variable { return f.OfAtom(ir.Use(v)) }

// Hold puts off updating the variable of a Seq while its left side is being
// rewritten. Nothing may be asked about it or its scope until Release.
func (f *Facts) Hold(seq ir.ID) {
	f.holds = ir.Grown(f.holds, int(seq))
	f.holds[seq] = held
}

// Release ends a Hold.
func (f *Facts) Release(seq ir.ID) {
	if f.holds[seq] == overdue {
		f.suspects = append(f.suspects, f.program.Node(seq).Vars...)
	}
	f.holds[seq] = free
}

type hold uint8

const (
	free hold = iota
	held
	overdue
)

func (f *Facts) visit(id ir.ID) Expr {
	known := f.exprs.Ref(id)
	if !known.valid {
		*known = knownExpr{f.solved.assumed.onExpr(id, transfer(f, f.program, id)), true}
	}
	return known.facts
}

// bind has nothing to do: variable works from the binder when it is asked.
func (f *Facts) bind(*ir.Var, Variable) {}

func (f *Facts) variable(v *ir.Var) Variable {
	known := f.vars.Ref(v.ID)
	if known.of != v {
		*known = knownVar{v, f.fromBinder(v)}
	}
	return known.facts
}

func (f *Facts) fromBinder(v *ir.Var) Variable {
	var facts Variable
	switch n := f.program.Node(f.program.Binder(v)); {
	case n.Kind == ir.Seq:
		facts = f.visit(n.Left()).Out
	case n.Kind == ir.Force:
		if facts = holding(atom(f, n.Forced(v)).Shape); facts.Shape == nil {
			facts = holding(anyShape)
		}
	case n.Bound() == v:
		facts = declared(n)
	default:
		facts = f.parameter(v, n.Kind)
	}
	if facts.Futureness == 0 {
		// No run binds it; see solution.variable.
		facts = anyVariable()
	}
	return f.solved.adjusted(v, facts)
}

func (f *Facts) parameter(v *ir.Var, of ir.Kind) Variable {
	for copied := v; copied != nil && len(f.special) > 0; copied = copied.Origin {
		if facts, ok := f.special[copied]; ok {
			return facts
		}
	}
	if of == ir.Site {
		return holding(f.solved.variable(v).Shape)
	}
	return f.solved.variable(v)
}

func (f *Facts) call(at ir.ID, callee *ir.Var, args []Variable) Expr {
	return f.newProbe(callFuel).call(at, callee, args)
}

func (f *Facts) field(self *ir.Var, label string) (Variable, bool) {
	return f.solved.field(self, label)
}
