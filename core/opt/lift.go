package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

// liftable is a binding, e >y> …, that could move out to wrap the Seq over.
type liftable struct {
	spot
	over    *ir.Node
	overID  ir.ID
	binding ir.ID
}

func (r *rewriter) liftable(id ir.ID, n *ir.Node, binding ir.ID) (liftable, bool) {
	inner := r.Node(binding)
	if inner.Kind != ir.Seq || r.Node(inner.Left()).Kind != ir.Call {
		return liftable{}, false
	}
	return liftable{spot{focus: inner.Left(), subject: boundName(inner)}, n, id, binding}, true
}

func lift() *Rule {
	hoist := func(r *rewriter, m liftable) { r.Hoist(m.binding, m.overID) }
	return newRule("lift", "Moves a call out of a future, or out of code that runs many times.",
		form[liftable]{
			name: "future", pattern: "future { a >y> e } >x> b → a >y> future { e } >x> b", on: kinds(ir.Seq), left: kinds(ir.Future),
			match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (liftable, bool) {
				return r.liftable(id, n, r.Node(n.Left()).Body())
			},
			needs:   movesFreely(Profit),
			rewrite: hoist,
		}.build(),
		form[liftable]{
			name: "seq", pattern: "e >x> a >y> b → a >y> e >x> b", on: kinds(ir.Seq),
			match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (liftable, bool) {
				m, ok := r.liftable(id, n, n.Body())
				return m, ok && !r.is(n.Left(), analysis.AtMostOnce).holds
			},
			needs: append([]need[liftable]{
				{"independent", "it needs nothing that the left side binds", Required, func(r *rewriter, m liftable) verdict {
					return r.independent(m.focus, m.over.Bound())
				}},
				{"runs", "it is sure to run", Profit, func(r *rewriter, m liftable) verdict {
					return r.is(m.over.Left(), analysis.AtLeastOnce)
				}},
				{"shareable", "one result can stand for all", Soundness, func(r *rewriter, m liftable) verdict {
					return stated(r.facts.Of(m.focus).Out.Shape.IsPlain(), "it gives plain data", "each call may give a value of its own")
				}},
			}, movesFreely(Soundness)...),
			rewrite: hoist,
		}.build())
}

// movesFreely are the conditions on the call itself. Out of a future, an effect
// only comes earlier than its neighbours, as it may have anyway.
func movesFreely(purity Role) []need[liftable] {
	callIs := func(aspect analysis.Aspect) func(*rewriter, liftable) verdict {
		return func(r *rewriter, m liftable) verdict { return r.is(m.focus, aspect) }
	}
	return []need[liftable]{
		{"once", "the call publishes at most once", Soundness, callIs(analysis.AtMostOnce)},
		{"publishes", "it never halts without publishing", Soundness, callIs(analysis.AtLeastOnce)},
		{"quick", "it halts without waiting", Soundness, callIs(analysis.Quick)},
		{"pure", "it has no effects", purity, func(r *rewriter, m liftable) verdict {
			return r.lacks(m.focus, analysis.Proper|analysis.MayFail|analysis.Follows)
		}},
		{"budget", "the enabling phase has a round left", Profit, func(r *rewriter, _ liftable) verdict { return r.budget.hasTurn() }},
	}
}
