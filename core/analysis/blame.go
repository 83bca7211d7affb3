package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// question is a need of an expression, of what it publishes, or of a variable.
type question struct {
	need     Need
	node     ir.ID
	out      bool
	variable *ir.Var
}

func (q question) metBy(e Expr) bool {
	if q.out {
		return q.need.HoldsForVar(e.Out)
	}
	return q.need.HoldsFor(e)
}

// maxSceneSteps bounds the search inside calls, where answers are not remembered.
const maxSceneSteps = 20_000

// tracer follows one failed need down to its cause.
type tracer struct {
	*Facts
	steps int
}

// Blame follows a failed query down to the code that is responsible. It needs
// Facts from Analyze, whose solution is of the very program that it explains.
func (f *Facts) Blame(q Query) *Link {
	if f.links == nil {
		f.links = map[question]*Link{}
	}
	t := &tracer{Facts: f}
	if q.Var != nil {
		return t.ask(question{need: q.Need, variable: q.Var}, nil)
	}
	var s *scene
	if x := q.Supposing; x.Future != nil {
		s = f.stage(q.Node, []*ir.Var{x.Future}, []Variable{x.variable()}, DemandFuel)
	}
	need := q.Need
	if need.Aspect == Inert {
		// An effect says more than a publication that comes after it.
		if need.Aspect = Without; need.HoldsFor(f.exprIn(s, q.Node)) {
			need = Need{Aspect: Silent}
		}
	}
	return t.ask(question{need: need, node: q.Node}, s)
}

// ask returns nil where a question leads back to itself.
func (t *tracer) ask(q question, s *scene) *Link {
	if s != nil {
		if t.steps++; t.steps > maxSceneSteps {
			return nil
		}
		return t.answer(q, s)
	}
	if link, ok := t.links[q]; ok {
		return link
	}
	t.links[q] = nil
	link := t.answer(q, nil)
	if t.links[q] = link; link == nil {
		delete(t.links, q)
	}
	return link
}

func (t *tracer) answer(q question, s *scene) *Link {
	if q.variable != nil {
		return t.ofVariable(q, s)
	}
	if s != nil && s.unseen[q.node] {
		return t.link(q.node, s, outOfReach(), nil)
	}
	culprits, need := t.culprits(q, s)
	var circular *Link
	for _, in := range culprits {
		link := t.follow(in, question{need: need, node: q.node, out: q.out}, s)
		if link != nil && !link.circular {
			return link
		}
		if circular == nil {
			circular = link
		}
	}
	if circular != nil {
		return circular
	}
	return t.atFault(q, s)
}

// follow goes from a node to one of its inputs.
func (t *tracer) follow(in input, from question, s *scene) *Link {
	switch {
	case in.variable != nil:
		return t.ask(question{need: from.need, variable: in.variable}, s)
	case in.callee != nil:
		return t.intoCall(in.callee, from, s)
	case in.self != nil:
		member := t.solved.members[memberKey{in.self, in.label}]
		if cause := t.ask(question{need: from.need, node: member.id, out: true}, nil); cause != nil {
			return t.link(from.node, s, readsField(in.label), cause)
		}
		return t.cycle(from.node, s, fieldCycle(in.label))
	}
	// What a future holds depends on how its body behaves, not on what that holds.
	out := from.out && from.need.HoldsFor(t.exprIn(s, in.kid))
	if t.program.Node(from.node).Kind != ir.Future {
		out = from.out && !from.need.HoldsForVar(t.exprIn(s, in.kid).Out)
	}
	return t.ask(question{need: from.need, node: in.kid, out: out}, s)
}

