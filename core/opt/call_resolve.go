package opt

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func callResolve() *Rule {
	return newRule("call-resolve", "Keeps one arm of an iflenient, and calls a known def by its name.",
		keepArm("lenient", "iflenient f then a else b → a", "$ is always a def", analysis.Lenient, 0),
		keepArm("strict", "iflenient f then a else b → b", "$ is never a def", analysis.Strict, 1,
			need[node]{"direct", "$ is not called through a member apply", Soundness, func(r *rewriter, m node) verdict {
				return stated(!r.facts.Applies(m.Atoms[0]), "it has no such member", "it may have a member apply, which may be a def")
			}}),
		sameArms(), directCall())
}

func matchTarget(_ *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
	return node{spot{focus: id, subject: nameOf(n.Atoms[0])}, n}, true
}

func keepArm(name, pattern, text string, aspect analysis.Aspect, arm int, further ...need[node]) *Form {
	return form[node]{
		name: name, pattern: pattern, on: kinds(ir.IfLenient), match: matchTarget,
		needs: append([]need[node]{
			{name, text, Soundness, func(r *rewriter, m node) verdict { return r.varIs(m.Atoms[0], m.focus, aspect) }},
		}, further...),
		rewrite: func(r *rewriter, m node) { r.Unwrap(m.focus, m.Kids[arm]) },
	}.build()
}

func sameArms() *Form {
	return form[node]{
		name: "same", pattern: "iflenient f then f(a) else f(a) → f(a)", on: kinds(ir.IfLenient),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			m, _ := matchTarget(r, id, n, 0)
			lenient, strict := r.Node(n.Left()), r.Node(n.Body())
			return m, lenient.Kind == ir.Call && strict.Kind == ir.Call && slices.EqualFunc(lenient.Atoms, strict.Atoms, sameAtom)
		},
		rewrite: func(r *rewriter, m node) { r.Unwrap(m.focus, m.Body()) },
	}.build()
}

// funcNamed is the Def or Site that v is the name of; 0 if it is not one.
func (r *rewriter) funcNamed(v *ir.Var) ir.ID {
	if v == nil {
		return 0
	}
	if id := r.Binder(v); r.Node(id).IsFunc() && r.Node(id).Bound() == v {
		return id
	}
	return 0
}

// indirectCall is a call through a variable that always holds one def or site.
type indirectCall struct {
	node
	callee *ir.Var
}

func directCall() *Form {
	return form[indirectCall]{
		name: "direct", pattern: "g(a) → f(a), where g always holds the def f", on: kinds(ir.Call), with: kinds(ir.Group),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (indirectCall, bool) {
			if n.Atoms[0].Var == nil || r.funcNamed(n.Atoms[0].Var) != 0 {
				return indirectCall{}, false
			}
			target, ok := r.facts.OfAtom(n.Atoms[0]).Shape.Only()
			if !ok || !r.scope.of(target.Var).declared {
				return indirectCall{}, false
			}
			return indirectCall{node{spot{focus: id, subject: target.Var.Name}, n}, target.Var}, true
		},
		needs: []need[indirectCall]{
			{"unique", "there is only one closure of $", Soundness, func(r *rewriter, m indirectCall) verdict {
				return stated(r.facts.Unique(m.callee), "its declaration runs once", "its declaration may run many times").at(r.Binder(m.callee))
			}},
		},
		rewrite: func(r *rewriter, m indirectCall) { r.setAtom(m.focus, 0, ir.Use(m.callee)) },
	}.build()
}
