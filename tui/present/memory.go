package present

import (
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// Names lists the names of blocks.
func Names(blocks []*kernel.Block) []string {
	names := make([]string, len(blocks))
	for i, b := range blocks {
		names[i] = b.Name()
	}
	return names
}

// Letter names the nth colour: A to Z, then AA.
func Letter(n int) string {
	const letters = 26
	if n < letters {
		return string(rune('A' + n))
	}
	return Letter(n/letters-1) + Letter(n%letters)
}

// Merges has a line for each allocation that is left.
func Merges(p explore.Placement) []canvas.Line {
	lines := make([]canvas.Line, len(p.Merges))
	for i, m := range p.Merges {
		colour := m.Blocks[0].Local
		lines[i] = canvas.Line{
			canvas.Bold(theme.Series(colour), Letter(colour)+" "), canvas.Plain(strings.Join(Names(m.Blocks), " + ")),
			canvas.Muted("  " + m.Size.String() + " B"),
		}
	}
	return lines
}

// Savings sums up what the merges have done.
func Savings(p explore.Placement) []canvas.Line {
	ink := theme.Caution
	if p.Optimal() {
		ink = theme.Good
	}
	return []canvas.Line{
		{canvas.Muted("blocks "), canvas.Bold(theme.Plain, Change(p.Before.Blocks, p.Now.Blocks))},
		{canvas.Muted("total  "), canvas.Bold(theme.Plain, Change(p.Before.Total.String(), p.Now.Total.String())+" B"), canvas.Muted(" " + p.Per())},
		{canvas.Muted("peak   "), canvas.Plain(Change(p.Before.Peak.String(), p.Now.Peak.String()) + " B"), canvas.Muted(" live, " + p.Per())},
		{canvas.Text(ink, p.Bound())},
	}
}
