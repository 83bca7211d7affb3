package opt

import (
	"fmt"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/core/value"
)

// This file has what the three memory rules share.

// allocation is a match of a block that is in no other.
type allocation struct {
	spot
	node  *ir.Node
	unit  *kernel.Unit
	block *kernel.Block
}

func (a allocation) allocated() allocation { return a }

type allocating interface {
	matched
	allocated() allocation
}

func eachBlock(_ *rewriter, n *ir.Node) int { return len(n.Kernel.Blocks) }

func matchAllocation(id ir.ID, n *ir.Node, b *kernel.Block) (allocation, bool) {
	return allocation{spot{focus: id, subject: b.Name(), span: b.Stm.Span}, n, n.Kernel, b}, n.Kernel.Home(b) == b
}

func (r *rewriter) place(a allocation, unit *kernel.Unit) {
	changed := *a.node
	changed.Kernel = unit
	r.Set(a.focus, changed)
}

// blockNeed is a condition on one block.
type blockNeed struct {
	name, text string
	role       Role
	check      func(*kernel.Block) verdict
}

// movable lists what a block needs to stand at the top of its kernel.
func movable() []blockNeed {
	return []blockNeed{
		{"uniform", "the size is the same for every thread", Required, func(b *kernel.Block) verdict {
			if b.TopSize != nil {
				return stated(true, "it is known at the top of the kernel", "")
			}
			return stated(false, "a size known at the top of the kernel",
				fmt.Sprintf("the size of %s depends on %s, which the kernel computes", b.Name(), b.Varies.Name)).in(b.Varies.Span)
		}},
		{"memory", "the block is ordinary memory of the kernel's body", Required, func(b *kernel.Block) verdict {
			if b.InOperator {
				return stated(false, "a block of the body", b.Name()+" belongs to an operator, which does not see the body").in(b.Stm.Span)
			}
			return stated(b.Space() != kernel.Registers, "it is not in a scalar space", b.Name()+" is in registers").in(b.Stm.Span)
		}},
		{"total", "computing the size cannot fail", Soundness, func(b *kernel.Block) verdict {
			if risk := b.TopSize.Risk(); risk != nil && !b.AtTop {
				return stated(false, "no operation that may fail", fmt.Sprintf("%s, in the size of %s, may fail", risk, b.Name())).in(b.Stm.Span)
			}
			return stated(true, "it cannot fail, or is computed first already", "")
		}},
		{"uncarried", "no loop carries the block to its next iteration", Soundness, func(b *kernel.Block) verdict {
			if b.CarriedBy == nil {
				return stated(true, "no loop carries it", "")
			}
			return stated(false, "no such loop", "this loop makes a new "+b.Name()+" while it still holds the last").in(b.CarriedBy.Span)
		}},
	}
}

// canMove asks the conditions of movable about each of a match's blocks.
func canMove[M matched](blocks func(M) []*kernel.Block) (needs []need[M]) {
	for _, n := range movable() {
		needs = append(needs, need[M]{n.name, n.text, n.role, func(_ *rewriter, m M) verdict { return forAll(blocks(m), n.check) }})
	}
	return needs
}

func ownBlock(a allocation) []*kernel.Block { return []*kernel.Block{a.block} }

func notExpanded[M allocating]() need[M] {
	return need[M]{"early", "alloc-expand has not run", Required, func(_ *rewriter, m M) verdict {
		return stated(!m.allocated().unit.IsExpanded(), "the blocks are still the kernel's own",
			"blocks are now slices of blocks outside the kernel, interleaved among all threads")
	}}
}

// KernelSizer sizes the blocks of a Kernel node, with the constants that it is given.
func KernelSizer(n *ir.Node, given map[string]int64) *memgraph.Sizer {
	constants := make([]value.Value, len(n.Atoms))
	for i, a := range n.Atoms {
		constants[i] = a.Const
	}
	return memgraph.NewSizer(n.Kernel.Code, constants, given)
}

// PlanMerges chooses the merges that mem-merge makes in one kernel of a unit.
func PlanMerges(u *kernel.Unit, g *memgraph.Graph, sizes *memgraph.Sizer) *memgraph.Plan {
	needs := movable()
	return memgraph.Choose(u, g, sizes, func(b *kernel.Block) bool {
		for _, n := range needs {
			if !n.check(b).holds {
				return false
			}
		}
		return true
	})
}

type kernelAt struct {
	node   ir.ID
	kernel *kernel.Kernel
}

// kernelFacts are found once for each kernel, since no step of the memory rules changes its graph.
type kernelFacts struct {
	graph *memgraph.Graph
	plan  *memgraph.Plan
	// exact has none of the user's values, which may choose a merge but not size it.
	exact *memgraph.Sizer
}

func (r *rewriter) kernelFacts(a allocation) *kernelFacts {
	key := kernelAt{a.focus, a.block.Kernel}
	if r.kernels[key] == nil {
		graph := memgraph.Build(key.kernel)
		r.kernels[key] = &kernelFacts{graph, PlanMerges(a.unit, graph, KernelSizer(a.node, r.options.Sizes)), KernelSizer(a.node, nil)}
	}
	return r.kernels[key]
}
