package memgraph

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// walk is analyseStm's state. It passes the points in the order in which lastUse numbered them.
type walk struct {
	*lastUse
	graph *Graph
	point int32
	inUse []*memory
	// skipped has the later arms of the branches that the walk is in.
	skipped []extent
	observe func(Frame)
	framed  int
}

func analyse(k *kernel.Kernel, observe func(Frame)) *Graph {
	g := &Graph{Kernel: k, incident: make([][]int32, len(k.Blocks)), between: map[[2]int32]int32{}}
	w := &walk{lastUse: findLastUses(k), graph: g, point: -1, observe: observe}
	for _, body := range k.Stm.Bodies {
		w.analyseBody(body)
	}
	g.TooLarge = w.work > MaxWork
	return g
}

func (w *walk) analyseBody(b *kernel.Body) {
	w.point++
	eachArray(b.Params, w.hold)
	w.release(source.Span{})
	for _, s := range b.Stms {
		if w.work > MaxWork {
			return
		}
		w.analyseStm(s)
	}
	w.point = w.bodies[b].last
	w.release(b.End)
}

func (w *walk) analyseStm(s *kernel.Stm) {
	w.point++
	switch s.Op {
	case kernel.Branch:
		w.branch(s)
	case kernel.Loop:
		w.loop(s)
	case kernel.Enclose:
		w.writeAll(s)
		w.loop(s)
	case kernel.Launch, kernel.Call:
		w.writeAll(s)
		w.release(s.Span)
	case kernel.Make:
		eachArray(s.Pattern, func(v *kernel.Var) { w.write(s, v) })
		w.release(s.Span)
	default:
		eachArray(s.Pattern, w.hold)
		w.release(s.Span)
	}
}

// hold notes an array whose contents exist already.
func (w *walk) hold(v *kernel.Var) {
	m := w.memoryOf(v)
	if m == nil {
		return
	}
	if m.array = v; !slices.Contains(w.inUse, m) {
		w.inUse = append(w.inUse, m)
	}
}

func (w *walk) write(s *kernel.Stm, v *kernel.Var) {
	written := w.memoryOf(v)
	if written == nil {
		return
	}
	w.hold(v)
	for _, held := range w.inUse {
		if held == written {
			continue
		}
		if w.work += len(held.blocks) * len(written.blocks); w.work > MaxWork {
			return
		}
		for _, a := range held.blocks {
			for _, b := range written.blocks {
				w.graph.add(Edge{Held: a, Written: b, HeldArray: held.array, WrittenArray: v, At: s})
			}
		}
	}
}

// writeAll is for a statement that may write, in any order, the outside memory that it is given.
func (w *walk) writeAll(s *kernel.Stm) {
	eachArray(s.Pattern, func(v *kernel.Var) { w.write(s, v) })
	eachMention(s, func(v *kernel.Var) {
		given := v.Kind == kernel.Memory && s.Outside(v) || v.Mem != nil && s.Outside(v.Mem) && !s.Outside(v)
		if given && !slices.Contains(s.Pattern, v) {
			w.write(s, v)
		}
	})
}

func (w *walk) branch(s *kernel.Stm) {
	w.release(s.Span)
	before, whole := w.inUse, w.stms[s]
	var after []*memory
	for _, arm := range s.Bodies {
		w.skipped = append(w.skipped, extent{w.bodies[arm].last + 1, whole.last - 1})
		w.inUse, w.work = slices.Clone(before), w.work+len(before)
		w.analyseBody(arm)
		w.skipped = w.skipped[:len(w.skipped)-1]
		for _, m := range w.inUse {
			if !slices.Contains(after, m) {
				after = append(after, m)
			}
		}
	}
	w.inUse = after
	w.leave(s)
}

func (w *walk) loop(s *kernel.Stm) {
	var pinned []*memory
	for _, m := range w.inUse {
		if s.Op == kernel.Enclose || m.usedWithin(w.stms[s]) {
			m.pins, pinned = m.pins+1, append(pinned, m)
		}
	}
	if s.Op == kernel.Loop {
		eachArray(s.Bodies[0].Params, w.hold)
	}
	w.release(s.Span)
	for _, body := range s.Bodies {
		w.analyseBody(body)
	}
	for _, m := range pinned {
		m.pins--
	}
	w.leave(s)
}

// leave passes the point after a statement's bodies, at which its results are bound.
func (w *walk) leave(s *kernel.Stm) {
	w.point = w.stms[s].last
	eachArray(s.Pattern, w.hold)
	w.release(source.Span{File: s.Span.File, Start: s.Span.End - 1, End: s.Span.End})
}

// release ends a point: what has no later use on this path is no longer in use.
func (w *walk) release(at source.Span) {
	var frame Frame
	observed := w.observe != nil && at.File != nil
	if observed {
		frame = Frame{Span: at, InUse: blocksIn(w.inUse), Edges: len(w.graph.Edges), NewEdges: len(w.graph.Edges) - w.framed}
		for _, m := range w.inUse {
			frame.holders = append(frame.holders, m.blocks)
		}
	}
	w.work += len(w.inUse) / 8
	w.inUse = slices.DeleteFunc(w.inUse, func(m *memory) bool { return m.pins == 0 && !m.usedAfter(w.point, w.skipped) })
	if observed {
		kept := blocksIn(w.inUse)
		frame.LastUsed = slices.DeleteFunc(slices.Clone(frame.InUse), func(b *kernel.Block) bool {
			_, stays := slices.BinarySearchFunc(kept, b, byPlace)
			return stays
		})
		w.framed = frame.Edges
		w.observe(frame)
	}
}

func byPlace(a, b *kernel.Block) int { return a.Index - b.Index }

func blocksIn(memories []*memory) []*kernel.Block {
	var blocks []*kernel.Block
	for _, m := range memories {
		blocks = append(blocks, m.blocks...)
	}
	slices.SortFunc(blocks, byPlace)
	return slices.Compact(blocks)
}
