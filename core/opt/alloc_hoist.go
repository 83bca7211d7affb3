package opt

import "github.com/orcx/orcx/core/ir"

func allocHoist() *Rule {
	return newRule("alloc-hoist", "Moves an allocation to the top of its kernel.",
		form[allocation]{
			name: "top", pattern: "{ … let m = alloc n … } → { let m = alloc n … }", on: kinds(ir.Kernel),
			variants: eachBlock, resumes: true,
			match: func(_ *rewriter, id ir.ID, n *ir.Node, variant int) (allocation, bool) {
				a, isHome := matchAllocation(id, n, n.Kernel.Blocks[variant])
				return a, isHome && !a.unit.AtTop(a.block)
			},
			needs:   canMove(ownBlock),
			rewrite: func(r *rewriter, a allocation) { r.place(a, a.unit.Hoist(a.block)) },
		}.build())
}
