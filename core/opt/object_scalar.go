package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func objectScalar() *Rule {
	return newRule("object-scalar", "Turns the fields of an object into variables.", objectSplit(), strictRead(), fieldUnread())
}

// memberOf finds a field of a New; 0 if there is none.
func (r *rewriter) memberOf(object *ir.Node, label string) ir.ID {
	index, ok := r.members[object]
	if !ok {
		index = make(map[string]ir.ID, len(object.Kids))
		for _, id := range object.Kids {
			index[r.Node(id).Label] = id
		}
		r.members[object] = index
	}
	return index[label]
}

// objectIn is the New that v is the self of, or is bound to directly; nil if neither.
func (r *rewriter) objectIn(v *ir.Var) *ir.Node {
	if v == nil {
		return nil
	}
	n := r.Node(r.Binder(v))
	if n.Kind == ir.Seq {
		n = r.Node(n.Left())
	}
	if n.Kind != ir.New {
		return nil
	}
	return n
}

func (r *rewriter) escapeOf(self *ir.Var) func() (ir.ID, string) {
	return func() (ir.ID, string) { return r.facts.EscapeOf(self), "takes it out of the analyses' sight" }
}

// fieldRead is o.f, where the New that made o is in sight.
type fieldRead struct {
	node
	object *ir.Node
	member ir.ID
}

// held is the atom in a strict field, as it can be named at the read.
func (m fieldRead) held(r *rewriter) (ir.Atom, bool) {
	n := r.Node(r.Node(m.member).Body())
	if n.Kind == ir.Group {
		a := r.Node(n.Body()).Atoms[0]
		return a, r.scope.of(a.Var).declared && m.Atoms[0].Var == m.object.Bound()
	}
	if n.Kind != ir.Publish {
		return ir.Atom{}, false
	}
	if n.Atoms[0].Var == m.object.Bound() {
		return m.Atoms[0], true
	}
	return n.Atoms[0], true
}

func strictRead() *Form {
	return form[fieldRead]{
		name: "read", pattern: "new { f = a } >o> … o.f → new { f = a } >o> … a", on: kinds(ir.Field), with: kinds(ir.New),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (fieldRead, bool) {
			object := r.objectIn(n.Atoms[0].Var)
			if object == nil {
				return fieldRead{}, false
			}
			member := r.memberOf(object, n.Label)
			return fieldRead{node{spot{focus: id, subject: n.Label}, n}, object, member}, member != 0
		},
		needs: []need[fieldRead]{
			{"strict", "what $ holds has a name here", Required, func(r *rewriter, m fieldRead) verdict {
				_, ok := m.held(r)
				return stated(ok, "it holds an atom that is in scope", "it holds a future or a closure of the object's own").at(m.member)
			}},
		},
		rewrite: func(r *rewriter, m fieldRead) {
			a, _ := m.held(r)
			r.Collapse(m.focus, ir.Publish, a)
		},
	}.build()
}

func fieldUnread() *Form {
	return form[part]{
		name: "unread", pattern: "new { f = e, … } → new { … }", on: kinds(ir.New), variants: eachKid,
		match: func(r *rewriter, _ ir.ID, n *ir.Node, index int) (part, bool) {
			member := n.Kids[index]
			return part{node{spot{focus: member, subject: r.Node(member).Label}, n}, index}, true
		},
		needs: []need[part]{
			{"unread", "no run reads $", Soundness, func(r *rewriter, m part) verdict {
				return stated(!r.facts.FieldRead(m.Bound(), m.subject), "no read reaches it", "a read may reach it, or the object escapes").
					owingTo(r.escapeOf(m.Bound()))
			}},
			{"pure", "it has no effects that can be seen", Soundness, func(r *rewriter, m part) verdict {
				return r.lacks(r.Node(m.focus).Body(), unseen)
			}},
			{"quick", "it halts without waiting", Soundness, func(r *rewriter, m part) verdict {
				return r.is(r.Node(m.focus).Body(), analysis.Quick)
			}},
		},
		rewriteAll: func(r *rewriter, id ir.ID, matches []part) {
			object := *r.Node(id)
			object.Kids = without(object.Kids, matches)
			for _, m := range matches {
				r.Delete(m.focus)
			}
			r.Set(id, object)
		},
	}.build()
}
