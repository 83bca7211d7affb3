package explore

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/core/opt"
)

// Kernel is what holds of one kernel wherever its blocks are placed.
type Kernel struct {
	*memgraph.Graph
	// Node is the Kernel node that it is, or is part of.
	Node   ir.ID
	Frames []memgraph.Frame
	// Best is the choice of merges for the kernel as it was written, and Before its use of memory then.
	Best   *memgraph.Plan
	Before memgraph.Usage
	// Sizes has the size of each block, by Block.Local.
	Sizes []memgraph.Size

	mutex sync.Mutex
	sizer *memgraph.Sizer
}

// Saving is the bytes that the best merges save.
func (k *Kernel) Saving() memgraph.Size { return k.Before.Total.Minus(k.Best.Total) }

// Per says whose bytes they are: a thread's or a group's.
func (k *Kernel) Per() string { return "per " + k.Kernel.Stm.Level.String() }

// Merge is the blocks that share one allocation. The first is their home.
type Merge struct {
	Blocks []*kernel.Block
	Size   memgraph.Size
}

// Placement is a kernel's blocks as one state has them.
type Placement struct {
	*Kernel
	Unit   *kernel.Unit
	Merges []Merge
	Now    memgraph.Usage
}

// Optimal reports whether no choice of merges is better, and that is proved.
func (p Placement) Optimal() bool {
	return p.Best.Optimal && p.Now.Blocks == p.Best.Blocks && (!p.Best.ByBytes || p.Best.Total.AtLeast(p.Now.Total))
}

// Bound states the lower bound, and whether the merges are known to be the best.
func (p Placement) Bound() string {
	bound := "at least " + Counted(p.Best.MinBlocks, "block")
	if p.Best.ByBytes {
		bound += fmt.Sprintf(" and %s B", p.Best.MinTotal)
	}
	switch {
	case p.Optimal() && p.Best.ByBytes:
		return "optimal in bytes; " + bound
	case p.Optimal():
		return "optimal in blocks, as sizes cannot be compared; " + bound
	case p.Now.Blocks > p.Best.Blocks:
		return Counted(p.Now.Blocks-p.Best.Blocks, "more merge") + " possible; " + bound
	}
	return "not proved optimal; " + bound
}

// Allocs counts the allocations inside kernels.
func (s *State) Allocs() int { return allocs(s.Program) }

// Allocs counts the allocations inside kernels.
func (in *Input) Allocs() int { return allocs(in.Program) }

func allocs(p *ir.Program) (count int) {
	for _, n := range p.Walk(ir.RootID) {
		if n.Kind == ir.Kernel {
			count += n.Kernel.Allocs()
		}
	}
	return count
}

// kernelKey changes if a rule gives a kernel a constant.
type kernelKey struct {
	node      ir.ID
	kernel    *kernel.Kernel
	constants int
}

// Kernels lists the kernels that allocate, in the order of the text.
func (s *State) Kernels() (kernels []*Kernel) {
	h := s.History
	h.kernelMutex.Lock()
	defer h.kernelMutex.Unlock()
	if h.kernels == nil {
		h.kernels = map[kernelKey]*Kernel{}
	}
	for id, n := range s.Program.Walk(ir.RootID) {
		if n.Kind != ir.Kernel {
			continue
		}
		constants := len(slices.DeleteFunc(slices.Clone(n.Atoms), func(a ir.Atom) bool { return a.Var != nil }))
		for _, k := range n.Kernel.Kernels {
			if len(k.Blocks) == 0 {
				continue
			}
			key := kernelKey{id, k, constants}
			if h.kernels[key] == nil {
				h.kernels[key] = studyKernel(id, n, k, h.Options.Sizes)
			}
			kernels = append(kernels, h.kernels[key])
		}
	}
	return kernels
}

func studyKernel(id ir.ID, n *ir.Node, code *kernel.Kernel, given map[string]int64) *Kernel {
	k := &Kernel{Graph: memgraph.Build(code), Node: id, sizer: opt.KernelSizer(n, given)}
	written := &kernel.Unit{Code: n.Kernel.Code}
	k.Frames, k.Best = k.Replay(), opt.PlanMerges(written, k.Graph, k.sizer)
	k.Before = memgraph.Measure(written, code, k.Frames, k.sizer)
	for _, b := range code.Blocks {
		k.Sizes = append(k.Sizes, k.sizer.Of(b))
	}
	return k
}

// Placement says where the blocks of one of the state's Kernels are.
func (s *State) Placement(k *Kernel) Placement {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	unit := s.Program.Node(k.Node).Kernel
	p := Placement{Kernel: k, Unit: unit, Now: memgraph.Measure(unit, k.Kernel, k.Frames, k.sizer)}
	for home := range unit.Homes(k.Kernel) {
		members := unit.Members(home)
		slices.SortFunc(members, func(a, b *kernel.Block) int { return a.Index - b.Index })
		p.Merges = append(p.Merges, Merge{members, k.sizer.OfHome(unit, home)})
	}
	return p
}

// WhyNotThese says what mem-merge makes of two blocks of a Kernel node, which must have different homes.
func (s *State) WhyNotThese(node ir.ID, a, b *kernel.Block) (Answer, error) {
	return inspect(s, func(in *opt.Inspector) Answer { return attemptAnswer(in, in.Pair(node, a, b)) })
}

// BeforeMerging is the state before the first step of mem-merge up to this one, or else this one.
func (s *State) BeforeMerging() *State {
	for _, pass := range s.History.Passes() {
		if pass.Rule.Name == "mem-merge" && pass.First <= s.Step {
			return s.History.At(pass.First - 1)
		}
	}
	return s
}

// Placements places the kernels, in the order of the text.
func (s *State) Placements() (placements []Placement) {
	for _, k := range s.Kernels() {
		placements = append(placements, s.Placement(k))
	}
	return placements
}

// Ranked places the kernels, with those whose merges save the most bytes first.
func (s *State) Ranked() []Placement {
	ranked := s.Placements()
	slices.SortStableFunc(ranked, func(a, b Placement) int {
		return cmp.Or(cmp.Compare(b.Saving().Typical(), a.Saving().Typical()), b.Before.Blocks-a.Before.Blocks)
	})
	return ranked
}
