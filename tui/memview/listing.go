// Package memview draws the parts of the Memory view: live ranges beside a
// kernel's code, and its interference graph as wires or as a matrix.
package memview

import (
	"cmp"
	"slices"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// Tag is a block's letter, in its colour.
func Tag(b *kernel.Block) canvas.Span {
	return canvas.Bold(theme.Series(b.Local), present.Letter(b.Local))
}

// Listing is a kernel as it was written, with the state of analyseStm at each row.
type Listing struct {
	Rows []kernel.Row
	// frames are in the order of the text, and frameOf has the latest at each row, or -1.
	frames  []memgraph.Frame
	frameOf []int
}

// NewListing lists a kernel.
func NewListing(k explore.Placement) *Listing {
	whole := k.Graph.Kernel.Stm.Span
	l := &Listing{frames: slices.SortedStableFunc(slices.Values(k.Frames), func(a, b memgraph.Frame) int { return cmp.Compare(a.Span.Start, b.Span.Start) })}
	l.Rows = slices.DeleteFunc((&kernel.Unit{Code: k.Unit.Code}).Rows(), func(row kernel.Row) bool {
		return row.Span.End <= whole.Start || row.Span.Start >= whole.End
	})
	// In Orc, the first row of a kernel around this one spans all of that.
	for len(l.Rows) > 1 && l.Rows[1].Span.Start <= whole.Start {
		l.Rows = l.Rows[1:]
	}
	frame := -1
	for i := range l.Rows {
		for frame+1 < len(l.frames) && (i+1 == len(l.Rows) || l.frames[frame+1].Span.Start < l.Rows[i+1].Span.Start) {
			frame++
		}
		l.frameOf = append(l.frameOf, frame)
	}
	return l
}

// FrameAt is the state at a row.
func (l *Listing) FrameAt(row int) memgraph.Frame {
	if frame := l.frameOf[min(row, len(l.Rows)-1)]; frame >= 0 {
		return l.frames[frame]
	}
	return memgraph.Frame{}
}

// RowAt is the first row that is not above a source line.
func (l *Listing) RowAt(line int) int {
	row, _ := slices.BinarySearchFunc(l.Rows, line, func(r kernel.Row, line int) int { return r.Span.Line() - line })
	return min(row, len(l.Rows)-1)
}

// Busiest is the first row with the most blocks in use.
func (l *Listing) Busiest() (best int) {
	for row := range l.Rows {
		if len(l.FrameAt(row).InUse) > len(l.FrameAt(best).InUse) {
			best = row
		}
	}
	return best
}

// Bars are the live ranges of some blocks, one to a column.
type Bars struct {
	listing *Listing
	unit    *kernel.Unit
	blocks  []*kernel.Block
	pitch   int
}

// Bars chooses the columns for some rows: all blocks if they fit a width, or else those that are live there.
func (l *Listing) Bars(k explore.Placement, top, end, width int) Bars {
	all := k.Graph.Kernel.Blocks
	b := Bars{l, k.Unit, all, len(present.Letter(len(all)-1)) + 1}
	if len(all)*b.pitch > width {
		b.blocks = nil
		for row := top; row < end; row++ {
			b.blocks = append(b.blocks, l.FrameAt(row).InUse...)
		}
		slices.SortFunc(b.blocks, byPlace)
		b.blocks = slices.Compact(b.blocks)
		if len(b.blocks) > 0 {
			b.pitch = len(present.Letter(b.blocks[len(b.blocks)-1].Local)) + 1
		}
		b.blocks = b.blocks[:min(len(b.blocks), width/b.pitch)]
	}
	return b
}

func byPlace(a, b *kernel.Block) int { return a.Local - b.Local }

func has(sorted []*kernel.Block, b *kernel.Block) bool {
	_, found := slices.BinarySearchFunc(sorted, b, byPlace)
	return found
}

// Heading has the letter of each column's block.
func (b Bars) Heading() canvas.Line {
	return b.columns(func(block *kernel.Block) string { return present.Letter(block.Local) })
}

func (b Bars) columns(cell func(*kernel.Block) string) (line canvas.Line) {
	for i, block := range b.blocks {
		line = line.With(canvas.Bold(Tag(b.unit.Home(block)).Ink, cell(block))).Pad((i + 1) * b.pitch)
	}
	return line
}

// Row has a piece of each bar. A statement that takes several rows starts and ends ranges on its first.
func (b Bars) Row(row int) canvas.Line {
	now, before := b.listing.FrameAt(row), memgraph.Frame{}
	if row > 0 {
		before = b.listing.FrameAt(row - 1)
	}
	continues := row > 0 && b.listing.frameOf[row] == b.listing.frameOf[row-1]
	return b.columns(func(block *kernel.Block) string {
		above := has(before.InUse, block) && !has(before.LastUsed, block)
		switch ends := has(now.LastUsed, block); {
		case !has(now.InUse, block) || continues && ends:
			return ""
		case above && ends:
			return "┻"
		case above:
			return "┃"
		case ends:
			return "■"
		}
		return "┳"
	})
}
