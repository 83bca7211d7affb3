package opt

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func futureSunk() *Form {
	return form[graft]{
		name: "sunk", pattern: "future { e } >x> (a | b) → a | e >x> b, and into another future's body",
		on: kinds(ir.Seq), left: kinds(ir.Future), when: upward,
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (graft, bool) {
			g, ok := matchUsedGraft(r, id, n, 0)
			if ok {
				g.user, g.inFuture = r.innermostUser(g)
			}
			return g, ok && g.user != n.Body()
		},
		needs: append(userWaits(), need[graft]{"stops", "a future around it stops no later than before", Soundness, stopsNoLater}),
		rewrite: func(r *rewriter, g graft) {
			runInSequence(r, g)
			seq := r.Node(g.seq)
			r.Fill(r.SlotOf(g.seq), seq.Body())
			r.Fill(r.SlotOf(g.user), g.seq)
			r.Set(g.seq, withBody(seq, g.user))
		},
	}.build()
}

// stopsNoLater matters because a future is stopped only when all of its body has halted.
func stopsNoLater(r *rewriter, g graft) verdict {
	if !g.inFuture {
		return stated(true, "it does not move into a future", "")
	}
	if quick := r.is(g.body, analysis.Quick); quick.holds {
		return quick
	}
	if ends := r.is(g.body, analysis.NoLingering); !ends.holds {
		return ends
	}
	return g.supposing(r, false, analysis.Need{Aspect: analysis.NeverHalts})
}

// A future sinks only this far, and only if it has this few uses.
const (
	maxSinkDepth = 120
	maxSinkUses  = 16
)

// innermostUser finds the smallest part of a graft's scope that has all the uses
// of its variable and is sure to start, once, when the scope does.
func (r *rewriter) innermostUser(g graft) (user ir.ID, inFuture bool) {
	user = g.user
	path := r.sharedPath(g)
	for i := 1; i < len(path); i++ {
		parent, kid := r.Node(path[i-1]), path[i]
		if parent.Kind == ir.Seq && kid == parent.Left() {
			// Wrapping the whole Seq does as well, and keeps chains flat.
			continue
		}
		if !r.startsWith(parent, kid) {
			break
		}
		user, inFuture = kid, inFuture || parent.Kind == ir.Future
	}
	return user, inFuture
}

func (r *rewriter) startsWith(parent *ir.Node, kid ir.ID) bool {
	switch parent.Kind {
	case ir.Par, ir.Future:
		return true
	case ir.Group:
		return kid == parent.Body()
	case ir.Seq:
		// To wait for an effect would be sound, but the effect may take real time, which the future was meant to use.
		left := parent.Left()
		return r.is(left, analysis.Prompt).holds && r.is(left, analysis.AtMostOnce).holds && r.lacks(left, analysis.Visible).holds
	}
	return false
}

// sharedPath leads from a graft's scope down to the last node above all uses.
func (r *rewriter) sharedPath(g graft) []ir.ID {
	if r.UseCount(g.x) > maxSinkUses {
		return nil
	}
	var shared, path []ir.ID
	for _, use := range r.Uses(g.x) {
		for path = path[:0]; use != g.seq; use = r.Parent(use) {
			if path = append(path, use); len(path) > maxSinkDepth {
				return nil
			}
		}
		if slices.Reverse(path); shared == nil {
			shared = slices.Clone(path)
		}
		same := 0
		for same < min(len(shared), len(path)) && shared[same] == path[same] {
			same++
		}
		shared = shared[:same]
	}
	return shared
}
