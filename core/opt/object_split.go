package opt

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// boundObject is new self { … } >o> b.
type boundObject struct {
	node
	seq ir.ID
	o   *ir.Var
}

func objectSplit() *Form {
	return form[boundObject]{
		name: "split", pattern: "new { f = e } >o> … o.f → e >f> … f", on: kinds(ir.Seq), left: kinds(ir.New),
		match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (boundObject, bool) {
			return boundObject{node{spot{focus: n.Left(), subject: boundName(n)}, r.Node(n.Left())}, id, n.Bound()}, true
		},
		needs: []need[boundObject]{
			{"confined", "$ does not escape: it is only used to read its fields", Required, judgeConfined},
			{"ordered", "no fields refer to each other in a circle", Required, func(r *rewriter, m boundObject) verdict {
				_, circular := r.fieldOrder(m.Node)
				return observed(circular == 0, "an order", func(p *ir.Program) string {
					if circular == 0 {
						return "each can follow those that it reads"
					}
					return p.Node(circular).Label + " leads back to itself"
				}).at(circular)
			}},
		},
		rewrite: splitObject,
	}.build()
}

// uses lists the nodes that mention the object by either of its names.
func (m boundObject) uses(r *rewriter) []ir.ID {
	uses := slices.Clone(r.Uses(m.Bound()))
	if m.o != nil {
		uses = append(uses, r.Uses(m.o)...)
	}
	slices.Sort(uses)
	return uses
}

func judgeConfined(r *rewriter, m boundObject) verdict {
	for _, use := range m.uses(r) {
		if n := r.Node(use); n.Kind != ir.Field || r.memberOf(m.Node, n.Label) == 0 {
			return observed(false, "reads alone", func(p *ir.Program) string { return "it escapes at " + brief(p, use) }).at(use).owingTo(r.escapeOf(m.Bound()))
		}
	}
	return stated(true, "every use reads a field", "")
}

// fieldOrder puts each member after those that it reads, or finds one on a
// circle. A method may read itself, as a def may name itself.
func (r *rewriter) fieldOrder(object *ir.Node) (order []ir.ID, circular ir.ID) {
	done := map[ir.ID]bool{}
	var visit func(member ir.ID)
	visit = func(member ir.ID) {
		if finished, seen := done[member]; seen {
			if !finished && circular == 0 {
				circular = member
			}
			return
		}
		done[member] = false
		isMethod := r.Node(r.Node(member).Body()).Kind == ir.Group
		for _, n := range r.Walk(member) {
			if n.Kind == ir.Field && n.Mentions(object.Bound()) && (!isMethod || n.Label != r.Node(member).Label) {
				visit(r.memberOf(object, n.Label))
			}
		}
		done[member], order = true, append(order, member)
	}
	for _, member := range object.Kids {
		visit(member)
	}
	return order, circular
}

func splitObject(r *rewriter, m boundObject) {
	order, _ := r.fieldOrder(m.Node)
	reads, slot, scope := m.uses(r), r.SlotOf(m.seq), r.Node(m.seq).Body()
	held := make(map[string]ir.Atom, len(order))
	for _, id := range slices.Backward(order) {
		member := r.Node(id)
		held[member.Label], scope = r.bindMember(member, scope)
		r.Drop(id)
	}
	for _, read := range reads {
		r.Collapse(read, ir.Publish, held[r.Node(read).Label])
	}
	r.Drop(m.focus)
	r.Drop(m.seq)
	r.Fill(slot, scope)
}

// bindMember wraps a scope in what a member holds, and gives the atom for that.
func (r *rewriter) bindMember(member *ir.Node, scope ir.ID) (ir.Atom, ir.ID) {
	id := member.Body()
	switch n := r.Node(id); n.Kind {
	case ir.Publish:
		r.Drop(id)
		return n.Atoms[0], scope
	case ir.Group:
		name := r.Node(n.Body()).Atoms[0]
		r.Drop(n.Body())
		r.Set(id, withBody(n, scope))
		return name, id
	}
	seq := like(member, ir.Seq, id, scope)
	seq.Vars = []*ir.Var{r.FreshVar(member.Label, member.Span)}
	return ir.Use(seq.Bound()), r.Add(seq)
}
