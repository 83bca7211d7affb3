package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

// knownCall is a call of a def or a declared site by its name, with the right
// number of arguments.
type knownCall struct {
	node
	defID ir.ID
	def   *ir.Node
}

func (m knownCall) copies() ir.ID { return m.def.Body() }

func (m knownCall) frees(r *rewriter, copied ir.Size) ir.Size {
	if r.UseCount(m.def.Bound()) == 1 {
		return copied
	}
	return ir.Size{}
}

func matchKnownCall(r *rewriter, id ir.ID, n *ir.Node, _ int) (knownCall, bool) {
	defID := r.funcNamed(n.Atoms[0].Var)
	if defID == 0 {
		return knownCall{}, false
	}
	def := r.Node(defID)
	m := knownCall{node{spot{focus: id, subject: boundName(def)}, n}, defID, def}
	return m, len(def.Params()) == len(n.Args()) && r.facts.Reached(def.Bound())
}

func inline() *Rule {
	const pattern = "f(a) → the body of f, with a for its parameter"
	return newRule("inline", "Replaces a call by the body of its def or site.",
		form[knownCall]{
			name: "small", pattern: pattern, on: kinds(ir.Call), with: kinds(ir.Group), when: once, early: true, match: matchKnownCall,
			needs: []need[knownCall]{
				notRecursive(), sameContext(),
				{"small", "$ is small", Profit, judgeSmall},
				{"budget", "the growth budget has room", Profit, func(r *rewriter, m knownCall) verdict {
					size := r.copyable(m.copies(), analysis.LargeCost).size
					return r.budget.affords(size.Minus(m.frees(r, size)).Nodes)
				}},
			},
			rewrite: inlineCall,
		}.build(),
		form[knownCall]{
			name: "enabling", pattern: pattern, on: kinds(ir.Call), with: kinds(ir.Group), when: once, match: matchKnownCall,
			needs:   append([]need[knownCall]{notRecursive(), sameContext(), betterArguments()}, earnsItsPlace(inlineCall)...),
			rewrite: inlineCall,
		}.build())
}

func notRecursive() need[knownCall] {
	return need[knownCall]{"plain", "$ is not recursive", Profit, func(r *rewriter, m knownCall) verdict {
		return stated(!r.facts.Recursive(m.def.Bound()), "it does not call itself", "it may call itself").at(m.defID).
			owingTo(func() (ir.ID, string) { return r.facts.RecursiveCall(m.def.Bound()), "calls it again" })
	}}
}

func sameContext() need[knownCall] {
	return need[knownCall]{"context", "the body runs under the same trims as before", Soundness, func(r *rewriter, m knownCall) verdict {
		switch {
		case m.def.Kind == ir.Def:
			return stated(true, "a def's body runs in its caller", "")
		case r.facts.Killable(m.focus):
			return stated(false, "no trim", "the call may be under a trim, which does not kill a site's body")
		}
		return stated(!r.facts.Killable(m.defID), "neither is under a trim", "the site may be declared under a trim").at(m.defID)
	}}
}

func judgeSmall(r *rewriter, m knownCall) verdict {
	return r.copyable(m.copies(), analysis.SmallCost).within(analysis.SmallCost)
}

func betterArguments() need[knownCall] {
	return need[knownCall]{"informs", "an argument is better known here than in $", Profit, func(r *rewriter, m knownCall) verdict {
		for i, arg := range m.Args() {
			param := m.def.Params()[i]
			if built, _ := r.builder(arg.Var); !r.isUnused(param) && (built != 0 || r.facts.Sharper(arg, param)) {
				return observed(true, "", func(*ir.Program) string { return "more is known of " + param.Name + " at this call" })
			}
		}
		return stated(false, "a constant, a value or a known callable", "its body already knows as much")
	}}
}

func inlineCall(r *rewriter, m knownCall) {
	rename := make(map[*ir.Var]ir.Atom, len(m.Args()))
	for i, param := range m.def.Params() {
		rename[param] = m.Args()[i]
	}
	r.standFor(m.def.Params(), m.Args())
	body := r.copyOf(m, m.def.Body(), rename)
	r.Fill(r.SlotOf(m.focus), body)
	r.Drop(m.focus)
}
