package memgraph

import (
	"fmt"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// MaxWork bounds the pairs of blocks that the walk of one kernel looks at.
const MaxWork = 1_000_000

// Graph is the interference graph of the blocks that one kernel allocates. It
// does not change as they are hoisted or merged.
type Graph struct {
	Kernel *kernel.Kernel
	// Edges are in the order in which they were found.
	Edges []Edge
	// TooLarge says that the walk stopped at MaxWork, so any two blocks may interfere.
	TooLarge bool

	// incident has the indexes of each block's edges, by Block.Local.
	incident [][]int32
	between  map[[2]int32]int32
}

// Edge says that two blocks are live together.
type Edge struct {
	// Held is in use, for the array HeldArray, when At writes the array WrittenArray into Written.
	Held, Written           *kernel.Block
	HeldArray, WrittenArray *kernel.Var
	At                      *kernel.Stm
}

// Build finds the graph of a kernel.
func Build(k *kernel.Kernel) *Graph { return analyse(k, nil) }

// Other is the end of the edge that is not b.
func (e Edge) Other(b *kernel.Block) *kernel.Block {
	if e.Held == b {
		return e.Written
	}
	return e.Held
}

// Reason says why the blocks are live together.
func (e Edge) Reason() string {
	verb := "is still needed"
	e.At.Reads(func(v *kernel.Var) {
		if v == e.HeldArray {
			verb = "is read"
		}
	})
	return fmt.Sprintf("%s %s while %s is written", e.HeldArray.Name, verb, e.WrittenArray.Name)
}

func pairOf(a, b *kernel.Block) [2]int32 {
	return [2]int32{int32(min(a.Local, b.Local)), int32(max(a.Local, b.Local))}
}

// EdgeIndex is the place in Edges of the edge between two blocks, if there is one.
func (g *Graph) EdgeIndex(a, b *kernel.Block) (int, bool) {
	index, found := g.between[pairOf(a, b)]
	return int(index), found
}

// Conflict is an edge between the members of two homes, or nil. It costs as much as the first has edges.
func (g *Graph) Conflict(u *kernel.Unit, home, other *kernel.Block) *Edge {
	for _, member := range u.Members(home) {
		for _, index := range g.incident[member.Local] {
			if edge := &g.Edges[index]; u.Home(edge.Other(member)) == other {
				return edge
			}
		}
	}
	return nil
}

func (g *Graph) add(e Edge) {
	if _, known := g.EdgeIndex(e.Held, e.Written); known || e.Held == e.Written {
		return
	}
	index := int32(len(g.Edges))
	g.Edges, g.between[pairOf(e.Held, e.Written)] = append(g.Edges, e), index
	for _, b := range [...]*kernel.Block{e.Held, e.Written} {
		g.incident[b.Local] = append(g.incident[b.Local], index)
	}
}

// Frame is the state of analyseStm at one statement, or at the results of a body.
type Frame struct {
	Span source.Span
	// InUse has the blocks that are in use while it runs, and LastUsed those that are free after it.
	InUse, LastUsed []*kernel.Block
	// Edges counts the edges so far, of which NewEdges are its own.
	Edges, NewEdges int

	// holders lists InUse by the memory that holds it: at run time, one block of each.
	holders [][]*kernel.Block
}

// Replay walks the kernel again, and gives each state in the order of the text.
func (g *Graph) Replay() []Frame {
	var frames []Frame
	analyse(g.Kernel, func(f Frame) { frames = append(frames, f) })
	return frames
}
