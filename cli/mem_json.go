package cli

import (
	"encoding/json"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/tui/present"
)

type memoryJSON struct {
	AllocsBefore int          `json:"allocs_before"`
	AllocsAfter  int          `json:"allocs_after"`
	Kernels      []kernelJSON `json:"kernels"`
}

type kernelJSON struct {
	Name        string      `json:"name"`
	Line        int         `json:"line"`
	Per         string      `json:"per"`
	Blocks      []blockJSON `json:"blocks"`
	Edges       [][2]string `json:"edges"`
	Merges      [][]string  `json:"merges"`
	Optimal     bool        `json:"optimal"`
	MinBlocks   int         `json:"min_blocks"`
	MinBytes    *sizeJSON   `json:"min_bytes,omitempty"`
	BytesBefore sizeJSON    `json:"bytes_before"`
	BytesAfter  sizeJSON    `json:"bytes_after"`
	PeakBefore  sizeJSON    `json:"peak_before"`
	PeakAfter   sizeJSON    `json:"peak_after"`
}

type blockJSON struct {
	Name  string   `json:"name"`
	Space string   `json:"space"`
	Size  sizeJSON `json:"size"`
}

// sizeJSON is a number, or a string if it has symbols.
type sizeJSON struct{ memgraph.Size }

func (s sizeJSON) MarshalJSON() ([]byte, error) {
	if _, known := s.Number(); known {
		return []byte(s.String()), nil
	}
	return json.Marshal(s.String())
}

func memoryToJSON(before, after int, kernels []explore.Placement) memoryJSON {
	all := memoryJSON{before, after, []kernelJSON{}}
	for _, k := range kernels {
		code := k.Kernel.Kernel
		j := kernelJSON{
			Name: code.String(), Line: code.Stm.Span.Line(), Per: code.Stm.Level.String(), Edges: [][2]string{}, Optimal: k.Optimal(), MinBlocks: k.Best.MinBlocks,
			BytesBefore: sizeJSON{k.Before.Total}, BytesAfter: sizeJSON{k.Now.Total}, PeakBefore: sizeJSON{k.Before.Peak}, PeakAfter: sizeJSON{k.Now.Peak},
		}
		if k.Best.ByBytes {
			j.MinBytes = &sizeJSON{k.Best.MinTotal}
		}
		for _, b := range code.Blocks {
			j.Blocks = append(j.Blocks, blockJSON{b.Name(), b.Space().String(), sizeJSON{k.Sizes[b.Local]}})
		}
		for _, e := range k.Edges {
			first, second := code.Blocks[min(e.Held.Local, e.Written.Local)], code.Blocks[max(e.Held.Local, e.Written.Local)]
			j.Edges = append(j.Edges, [2]string{first.Name(), second.Name()})
		}
		for _, m := range k.Merges {
			j.Merges = append(j.Merges, present.Names(m.Blocks))
		}
		all.Kernels = append(all.Kernels, j)
	}
	return all
}
