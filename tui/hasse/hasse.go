// Package hasse draws a lattice as a Hasse diagram, with a value marked.
package hasse

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// Diagram is a lattice with its most precise values at the bottom.
type Diagram struct {
	Levels [][]analysis.Point
	// Marked has the labels of the value, and Former those of the value before it.
	Marked, Former []string
}

// widestFan is the most edges of one point that are drawn as strokes; more share a rail.
const widestFan = 3

// Width is the number of columns that Draw needs.
func (d Diagram) Width() int {
	widest := 0
	for _, level := range d.Levels {
		widest = max(widest, widthOf(level))
	}
	return widest
}

// Height is the number of rows that Draw needs.
func (d Diagram) Height() int { return 2*len(d.Levels) - 1 }

// slot is the room for a point: its label, and a mark on each side.
func slot(p analysis.Point) int { return canvas.Width(p.Label) + 2 }

func widthOf(level []analysis.Point) int {
	width := 0
	for _, p := range level {
		width += slot(p)
	}
	return width
}

// centres gives the column of each point. A narrow level spreads out over the widest.
func (d Diagram) centres(level []analysis.Point, middle int) []int {
	gap := (d.Width() - widthOf(level)) / (len(level) + 1)
	x := middle - (widthOf(level)+gap*(len(level)-1))/2
	centres := make([]int, len(level))
	for i, p := range level {
		centres[i] = x + slot(p)/2
		x += slot(p) + gap
	}
	return centres
}

// Draw draws the diagram at the top of a canvas, centred.
func (d Diagram) Draw(c canvas.Canvas) {
	var below []int
	for height, level := range d.Levels {
		y, centres := d.Height()-1-2*height, d.centres(level, c.Width()/2)
		for i, p := range level {
			c.Put(centres[i]-slot(p)/2, y, d.label(p))
		}
		edges := c.Sub(0, y+1, c.Width(), 1)
		switch {
		case len(centres) == 1 && len(below) > widestFan:
			drawRail(edges, below, centres[0], []rune("╭┬╮┴"))
		case len(below) == 1 && len(centres) > widestFan:
			drawRail(edges, centres, below[0], []rune("╰┴╯┬"))
		default:
			drawStrokes(edges, level, centres, below)
		}
		below = centres
	}
}

func (d Diagram) label(p analysis.Point) canvas.Span {
	switch {
	case slices.Contains(d.Marked, p.Label):
		return canvas.Span{Text: "▸" + p.Label + "◂", Style: theme.Style{Ink: theme.Accent, Tint: theme.Chip, Bold: true}}
	case slices.Contains(d.Former, p.Label):
		return canvas.Text(theme.Caution, "("+p.Label+")")
	}
	return canvas.Muted(" " + p.Label + " ")
}

// drawStrokes puts one stroke halfway along each edge; two that meet make a cross.
func drawStrokes(c canvas.Canvas, level []analysis.Point, centres, below []int) {
	type stroke struct {
		x     int
		glyph string
	}
	var strokes []stroke
	for i, p := range level {
		for _, under := range p.Below {
			upper, lower := centres[i], below[under]
			next := stroke{(upper + lower + 1) / 2, "│"}
			switch {
			case upper > lower+1:
				next.glyph = "╱"
			case upper < lower-1:
				next.glyph = "╲"
			}
			if at := slices.IndexFunc(strokes, func(s stroke) bool { return max(s.x-next.x, next.x-s.x) <= 1 }); at >= 0 {
				next = stroke{strokes[at].x, "╳"}
			}
			strokes = append(strokes, next)
			c.Put(next.x, 0, canvas.Text(theme.Faint, next.glyph))
		}
	}
}

// drawRail joins many points to one. The glyphs are the left end, a branch, the right end and the stem.
func drawRail(c canvas.Canvas, branches []int, stem int, glyphs []rune) {
	first, last := branches[0], branches[len(branches)-1]
	rail := []rune(strings.Repeat("─", last-first+1))
	rail[stem-first] = glyphs[3]
	for _, x := range branches {
		if rail[x-first] = glyphs[1]; x == stem {
			rail[x-first] = '┼'
		}
	}
	rail[0], rail[last-first] = glyphs[0], glyphs[2]
	c.Put(first, 0, canvas.Text(theme.Faint, string(rail)))
}
