package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func seqElim() *Rule {
	return newRule("seq-elim", "Drops a sequence that only passes a value on, and keeps the others flat.",
		seqOfAtom(), seqIdentity(), seqFlattened(), seqUnused())
}

func seqOfAtom() *Form {
	return form[node]{
		name: "atom", pattern: "a >x> e → e, with a for x", on: kinds(ir.Seq), left: kinds(ir.Publish), match: matchAny,
		rewrite: func(r *rewriter, m node) {
			r.substitute(m.Vars, r.Node(m.Left()).Atoms[:len(m.Vars)])
			r.Unwrap(m.focus, m.Body())
		},
	}.build()
}

func seqIdentity() *Form {
	return form[node]{
		name: "identity", pattern: "e >x> x → e", on: kinds(ir.Seq), when: upward,
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			m, _ := matchAny(r, id, n, 0)
			body := r.Node(n.Body())
			return m, body.Kind == ir.Publish && n.Bound() != nil && body.Mentions(n.Bound())
		},
		rewrite: func(r *rewriter, m node) { r.Unwrap(m.focus, m.Left()) },
	}.build()
}

func seqFlattened() *Form {
	return form[node]{
		name: "flatten", pattern: "(a >x> b) >y> c → a >x> b >y> c, and so for force, resolve and def",
		on: kinds(ir.Seq), left: kinds(ir.Seq, ir.Force, ir.Resolve, ir.Group), match: matchAny,
		rewrite: func(r *rewriter, m node) { r.Hoist(m.Left(), m.focus) },
	}.build()
}

func seqUnused() *Form {
	leftIs := func(aspect analysis.Aspect) func(*rewriter, node) verdict {
		return func(r *rewriter, m node) verdict { return r.is(m.Left(), aspect) }
	}
	return form[node]{
		name: "unused", pattern: "e >x> b → b", on: kinds(ir.Seq), when: upward,
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
			m, _ := matchAny(r, id, n, 0)
			return m, r.isUnused(n.Bound())
		},
		needs: []need[node]{
			{"once", "the left side publishes at most once", Soundness, leftIs(analysis.AtMostOnce)},
			{"publishes", "it never halts without publishing", Soundness, leftIs(analysis.AtLeastOnce)},
			{"pure", "it has no effects that can be seen", Soundness, func(r *rewriter, m node) verdict { return r.lacks(m.Left(), unseen) }},
			{"quick", "it halts without waiting", Soundness, leftIs(analysis.Quick)},
		},
		rewrite: func(r *rewriter, m node) { r.Unwrap(m.focus, m.Body()) },
	}.build()
}
