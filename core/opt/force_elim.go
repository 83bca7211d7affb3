package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func forceElim() *Rule {
	return newRule("force-elim", "Drops a wait for something that is already a value.",
		forceOfValue("value", "force x' = x in e → e, with x for x'", false), forceInScope(), resolveNeedless(), passForced())
}

func fieldForceElim() *Rule {
	return newRule("field-force-elim", "Drops the force after a read of a field that is never a future.",
		forceOfValue("value", "o.f >t> force t' = t in e → o.f >t> e, with t for t'", true))
}

func matchAtom(_ *rewriter, id ir.ID, n *ir.Node, index int) (part, bool) {
	return part{node{spot{focus: id, subject: nameOf(n.Atoms[index])}, n}, index}, true
}

func forceOfValue(name, pattern string, ofField bool) *Form {
	with := kinds(ir.Force)
	if ofField {
		with = kinds(ir.Field)
	}
	return form[part]{
		name: name, pattern: pattern, on: kinds(ir.Force), with: with, variants: eachAtom,
		match: func(r *rewriter, id ir.ID, n *ir.Node, index int) (part, bool) {
			m, _ := matchAtom(r, id, n, index)
			_, source := r.source(m.atom().Var)
			return m, ofField == (source != nil && source.Kind == ir.Field)
		},
		needs: []need[part]{
			{"value", "$ is never a future", Soundness, func(r *rewriter, m part) verdict {
				return r.varIs(m.atom(), m.focus, analysis.NeverFuture)
			}},
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) { r.dropWaits(id, matches, part.atom) },
	}.build()
}

// dropWaits takes some atoms out of a Force or Resolve, and the node with the last of them.
func (r *rewriter) dropWaits(id ir.ID, matches []part, valueOf func(part) ir.Atom) {
	n := *r.Node(id)
	if n.Kind == ir.Force {
		vars, values := make([]*ir.Var, len(matches)), make([]ir.Atom, len(matches))
		for i, m := range matches {
			vars[i], values[i] = n.Vars[m.index], valueOf(m)
		}
		r.substitute(vars, values)
		n.Vars = without(n.Vars, matches)
	}
	if n.Atoms = without(n.Atoms, matches); len(n.Atoms) == 0 {
		r.Unwrap(id, n.Body())
	} else {
		r.Set(id, n)
	}
}

// maxJointForce is the most futures that rules compare within one force, or join into one.
const maxJointForce = 16

// forcedBefore is the variable that has the value of one of a force's futures already.
func (r *rewriter) forcedBefore(m part) *ir.Var {
	if known := r.scope.of(m.atom().Var).forcedAs; known != nil {
		return known
	}
	for i, earlier := range m.Atoms[:min(m.index, maxJointForce)] {
		if earlier.Var == m.atom().Var {
			return m.Vars[i]
		}
	}
	return nil
}

func hasValue(future, value *ir.Var) verdict {
	return observed(value != nil, "a force in scope", func(*ir.Program) string {
		if value == nil {
			return "no force of " + future.Name + " is in scope"
		}
		return value.Name + " has the value of " + future.Name
	})
}

func forceInScope() *Form {
	return form[part]{
		name: "in-scope", pattern: "force a = x in … force b = x in e → force a = x in … e, with a for b",
		on: kinds(ir.Force), variants: eachAtom,
		match: func(r *rewriter, id ir.ID, n *ir.Node, index int) (part, bool) {
			m, _ := matchAtom(r, id, n, index)
			return m, m.atom().Var != nil
		},
		needs: []need[part]{
			{"forced", "$ is already forced here", Required, func(r *rewriter, m part) verdict {
				return hasValue(m.atom().Var, r.forcedBefore(m))
			}},
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) {
			r.dropWaits(id, matches, func(m part) ir.Atom { return ir.Use(r.forcedBefore(m)) })
		},
	}.build()
}

func resolveNeedless() *Form {
	return form[part]{
		name: "resolve", pattern: "resolve x in e → e", on: kinds(ir.Resolve), variants: eachAtom, match: matchAtom,
		needs: []need[part]{
			{"resolved", "$ is never a future, or is already resolved here", Soundness, func(r *rewriter, m part) verdict {
				if r.scope.of(m.atom().Var).waited != 0 {
					return stated(true, "a wait for it is in scope", "")
				}
				return r.varIs(m.atom(), m.focus, analysis.NeverFuture)
			}},
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) { r.dropWaits(id, matches, nil) },
	}.build()
}

func passForced() *Form {
	return form[part]{
		name: "argument", pattern: "force a = x in … f(x) → force a = x in … f(a)", on: kinds(ir.Call), with: kinds(ir.Force), variants: eachAtom,
		match: func(r *rewriter, id ir.ID, n *ir.Node, index int) (part, bool) {
			if r.scope.of(n.Atoms[index].Var).forcedAs == nil {
				return part{}, false
			}
			return matchAtom(r, id, n, index)
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) {
			call := *r.Node(id)
			call.Atoms = append([]ir.Atom(nil), call.Atoms...)
			for _, m := range matches {
				call.Atoms[m.index] = ir.Use(r.scope.of(m.atom().Var).forcedAs)
			}
			r.Set(id, call)
		},
	}.build()
}
