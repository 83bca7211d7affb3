package report

import (
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/present"
)

// maxDrawnBlocks is the most blocks of a kernel whose graph is drawn.
const maxDrawnBlocks = 200

type kernelGraph struct {
	Name    string
	Blocks  []block
	Edges   []edge
	Summary []text
}

type block struct {
	Name, Size string
	// Home is the block that it is merged into, from the step MergedAt on.
	Home, MergedAt int
}

type edge struct {
	A, B   int
	Reason string
}

func kernelGraphs(h *explore.History) []kernelGraph {
	mergedAt := map[*kernel.Block]int{}
	for _, pass := range h.Passes() {
		for number := pass.First; number <= pass.Last && pass.Rule.Name == "mem-merge"; number++ {
			change := h.Step(number).Patch[0]
			for _, b := range kernel.Changed(change.Old.Kernel, change.New.Kernel) {
				if change.New.Kernel.Home(b) != b {
					mergedAt[b] = number
				}
			}
		}
	}
	graphs := []kernelGraph{}
	for _, k := range h.Settled().Ranked() {
		graph := kernelGraph{Name: source.Escape(k.Graph.Kernel.String()), Blocks: []block{}, Edges: []edge{}, Summary: texts(present.Savings(k))}
		if blocks := k.Graph.Kernel.Blocks; len(blocks) <= maxDrawnBlocks {
			graph.Summary = append(texts(present.Merges(k)), graph.Summary...)
			for _, b := range blocks {
				graph.Blocks = append(graph.Blocks, block{source.Escape(b.Name()), source.Escape(k.Sizes[b.Local].String()), k.Unit.Home(b).Local, mergedAt[b]})
			}
			for _, e := range k.Edges {
				graph.Edges = append(graph.Edges, edge{e.Held.Local, e.Written.Local, source.Escape(e.Reason())})
			}
		}
		graphs = append(graphs, graph)
	}
	return graphs
}
