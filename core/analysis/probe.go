package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// How many nodes a probe may evaluate, so that no query costs as much as the program.
const (
	callFuel   = 120
	DemandFuel = 400
)

// probe is the world that evaluates a little code under a supposition, and
// keeps nothing. Its result never depends on earlier probes.
type probe struct {
	keeper
	facts *Facts
	// program is the live one at first, and the solved one inside a callee.
	program *ir.Program
	frame   int32
	entered []*unit
	fuel    int
	// enough are effects that settle the question, so that the probe can stop.
	enough Effects
	// record, if set, keeps what this frame finds, for an explanation.
	record *scene
}

// supposed is a variable's facts in one frame of one probe.
type supposed struct {
	frame int32
	facts Variable
}

func (f *Facts) newProbe(fuel int) *probe {
	f.frames++
	return &probe{facts: f, program: f.program, frame: f.frames, fuel: fuel}
}

func (p *probe) visit(id ir.ID) Expr {
	facts := anything()
	if p.fuel--; p.fuel >= 0 {
		facts = p.facts.solved.assumed.onExpr(id, transfer(p, p.program, id))
	} else if p.record != nil {
		p.record.unseen[id] = true
	}
	if facts.Effects&p.enough != 0 {
		p.fuel = min(p.fuel, 0)
	}
	if p.record != nil {
		p.record.exprs[id] = facts
	}
	return facts
}

func (p *probe) bind(v *ir.Var, facts Variable) { p.suppose(v, p.facts.solved.adjusted(v, facts)) }

func (p *probe) suppose(v *ir.Var, facts Variable) {
	p.facts.supposed = ir.Grown(p.facts.supposed, int(v.ID))
	p.facts.supposed[v.ID] = supposed{p.frame, facts}
	if p.record != nil {
		p.record.vars[v] = facts
	}
}

// variable falls back on what is true of every run. A closure may come from
// another call of its enclosing def, so a callee sees only its own frame.
func (p *probe) variable(v *ir.Var) Variable {
	if table := p.facts.supposed; int(v.ID) < len(table) && table[v.ID].frame == p.frame {
		return table[v.ID].facts
	}
	if len(p.entered) == 0 {
		return p.facts.variable(v)
	}
	return p.facts.solved.variable(v)
}

func (p *probe) field(self *ir.Var, label string) (Variable, bool) {
	return p.facts.solved.field(self, label)
}

// call evaluates the callee's body for these arguments. Where that adds nothing,
// recurses or runs out of fuel, the summary of all calls stands in.
func (p *probe) call(_ ir.ID, callee *ir.Var, args []Variable) Expr {
	solved := p.facts.solved
	u := solved.unitOf(callee)
	switch {
	case !solved.accepts(u, args):
		return fails()
	case !u.reached:
		return anything()
	}
	def, summary := solved.program.Node(u.id), solved.asCall(u, u.summary)
	isJoined := func(param *ir.Var, arg Variable) bool { return solved.variable(param).Equal(arg) }
	if slices.Contains(p.entered, u) || slices.EqualFunc(def.Params(), args, isJoined) {
		return summary
	}
	inner := *p
	inner.record = nil
	p.facts.frames++
	inner.program, inner.frame, inner.entered = solved.program, p.facts.frames, append(inner.entered, u)
	for i, param := range def.Params() {
		inner.bind(param, args[i])
	}
	body := inner.visit(def.Body())
	if p.fuel = inner.fuel; p.fuel < 0 {
		return summary
	}
	return solved.asCall(u, body)
}
