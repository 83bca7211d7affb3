package opt

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func forceLift() *Rule {
	return newRule("force-lift", "Makes one force do the work of two.", forceOutOfArms(), forcesJoined())
}

// forcedArms is force … in a | force … in b, with the futures that both wait for.
type forcedArms struct {
	node
	arms   [2]*ir.Node
	shared []ir.Atom
}

func (m forcedArms) own(arm int) []ir.Atom {
	return slices.DeleteFunc(slices.Clone(m.arms[arm].Atoms), func(a ir.Atom) bool { return slices.Contains(m.shared, a) })
}

func matchForcedArms(r *rewriter, _ ir.ID, n *ir.Node, _ int) (forcedArms, bool) {
	left, right := r.Node(n.Left()), r.Node(n.Body())
	if right.Kind != ir.Force || len(left.Atoms)+len(right.Atoms) > 2*maxJointForce {
		return forcedArms{}, false
	}
	var shared []ir.Atom
	for _, a := range left.Atoms {
		if a.Var != nil && right.Mentions(a.Var) && !slices.Contains(shared, a) {
			shared = append(shared, a)
		}
	}
	if shared == nil {
		return forcedArms{}, false
	}
	return forcedArms{node{spot{focus: n.Left(), subject: shared[0].Var.Name}, n}, [2]*ir.Node{left, right}, shared}, true
}

func forceOutOfArms() *Form {
	return form[forcedArms]{
		name: "arms", pattern: "force a = x in e | force b = x in f → force a = x in (e | f)", on: kinds(ir.Par), left: kinds(ir.Force), when: upward,
		match: matchForcedArms,
		needs: []need[forcedArms]{
			{"halting", "one arm cannot halt while $ is pending", Soundness, func(r *rewriter, m forcedArms) verdict {
				if left := r.neverStopped(m.own(0), m.Left()); left.holds {
					return left
				}
				return r.neverStopped(m.own(1), m.Body())
			}},
		},
		rewrite: liftOutOfArms,
	}.build()
}

func (r *rewriter) neverStopped(futures []ir.Atom, at ir.ID) verdict {
	return forAll(futures, func(a ir.Atom) verdict { return r.varIs(a, at, analysis.AtLeastOnce) })
}

func liftOutOfArms(r *rewriter, m forcedArms) {
	par := r.Parent(m.focus)
	slot, left := r.SlotOf(par), m.arms[0]
	lifted := like(left, ir.Force, par)
	lifted.Atoms = m.shared
	for _, a := range m.shared {
		lifted.Vars = append(lifted.Vars, left.Vars[slices.Index(left.Atoms, a)])
	}
	for arm, force := range m.arms {
		var moved []part
		for i, a := range force.Atoms {
			if slices.Contains(m.shared, a) {
				moved = append(moved, part{node{Node: force}, i})
			}
		}
		r.dropWaits(m.Kids[arm], moved, func(p part) ir.Atom { return ir.Use(lifted.Vars[slices.Index(m.shared, p.atom())]) })
	}
	r.Fill(slot, r.Add(lifted))
}

// nestedForces is force … in force … in e.
type nestedForces struct {
	spot
	outerID      ir.ID
	outer, inner *ir.Node
}

func forcesJoined() *Form {
	return form[nestedForces]{
		name: "nested", pattern: "force a = x in force b = y in e → force a = x, b = y in e", on: kinds(ir.Force),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (nestedForces, bool) {
			inner := r.Node(n.Body())
			if inner.Kind != ir.Force || len(n.Atoms)+len(inner.Atoms) > maxJointForce || slices.ContainsFunc(n.Vars, inner.Mentions) {
				return nestedForces{}, false
			}
			return nestedForces{spot{focus: n.Body(), subject: nameOf(inner.Atoms[0])}, id, n, inner}, true
		},
		needs: []need[nestedForces]{
			{"halting", "$ is never stopped, or the outer force takes no time", Soundness, func(r *rewriter, m nestedForces) verdict {
				if instant := forAll(m.outer.Atoms, func(a ir.Atom) verdict { return r.instant(a, m.outerID) }); instant.holds {
					return instant
				}
				return r.neverStopped(m.inner.Atoms, m.focus)
			}},
		},
		rewrite: func(r *rewriter, m nestedForces) {
			joint := withBody(m.outer, m.inner.Body())
			joint.Atoms, joint.Vars = slices.Concat(m.outer.Atoms, m.inner.Atoms), slices.Concat(m.outer.Vars, m.inner.Vars)
			r.Drop(m.focus)
			r.Set(m.outerID, joint)
		},
	}.build()
}
