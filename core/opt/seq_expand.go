package opt

import "github.com/orcx/orcx/core/ir"

// fork is (a | b) >x> e.
type fork struct {
	node
	par *ir.Node
}

func (m fork) copies() ir.ID                    { return m.Body() }
func (m fork) frees(*rewriter, ir.Size) ir.Size { return ir.Size{} }

func seqExpand() *Rule {
	return newRule("seq-expand", "Gives each arm of a parallel its own copy of what follows.",
		form[fork]{
			name: "arms", pattern: "(a | b) >x> e → a >x> e | b >x> e", on: kinds(ir.Seq), left: kinds(ir.Par), when: once,
			match: func(r *rewriter, id ir.ID, n *ir.Node, _ int) (fork, bool) {
				m, _ := matchAny(r, id, n, 0)
				return fork{m, r.Node(n.Left())}, !r.isUnused(n.Bound())
			},
			needs:   earnsItsPlace(expandSeq),
			rewrite: expandSeq,
		}.build())
}

func expandSeq(r *rewriter, m fork) {
	slot, x := r.SlotOf(m.focus), m.Bound()
	fresh := r.FreshVar(x.Name, x.Span)
	fresh.Origin = x
	second := like(m.Node, ir.Seq, m.par.Body(), r.copyOf(m, m.Body(), map[*ir.Var]ir.Atom{x: ir.Use(fresh)}))
	second.Vars = []*ir.Var{fresh}
	r.Set(m.focus, withKid(m.Node, 0, m.par.Left()))
	r.Set(m.Left(), like(m.par, ir.Par, m.focus, r.Add(second)))
	r.Fill(slot, m.Left())
}
