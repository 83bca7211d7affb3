package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func stopElim() *Rule {
	keepLeft := func(r *rewriter, m node) { r.Unwrap(m.focus, m.Left()) }
	return newRule("stop-elim", "Drops a stop, or an arm that cannot run.",
		besideStop("par", "stop | e → e", ir.Par),
		besideStop("otherwise", "stop ; e → e, and e ; stop → e", ir.Otherwise),
		form[node]{
			name: "seq", pattern: "e >x> f → e", on: kinds(ir.Seq), match: matchAny,
			needs: []need[node]{
				{"silent", "the left side never publishes", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.Left(), analysis.Silent)
				}},
			},
			rewrite: keepLeft,
		}.build(),
		form[node]{
			name: "fallback", pattern: "e ; f → e", on: kinds(ir.Otherwise), when: upward, match: matchAny,
			needs: []need[node]{
				{"publishes", "the left side never halts without publishing", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.Left(), analysis.AtLeastOnce)
				}},
			},
			rewrite: keepLeft,
		}.build())
}

func besideStop(name, pattern string, kind ir.Kind) *Form {
	return form[part]{
		name: name, pattern: pattern, on: kinds(kind), when: upward, variants: eachKid,
		match: func(r *rewriter, id ir.ID, n *ir.Node, side int) (part, bool) {
			stop := r.Node(n.Kids[side])
			return part{node{spot{focus: id, span: stop.UserSpan()}, n}, side}, stop.Kind == ir.Stop
		},
		rewrite: func(r *rewriter, m part) { r.Unwrap(m.focus, m.Kids[1-m.index]) },
	}.build()
}
