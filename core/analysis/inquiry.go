package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// scene is the setting of an explanation: one call of a def, or a supposition.
// The nil scene is the program as it stands.
type scene struct {
	exprs  map[ir.ID]Expr
	vars   map[*ir.Var]Variable
	unseen map[ir.ID]bool
	// call entered def from the outer scene; both are 0 for a supposition.
	call, def ir.ID
	outer     *scene
}

// sceneFuel is more than any decision had, so an explanation sees all that it saw.
const sceneFuel = 4 * DemandFuel

// stage evaluates an expression with some variables given, and keeps what it finds.
func (f *Facts) stage(body ir.ID, given []*ir.Var, facts []Variable, fuel int) *scene {
	p := f.newProbe(fuel)
	p.record = &scene{exprs: map[ir.ID]Expr{}, vars: map[*ir.Var]Variable{}, unseen: map[ir.ID]bool{}}
	for i, v := range given {
		p.suppose(v, facts[i])
	}
	p.visit(body)
	return p.record
}

func (f *Facts) exprIn(s *scene, id ir.ID) Expr {
	if s != nil {
		if facts, ok := s.exprs[id]; ok {
			return facts
		}
	}
	return f.visit(id)
}

func (f *Facts) varIn(s *scene, v *ir.Var) Variable {
	if s != nil {
		if facts, ok := s.vars[v]; ok {
			return facts
		}
	}
	return f.variable(v)
}

// within reports whether the scene lies in a call of a def; if general, in one that stands for all its calls.
func (s *scene) within(def ir.ID, general bool) bool {
	return s != nil && (s.def == def && (!general || s.vars == nil) || s.outer.within(def, general))
}

// input is one thing that a transfer function read. One field is set, or label with self.
type input struct {
	kid      ir.ID
	variable *ir.Var
	callee   *ir.Var
	self     *ir.Var
	label    string
}

// inquiry is the world that grants a need to all of a node's inputs but one.
type inquiry struct {
	keeper
	facts *Facts
	scene *scene
	need  Need
	// out grants the need to what inputs publish as well.
	out bool
	// spared is left as it is, and with spareAll every input is.
	spared   input
	spareAll bool
	// lacking lists the inputs that granting would change.
	lacking []input
}

func (q *inquiry) expr(in input, facts Expr) Expr {
	granted := q.need.grant(facts)
	if q.out && granted.Out.Futureness != 0 {
		granted.Out = q.need.grantVar(granted.Out)
	}
	if q.spares(in, granted != facts) {
		return facts
	}
	return granted
}

func (q *inquiry) value(in input, facts Variable) Variable {
	granted := q.need.grantVar(facts)
	if q.spares(in, granted != facts) {
		return facts
	}
	return granted
}

func (q *inquiry) spares(in input, lacks bool) bool {
	if lacks && q.spareAll && (in.kid != 0 || !slices.Contains(q.lacking, in)) {
		q.lacking = append(q.lacking, in)
	}
	return q.spareAll || in == q.spared
}

func (q *inquiry) visit(id ir.ID) Expr { return q.expr(input{kid: id}, q.facts.exprIn(q.scene, id)) }

func (q *inquiry) bind(*ir.Var, Variable) {}

func (q *inquiry) variable(v *ir.Var) Variable {
	return q.value(input{variable: v}, q.facts.varIn(q.scene, v))
}

func (q *inquiry) call(at ir.ID, callee *ir.Var, args []Variable) Expr {
	return q.expr(input{callee: callee}, q.facts.call(at, callee, args))
}

func (q *inquiry) field(self *ir.Var, label string) (Variable, bool) {
	facts, ok := q.facts.field(self, label)
	if !ok {
		return facts, false
	}
	return q.value(input{self: self, label: label}, facts), true
}

// maxSuspects bounds the inputs tried one by one, as a node may have thousands.
const maxSuspects = 8

// culprits finds the inputs to blame when a node does not meet a need, likeliest
// first, and the need that they lack. There are none if the node itself is to blame.
func (f *Facts) culprits(q question, s *scene) ([]input, Need) {
	meets := func(w *inquiry) bool { return q.metBy(transfer(w, f.program, q.node)) }
	need := q.need
	if !meets(&inquiry{facts: f, scene: s, need: need, out: q.out}) {
		var ok bool
		if need, ok = need.deeper(); !ok || !meets(&inquiry{facts: f, scene: s, need: need, out: q.out}) {
			return nil, need
		}
	}
	asItIs := &inquiry{facts: f, scene: s, need: need, out: q.out, spareAll: true}
	meets(asItIs)
	suspects := asItIs.lacking[:min(len(asItIs.lacking), maxSuspects)]
	enoughAlone := slices.DeleteFunc(slices.Clone(suspects), func(in input) bool {
		return meets(&inquiry{facts: f, scene: s, need: need, out: q.out, spared: in})
	})
	if len(enoughAlone) > 0 {
		return enoughAlone, need
	}
	// They are to blame together; the last is the nearest to the outcome.
	slices.Reverse(suspects)
	return suspects, need
}
