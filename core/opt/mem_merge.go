package opt

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
)

// merger is a block, and another that it might share its bytes with.
type merger struct {
	allocation
	partner *kernel.Block
}

// ordered gives the later block, which goes into the earlier.
func (m merger) ordered() (guest, host *kernel.Block) {
	if m.block.Index < m.partner.Index {
		return m.partner, m.block
	}
	return m.block, m.partner
}

func memMerge() *Rule {
	return newRule("mem-merge", "Puts one block into another that is never live with it, sized as the larger.",
		mergeForm())
}

func mergeForm() *Form {
	return form[merger]{
		name: "reuse", pattern: "let a = alloc m … let b = alloc n → let a = alloc max(m, n) … let b = reuse a", on: kinds(ir.Kernel),
		variants: eachBlock, resumes: true, match: matchMerger,
		needs: slices.Concat(
			[]need[merger]{notExpanded[merger](), {"level", "both belong to one thread, or to one group", Required, sameLevel}},
			canMove(func(m merger) []*kernel.Block { return []*kernel.Block{m.block, m.partner} }),
			[]need[merger]{
				{"space", "both are in one space", Required, sameSpace},
				{"elements", "per-thread blocks have elements of one size", Soundness, sameElements},
				{"apart", "they are never live together", Soundness, neverTogether},
				{"chosen", "the best colouring pairs them", Profit, chosen},
			}),
		rewrite: func(r *rewriter, m merger) {
			guest, host := m.ordered()
			sizes := r.kernelFacts(m.allocation).exact
			r.place(m.allocation, m.unit.Merge(guest, host, func(large, small *kernel.Block) bool { return sizes.Of(large).Covers(sizes.Of(small)) }))
		},
	}.build()
}

// maxPartners bounds the blocks among which an explanation looks for the likeliest partner.
const maxPartners = 32

// matchMerger pairs a block as the plan says, or else with the one that comes nearest to fitting.
func matchMerger(r *rewriter, id ir.ID, n *ir.Node, variant int) (merger, bool) {
	a, isHome := matchAllocation(id, n, n.Kernel.Blocks[variant])
	blocks := a.block.Kernel.Blocks
	if !isHome || len(blocks) < 2 {
		return merger{}, false
	}
	if host := r.kernelFacts(a).plan.Host(a.block); host != nil && a.unit.Home(host) != a.block {
		return merger{a, a.unit.Home(host)}, true
	}
	if r.haste && len(r.options.Waive) == 0 {
		return merger{}, false
	}
	best, bestScore := merger{}, -1
	for _, other := range blocks[max(a.block.Local-maxPartners, 0):min(a.block.Local+maxPartners, len(blocks))] {
		m, score := merger{a, a.unit.Home(other)}, 0
		if m.partner == a.block {
			continue
		}
		for _, fits := range [...]bool{
			m.partner.TopSize != nil, sameSpace(r, m).holds, sameElements(r, m).holds, neverTogether(r, m).holds, m.partner.Index < a.block.Index,
		} {
			if score *= 2; fits {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = m, score
		}
	}
	return best, bestScore >= 0
}

func (m merger) observed(holds bool, needed, format string, mine, theirs fmt.Stringer) verdict {
	return observed(holds, needed, func(*ir.Program) string {
		return fmt.Sprintf("%s "+format+", %s "+format, m.block.Name(), mine, m.partner.Name(), theirs)
	}).in(m.partner.Stm.Span)
}

func sameLevel(_ *rewriter, m merger) verdict {
	return m.observed(m.block.Kernel == m.partner.Kernel, "one kernel", "is in the %s", m.block.Kernel, m.partner.Kernel)
}

func sameSpace(_ *rewriter, m merger) verdict {
	return m.observed(m.block.Space() == m.partner.Space(), "one space", "is in @%s", m.block.Space(), m.partner.Space())
}

func sameElements(_ *rewriter, m merger) verdict {
	if !m.block.Interleaved() {
		return stated(true, "a group's shared block is not interleaved", "")
	}
	mine, theirs := m.unit.Elements(m.block), m.unit.Elements(m.partner)
	return m.observed(!(mine | theirs).Mixed(), "one size, as expansion interleaves threads by element", "has %s", mine, theirs)
}

func neverTogether(r *rewriter, m merger) verdict {
	graph := r.kernelFacts(m.allocation).graph
	if graph.TooLarge {
		return stated(false, "a whole graph", fmt.Sprintf("the kernel passes the interference limit of %d pairs", memgraph.MaxWork))
	}
	guest, host := m.ordered()
	edge := graph.Conflict(m.unit, guest, host)
	if edge == nil {
		return observed(true, "no edge", func(*ir.Program) string { return "no edge joins " + guest.Name() + " and " + host.Name() })
	}
	return observed(false, "no edge", func(*ir.Program) string {
		return fmt.Sprintf("edge %s–%s: %s", edge.Held.Name(), edge.Written.Name(), edge.Reason())
	}).in(edge.At.Span)
}

func chosen(r *rewriter, m merger) verdict {
	plan := r.kernelFacts(m.allocation).plan
	colour := func(b *kernel.Block) *kernel.Block {
		if host := plan.Host(b); host != nil {
			return m.unit.Home(host)
		}
		return b
	}
	paired := colour(m.block) == colour(m.partner)
	return observed(paired, "one colour", func(*ir.Program) string {
		if paired {
			return fmt.Sprintf("the colouring leaves %d of %d blocks, %s bytes", plan.Blocks, len(m.block.Kernel.Blocks), plan.Total)
		}
		return fmt.Sprintf("it gives %s and %s different colours", m.block.Name(), m.partner.Name())
	})
}

// Pair judges the merge of two blocks of a Kernel node, which must have different homes.
func (in *Inspector) Pair(id ir.ID, a, b *kernel.Block) Attempt {
	n, merge := in.r.Node(id), RuleNamed("mem-merge").Forms[0]
	own, _ := matchAllocation(id, n, n.Kernel.Home(a))
	attempt := merge.body.(*form[merger]).attempt(in.r, merger{own, n.Kernel.Home(b)})
	attempt.Off = !slices.Contains(in.r.rules, merge.rule)
	return attempt
}