func (t *tracer) intoCall(callee *ir.Var, from question, s *scene) *Link {
	def := t.program.Binder(callee)
	if s.within(def, true) {
		return t.cycle(from.node, s, recursion(callee, from.need))
	}
	n, call := t.program.Node(def), t.program.Node(from.node)
	if len(call.Args()) != len(n.Params()) {
		return t.link(from.node, s, wrongArity(t.brief(from.node), n), nil)
	}
	args := make([]Variable, len(call.Args()))
	for i, a := range call.Args() {
		args[i] = atom(&inquiry{facts: t.Facts, scene: s, spareAll: true}, a)
	}
	inner := t.stage(n.Body(), n.Params(), args, sceneFuel)
	body := question{need: from.need, node: n.Body(), out: from.out}
	if s.within(def, false) || len(inner.unseen) > 0 || body.metBy(inner.exprs[n.Body()]) {
		// The decision used the summary of all calls.
		inner.exprs, inner.vars, inner.unseen = nil, nil, nil
	}
	inner.call, inner.def, inner.outer = from.node, def, s
	if body.metBy(t.exprIn(inner, n.Body())) {
		return nil
	}
	cause := t.ask(body, inner)
	if cause == nil {
		return nil
	}
	return t.link(from.node, s, t.calls(from, callee, s), cause)
}

func (t *tracer) ofVariable(q question, s *scene) *Link {
	v := q.variable
	binder := t.program.Binder(v)
	if s != nil && s.def != binder {
		if _, local := s.vars[v]; !local {
			return t.ask(q, nil)
		}
	}
	switch n := t.program.Node(binder); {
	case n.Kind == ir.Force:
		if source := n.Forced(v).Var; source != nil {
			return t.ask(question{need: q.need, variable: source}, s)
		}
	case n.Kind == ir.Seq:
		left := question{need: q.need, node: n.Left(), out: true}
		if left.metBy(t.exprIn(s, left.node)) {
			break
		}
		return t.link(binder, s, t.states(q, s), t.ask(left, s))
	case n.IsFunc() && n.Bound() != v:
		return t.ofParameter(q, binder, s)
	}
	return t.link(binder, s, t.states(q, s), nil)
}

func (t *tracer) ofParameter(q question, def ir.ID, s *scene) *Link {
	index := slices.Index(t.program.Node(def).Params(), q.variable)
	u := t.solved.units[def]
	callers, outer := u.callers, (*scene)(nil)
	if s != nil && s.def == def && s.vars != nil {
		callers, outer = []ir.ID{s.call}, s.outer
	}
	for _, call := range callers {
		arg := t.program.Node(call).Args()[index]
		if q.need.HoldsForVar(atom(&inquiry{facts: t.Facts, scene: outer, spareAll: true}, arg)) {
			continue
		}
		var cause *Link
		if arg.Var != nil {
			if cause = t.ask(question{need: q.need, variable: arg.Var}, outer); cause == nil {
				continue
			}
		}
		return t.link(call, outer, t.passes(call, q.variable), cause)
	}
	if u.escape != 0 {
		return t.link(def, s, t.states(q, s), t.link(u.escape, nil, t.letsEscape(u), nil))
	}
	if q.need.Aspect == Constant || len(callers) == 0 {
		return t.link(def, s, t.states(q, s), nil)
	}
	return nil
}

// atFault ends a chain at the node itself, or goes on to what is behind it.
func (t *tracer) atFault(q question, s *scene) *Link {
	var behind *Link
	switch n := t.program.Node(q.node); {
	case n.Kind == ir.Future && q.need.Aspect == NeverFuture:
		for _, need := range [...]Need{{Aspect: Prompt}, {Aspect: AtMostOnce}} {
			if behind == nil && !need.HoldsFor(t.exprIn(s, n.Body())) {
				behind = t.ask(question{need: need, node: n.Body()}, s)
			}
		}
	case n.Kind == ir.Par && q.need.Aspect == AtMostOnce:
		behind = t.link(n.Body(), s, t.secondPublication(n.Body()), nil)
	case (n.Kind == ir.Call || n.Kind == ir.Field) && n.Atoms[0].Var != nil:
		if followed := (Need{Aspect: Followed}); !followed.HoldsForVar(t.varIn(s, n.Atoms[0].Var)) {
			behind = t.ask(question{need: followed, variable: n.Atoms[0].Var}, s)
		}
	}
	return t.link(q.node, s, t.fault(q, s), behind)
}
