package opt

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

func deadDef() *Rule {
	return newRule("dead-def", "Drops a def that nothing uses, and the body of one that nothing calls.",
		defUnused(), groupUnused(), funcUncalled())
}

func eachFunc(_ *rewriter, n *ir.Node) int { return len(n.Funcs()) }

func funcOf(r *rewriter, n *ir.Node, index int) part {
	f := n.Kids[index]
	return part{node{spot{focus: f, subject: boundName(r.Node(f))}, n}, index}
}

// A site declaration stays even if it is unused, as it keeps its expression from halting.
func defUnused() *Form {
	return form[part]{
		name: "unused", pattern: "def f(x) = e in b → b", on: kinds(ir.Group), when: upward, variants: eachFunc,
		match: func(r *rewriter, _ ir.ID, n *ir.Node, index int) (part, bool) {
			m := funcOf(r, n, index)
			return m, r.Node(m.focus).Kind == ir.Def
		},
		needs: []need[part]{
			{"unused", "nothing uses $", Required, func(r *rewriter, m part) verdict { return r.unused(r.Node(m.focus).Bound()) }},
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) {
			group := *r.Node(id)
			if group.Kids = without(group.Kids, matches); len(group.Kids) == 1 {
				r.Unwrap(id, group.Body())
				return
			}
			for _, m := range matches {
				r.Delete(m.focus)
			}
			r.Set(id, group)
		},
	}.build()
}

func groupUnused() *Form {
	return form[part]{
		name: "recursive", pattern: "def f(x) = … f … in b → b", on: kinds(ir.Group), when: upward,
		match: func(r *rewriter, _ ir.ID, n *ir.Node, _ int) (part, bool) {
			m := funcOf(r, n, 0)
			reached := func(f ir.ID) bool { return r.facts.Reached(r.Node(f).Bound()) }
			return m, r.Node(m.focus).Kind == ir.Def && !slices.ContainsFunc(n.Funcs(), reached)
		},
		needs: []need[part]{
			{"unused", "only its own group uses $", Required, func(r *rewriter, m part) verdict {
				return stated(r.usesOutside(m.Funcs()) == 0, "no use is outside the group", "a use is outside the group")
			}},
		},
		rewrite: func(r *rewriter, m part) { r.Unwrap(r.Parent(m.focus), m.Body()) },
	}.build()
}

// usesOutside counts the uses of some defs that are not in their own bodies.
func (r *rewriter) usesOutside(funcs []ir.ID) int {
	uses, names := 0, map[*ir.Var]bool{}
	for _, f := range funcs {
		name := r.Node(f).Bound()
		uses, names[name] = uses+r.UseCount(name), true
	}
	for _, f := range funcs {
		for _, n := range r.Walk(f) {
			for _, a := range n.Atoms {
				if names[a.Var] {
					uses--
				}
			}
		}
	}
	return uses
}

func funcUncalled() *Form {
	return form[part]{
		name: "uncalled", pattern: "def f(x) = e → def f(x) = stop", on: kinds(ir.Group), when: upward, variants: eachFunc,
		match: func(r *rewriter, _ ir.ID, n *ir.Node, index int) (part, bool) {
			m := funcOf(r, n, index)
			return m, r.Node(r.Node(m.focus).Body()).Kind != ir.Stop
		},
		needs: []need[part]{
			{"uncalled", "no run calls $", Soundness, func(r *rewriter, m part) verdict {
				return stated(!r.facts.Reached(r.Node(m.focus).Bound()), "no call reaches it", "a call may reach it")
			}},
		},
		rewriteAll: func(r *rewriter, _ ir.ID, matches []part) {
			for _, m := range matches {
				r.Collapse(r.Node(m.focus).Body(), ir.Stop)
			}
		},
	}.build()
}
