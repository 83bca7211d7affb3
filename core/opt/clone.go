package opt

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

func clone() *Rule {
	return newRule("clone", "Gives a call its own copy of a def, which then knows that call's arguments.",
		form[knownCall]{
			name: "call", pattern: "f(a) → def f'(x) = the body of f, calling f' in f'(a)", on: kinds(ir.Call), with: kinds(ir.Group), when: once,
			match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (knownCall, bool) {
				m, ok := matchKnownCall(r, id, n, 0)
				// A site's body runs where it is declared, so a copy cannot stand at the call.
				return m, ok && m.def.Kind == ir.Def
			},
			needs: append([]need[knownCall]{betterArguments()},
				earnsItsPlace(cloneCall, need[knownCall]{"called", "the body uses the name $ only to call it", Required, judgeOnlyCalled})...),
			rewrite: cloneCall,
		}.build())
}

// judgeOnlyCalled makes sure that every argument of the copy will be in sight.
func judgeOnlyCalled(r *rewriter, m knownCall) verdict {
	for id, n := range r.Walk(m.copies()) {
		if n.Mentions(m.def.Bound()) && !onlyCalls(n, m.def) {
			return observed(false, "calls alone", func(p *ir.Program) string { return brief(p, id) + " passes it on" }).at(id)
		}
	}
	return stated(true, "every use in it is a call", "")
}

func cloneCall(r *rewriter, m knownCall) {
	slot := r.SlotOf(m.focus)
	copied := r.copyOf(m, m.defID, map[*ir.Var]ir.Atom{})
	r.setAtom(m.focus, 0, ir.Use(r.Node(copied).Bound()))
	r.Fill(slot, r.Add(like(m.Node, ir.Group, copied, m.focus)))
	r.facts.Specialize(copied, m.focus)
}

// onlyCalls reports whether n uses a def's name just to call it with the right number of arguments.
func onlyCalls(n, def *ir.Node) bool {
	name := ir.Use(def.Bound())
	return n.Kind == ir.Call && len(n.Args()) == len(def.Params()) && !slices.Contains(n.Args(), name)
}
