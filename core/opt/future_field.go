package opt

import "github.com/orcx/orcx/core/ir"

// futureField is future-elim's ready form for the fields of an object. In its
// graft, seq is the Member and x is the object's self.
func futureField() *Form {
	return form[graft]{
		name: "field", pattern: "new { f = future { e } } → e >v> new { f = v }", on: kinds(ir.New), when: upward,
		variants: eachKid,
		match: func(r *rewriter, _ ir.ID, n *ir.Node, variant int) (graft, bool) {
			member := r.Node(n.Kids[variant])
			future := r.Node(member.Body())
			if future.Kind != ir.Future {
				return graft{}, false
			}
			at := spot{focus: member.Body(), subject: member.Label}
			return graft{spot: at, seq: n.Kids[variant], body: future.Body(), x: n.Bound()}, true
		},
		needs: []need[graft]{
			bodyPublishesOnce(),
			bodyPublishesAtOnce(),
			{"selfless", "$ can be computed before the object exists", Required, func(r *rewriter, g graft) verdict {
				if r.isStrictField(g.body) {
					return stated(true, "it is an atom or a closure", "")
				}
				return r.independent(g.body, g.x)
			}},
		},
		rewriteAll: makeFieldsStrict,
	}.build()
}

// isStrictField reports whether a member can hold an expression as it is.
func (r *rewriter) isStrictField(id ir.ID) bool {
	n := r.Node(id)
	if n.Kind == ir.Group && r.Node(n.Left()).Kind == ir.Def {
		n = r.Node(n.Body())
	}
	return n.Kind == ir.Publish
}

func makeFieldsStrict(r *rewriter, object ir.ID, fields []graft) {
	slot := r.SlotOf(object)
	for _, g := range fields {
		if r.isStrictField(g.body) {
			runInSequence(r, g)
			continue
		}
		future := r.Node(g.focus)
		v := r.FreshVar(g.subject, future.Span)
		seq, held := like(future, ir.Seq, g.body, object), like(future, ir.Publish)
		seq.Vars, held.Atoms = []*ir.Var{v}, []ir.Atom{ir.Use(v)}
		r.Set(g.focus, held)
		id := r.Add(seq)
		r.Fill(slot, id)
		slot = ir.Slot{Parent: id, Index: 1}
	}
}
