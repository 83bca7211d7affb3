package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

// race is {| winner | loser |}, with the arms in either order.
type race struct {
	spot
	par, winner, loser ir.ID
}

func trimChoice() *Rule {
	return newRule("trim-choice", "Settles a race under a trim for an arm that need not wait.",
		form[race]{
			name: "winner", pattern: "{| a | b |} → {| a |}", on: kinds(ir.Trim),
			variants: func(*rewriter, *ir.Node) int { return 2 },
			match: func(r *rewriter, id ir.ID, n *ir.Node, side int) (race, bool) {
				par := r.Node(n.Body())
				if par.Kind != ir.Par {
					return race{}, false
				}
				return race{spot{focus: id, subject: [...]string{"left", "right"}[side]}, n.Body(), par.Kids[side], par.Kids[1-side]}, true
			},
			needs: []need[race]{
				{"prompt", "the $ arm is sure to publish without waiting", Soundness, func(r *rewriter, m race) verdict {
					return r.is(m.winner, analysis.Prompt)
				}},
				// One schedule kills the loser before it starts, so this keeps only what its author likely meant.
				{"harmless", "the other arm has no effects that can be seen", Profit, func(r *rewriter, m race) verdict {
					return r.lacks(m.loser, analysis.Visible)
				}},
			},
			rewrite: func(r *rewriter, m race) { r.Unwrap(m.par, m.winner) },
		}.build())
}
