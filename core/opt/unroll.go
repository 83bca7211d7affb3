package opt

import "github.com/orcx/orcx/core/ir"

func unroll() *Rule {
	return newRule("unroll", "Replaces a call of a recursive def by one level of its body.",
		form[knownCall]{
			name: "level", pattern: "f(a) → the body of f, which still calls f", on: kinds(ir.Call), with: kinds(ir.Group), when: once,
			match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (knownCall, bool) {
				m, ok := matchKnownCall(r, id, n, 0)
				return m, ok && m.def.Kind == ir.Def && r.facts.Recursive(m.def.Bound())
			},
			needs:   append([]need[knownCall]{betterArguments()}, earnsItsPlace(inlineCall)...),
			rewrite: inlineCall,
		}.build())
}
