package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

func constProp() *Rule {
	return newRule("const-prop", "Computes at compile time what is the same in every run.",
		foldCall(), knownTest(), knownResult(), knownVariable())
}

// fold runs a call whose arguments are all known.
func (r *rewriter) fold(call *ir.Node) (value.Value, sites.Outcome) {
	args := make([]value.Value, len(call.Args()))
	for i, a := range call.Args() {
		args[i] = r.constantOf(a)
	}
	return siteCalled(call).Fold(args)
}

func (r *rewriter) constantOf(a ir.Atom) value.Value {
	if a.Var == nil {
		return a.Const
	}
	return r.facts.OfVar(a.Var).Shape.Constant()
}

func foldCall() *Form {
	return form[node]{
		name: "call", pattern: "2 + 3 → 5, and Ift(false) → stop", on: kinds(ir.Call),
		match: func(_ *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			site := siteCalled(n)
			return node{spot{focus: id}, n}, site != nil && site.Pure()
		},
		needs: []need[node]{
			{"constants", "every argument is a constant", Required, func(r *rewriter, m node) verdict {
				for _, a := range m.Args() {
					if r.constantOf(a) == nil {
						return r.varIs(a, m.focus, analysis.Constant)
					}
				}
				return stated(true, "all are known", "")
			}},
			{"result", "the call gives a constant of modest size, or halts without an error", Required, judgeFold},
		},
		rewrite: func(r *rewriter, m node) {
			if result, outcome := r.fold(m.Node); outcome == sites.Published {
				r.Collapse(m.focus, ir.Publish, ir.Const(result))
			} else {
				r.Collapse(m.focus, ir.Stop)
			}
		},
	}.build()
}

func judgeFold(r *rewriter, m node) verdict {
	const needed = "a constant, or a silent halt"
	switch result, outcome := r.fold(m.Node); outcome {
	case sites.Silent:
		return stated(true, "it halts silently", "")
	case sites.Failed:
		return stated(false, needed, "the call fails, and its error must stay")
	case sites.TooCostly:
		return stated(false, needed, "it is past the cap on work and size, and is left for run time")
	default:
		return stated(value.IsLiteral(result), "its result is a constant", "its result cannot be written as a constant")
	}
}

func knownTest() *Form {
	return form[node]{
		name: "test", pattern: "MatchCons(v) → v", on: kinds(ir.Call),
		match: func(_ *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			site := siteCalled(n)
			if site == nil || site.Meta.Role != sites.Narrow || len(n.Args()) == 0 {
				return node{}, false
			}
			return node{spot{focus: id, subject: nameOf(n.Args()[0])}, n}, true
		},
		needs: []need[node]{
			{"passes", "$ always passes the test", Soundness, func(r *rewriter, m node) verdict {
				return r.is(m.focus, analysis.AtLeastOnce)
			}},
		},
		rewrite: func(r *rewriter, m node) { r.Collapse(m.focus, ir.Publish, m.Args()[0]) },
	}.build()
}

func knownResult() *Form {
	callIs := func(aspect analysis.Aspect) func(*rewriter, node) verdict {
		return func(r *rewriter, m node) verdict { return r.is(m.focus, aspect) }
	}
	return form[node]{
		name: "result", pattern: "f(a) → 5, where f(a) can publish nothing else", on: kinds(ir.Call, ir.Field),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			out := r.facts.Of(id).Out
			return node{spot{focus: id}, n}, out.Futureness == analysis.Never && out.Shape.Constant() != nil
		},
		needs: []need[node]{
			{"once", "it publishes at most once", Soundness, callIs(analysis.AtMostOnce)},
			{"publishes", "it never halts without publishing", Soundness, callIs(analysis.AtLeastOnce)},
			{"pure", "it has no effects that can be seen", Soundness, func(r *rewriter, m node) verdict { return r.lacks(m.focus, unseen) }},
			{"quick", "it halts without waiting", Soundness, callIs(analysis.Quick)},
		},
		rewrite: func(r *rewriter, m node) {
			r.Collapse(m.focus, ir.Publish, ir.Const(r.facts.Of(m.focus).Out.Shape.Constant()))
		},
	}.build()
}

func knownVariable() *Form {
	use := func(m part) ir.Atom { return ir.Use(m.Vars[m.index]) }
	return form[part]{
		name: "variable", pattern: "x → 5, in each use of x", on: kinds(ir.Seq, ir.Force, ir.Def, ir.Site), variants: eachVar,
		match: func(r *rewriter, id ir.ID, n *ir.Node, index int) (part, bool) {
			v := n.Vars[index]
			// seq-elim puts an atom in place, and drops its binding as well.
			if n.IsFunc() && index == 0 || r.isUnused(v) || n.Kind == ir.Seq && r.Node(n.Left()).Kind == ir.Publish {
				return part{}, false
			}
			return part{node{spot{focus: id, subject: v.Name}, n}, index}, true
		},
		needs: []need[part]{
			{"constant", "$ has the same value in every run", Required, func(r *rewriter, m part) verdict {
				known := r.varIs(use(m), m.focus, analysis.Constant)
				known.holds = r.constantOf(use(m)) != nil
				return known
			}},
			{"value", "$ is never a future", Soundness, func(r *rewriter, m part) verdict {
				return r.varIs(use(m), m.focus, analysis.NeverFuture)
			}},
		},
		rewriteAll: func(r *rewriter, _ ir.ID, matches []part) {
			vars, values := make([]*ir.Var, len(matches)), make([]ir.Atom, len(matches))
			for i, m := range matches {
				vars[i], values[i] = use(m).Var, ir.Const(r.constantOf(use(m)))
			}
			r.Substitute(vars, values)
		},
	}.build()
}
