package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func futureElim() *Rule {
	return newRule("future-elim", "Runs a future's body in sequence, where nothing is gained by running it alongside.",
		futureForced(), futureReady(), futureSunk(), futureUnused(), futureField())
}

// graft is future { body } >x> scope. The user is the part of the scope that
// would come to run after the body.
type graft struct {
	spot
	seq, body, user ir.ID
	x               *ir.Var
	// inFuture says that the user is inside another future's body.
	inFuture bool
}

func matchGraft(r *rewriter, id ir.ID, n *ir.Node, _ int) (graft, bool) {
	return graft{spot: spot{focus: n.Left(), subject: boundName(n)}, seq: id, body: r.Node(n.Left()).Body(), user: n.Body(), x: n.Bound()}, true
}

func matchUsedGraft(r *rewriter, id ir.ID, n *ir.Node, _ int) (graft, bool) {
	g, ok := matchGraft(r, id, n, 0)
	return g, ok && !r.isUnused(g.x)
}

func runInSequence(r *rewriter, g graft) { r.Unwrap(g.focus, g.body) }

func bodyPublishesOnce() need[graft] {
	return need[graft]{"once", "the body publishes at most once", Soundness, func(r *rewriter, g graft) verdict {
		return r.is(g.body, analysis.AtMostOnce)
	}}
}

func bodyPublishesAtOnce() need[graft] {
	return need[graft]{"prompt", "the body is sure to publish without waiting", Soundness, func(r *rewriter, g graft) verdict {
		return r.is(g.body, analysis.Prompt)
	}}
}

func futureReady() *Form {
	return form[graft]{
		name: "ready", pattern: "future { e } >x> b → e >x> b", on: kinds(ir.Seq), left: kinds(ir.Future),
		match: matchGraft, needs: []need[graft]{bodyPublishesOnce(), bodyPublishesAtOnce()}, rewrite: runInSequence,
	}.build()
}

func futureForced() *Form {
	return form[graft]{
		name: "forced", pattern: "future { e } >x> b → e >x> b", on: kinds(ir.Seq), left: kinds(ir.Future), when: upward,
		match: matchUsedGraft, needs: userWaits(), rewrite: runInSequence,
	}.build()
}

// userWaits are the conditions under which a graft's user gains nothing by starting early.
func userWaits() []need[graft] {
	return []need[graft]{
		bodyPublishesOnce(),
		{"forces", "nothing happens before $ is resolved", Soundness, func(r *rewriter, g graft) verdict {
			banned := analysis.Proper
			if r.facts.Of(g.body).Effects&(analysis.Sleeps|analysis.Awaits) != 0 {
				// Time may pass first, so timers, errors and races would come later than they did.
				banned |= analysis.Sleeps | analysis.MayFail | analysis.Spins | analysis.Races
			}
			return g.supposing(r, false, analysis.Need{Aspect: analysis.Inert, Banned: banned})
		}},
		{"depends", "nothing happens if $ halts", Soundness, func(r *rewriter, g graft) verdict {
			return g.ifStopped(r, analysis.Need{Aspect: analysis.Inert, Banned: unseen})
		}},
		{"halts", "the rest halts at once if $ does", Soundness, func(r *rewriter, g graft) verdict {
			return g.ifStopped(r, analysis.Need{Aspect: analysis.Quick})
		}},
	}
}

func (g graft) supposing(r *rewriter, stopped bool, n analysis.Need) verdict {
	return r.ask(analysis.Query{Need: n, Node: g.user, Supposing: analysis.Supposition{Future: g.x, Stopped: stopped}})
}

func (g graft) ifStopped(r *rewriter, n analysis.Need) verdict {
	if neverStops := r.is(g.body, analysis.AtLeastOnce); neverStops.holds {
		return neverStops
	}
	return g.supposing(r, true, n)
}

func futureUnused() *Form {
	return form[graft]{
		name: "unused", pattern: "future { e } >x> b → e >> stop | b", on: kinds(ir.Seq), left: kinds(ir.Future), when: upward,
		match: matchGraft,
		needs: []need[graft]{
			{"unused", "nothing uses $", Required, func(r *rewriter, g graft) verdict { return r.unused(g.x) }},
		},
		rewrite: func(r *rewriter, g graft) {
			seq, future := r.Node(g.seq), r.Node(g.focus)
			r.Set(g.focus, like(future, ir.Seq, g.body, r.Add(like(future, ir.Stop))))
			r.Set(g.seq, like(seq, ir.Par, g.focus, g.user))
		},
	}.build()
}
