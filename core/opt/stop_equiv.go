package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func stopEquiv() *Rule {
	return newRule("stop-equiv", "Replaces by stop what does no more than stop.",
		form[node]{
			name: "silent", pattern: "e → stop",
			on:    kinds(ir.Call, ir.Seq, ir.Par, ir.Otherwise, ir.Trim, ir.Force, ir.Resolve, ir.IfLenient),
			match: func(_ *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) { return node{spot{focus: id}, n}, true },
			needs: []need[node]{
				{"silent", "it never publishes", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.focus, analysis.Silent)
				}},
				{"pure", "it has no effects that can be seen", Soundness, func(r *rewriter, m node) verdict {
					return r.lacks(m.focus, unseen)
				}},
				{"quick", "it halts without waiting", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.focus, analysis.Quick)
				}},
			},
			rewrite: func(r *rewriter, m node) { r.Collapse(m.focus, ir.Stop) },
		}.build())
}
