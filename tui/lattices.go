package tui

import (
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/hasse"
	"github.com/orcx/orcx/tui/theme"
)

// drawLattices draws the chosen fact's diagram, and as many of its neighbours as fit.
func drawLattices(c canvas.Canvas, facts []explore.Fact, chosen int) {
	diagrams, widths := make([]hasse.Diagram, len(facts)), make([]int, len(facts))
	for i, fact := range facts {
		diagrams[i] = hasse.Diagram{Levels: fact.Analysis.Levels, Marked: fact.Marks}
		if fact.Was != nil {
			diagrams[i].Former = fact.Was.Marks
		}
		widths[i] = max(diagrams[i].Width(), len(fact.Analysis.Name)) + 3
	}
	// They go in pages, so that they stay still as the choice moves.
	first, end, used := 0, 0, 0
	for ; end < len(facts); end++ {
		if used+widths[end] > c.Width() && end > first {
			if end > chosen {
				break
			}
			first, used = end, 0
		}
		used += widths[end]
	}
	x, gap := 0, max(c.Width()-used, 0)/(end-first)
	for i := first; i < end; i++ {
		slot, title := c.Sub(x, 0, widths[i]+gap, c.Height()), canvas.Muted(facts[i].Analysis.Name)
		if i == chosen {
			title = canvas.Span{Text: title.Text, Style: theme.Style{Ink: theme.Accent, Bold: true, Underline: true}}
		}
		slot.Put((slot.Width()-len(title.Text))/2, 0, title)
		_, below := slot.CutTop(min(2, max(slot.Height()-diagrams[i].Height(), 1)))
		diagrams[i].Draw(below)
		x += widths[i] + gap
	}
}
