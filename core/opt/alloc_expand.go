package opt

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
)

func allocExpand() *Rule {
	needs := []need[allocation]{{"orc", "the kernel is not part of a dump", Required, func(_ *rewriter, a allocation) verdict {
		return stated(!a.unit.IsDump(), "it is written in Orc", "a dump goes back to Futhark for expansion")
	}}}
	needs = append(needs, canMove(ownBlock)...)
	needs = append(needs, need[allocation]{"elements", "all elements in $ have one size", Soundness, func(_ *rewriter, a allocation) verdict {
		elements := a.unit.Elements(a.block)
		return observed(!elements.Mixed(), "one size", func(*ir.Program) string { return "it has " + elements.String() })
	}})
	return newRule("alloc-expand", "Replaces a per-thread block by a slice of one block outside the kernel.",
		form[allocation]{
			name: "slice", pattern: "let m = alloc n → let m = slice of m'all", on: kinds(ir.Kernel),
			variants: eachBlock, resumes: true,
			match: func(_ *rewriter, id ir.ID, n *ir.Node, variant int) (allocation, bool) {
				a, isHome := matchAllocation(id, n, n.Kernel.Blocks[variant])
				return a, isHome && (a.block.Interleaved() || a.block.Space() == kernel.Registers) && !a.unit.Placement(a.block).Expanded
			},
			needs:   needs,
			rewrite: func(r *rewriter, a allocation) { r.place(a, a.unit.Expand(a.block)) },
		}.build())
}
