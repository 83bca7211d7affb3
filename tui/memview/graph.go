package memview

import (
	"fmt"
	"image"
	"slices"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/diagram"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// Scene is a graph at one step and one statement.
type Scene struct {
	explore.Placement
	Frame  memgraph.Frame
	Picked []*kernel.Block
	// Focus is the block that a matrix keeps in sight.
	Focus *kernel.Block
}

// Graph draws scenes. Its layout changes only with the kernel and the size, so nodes keep their places.
type Graph struct {
	kernel *kernel.Kernel
	size   image.Point
	// layout is nil if the graph is too dense. Its links are the edges, and then the merges that are planned.
	layout     *diagram.Layout
	links      []diagram.Link
	labelWidth int
}

// Draw draws the pane.
func (g *Graph) Draw(c canvas.Canvas, scene Scene) {
	border := canvas.Pane{Title: "Interference", Note: canvas.Line{canvas.Muted(fmt.Sprintf("%d of %s", scene.Frame.Edges, explore.Counted(len(scene.Edges), "edge")))}}
	inside := c.Inset(2, 1)
	if size := inside.Bounds().Size(); g.kernel != scene.Graph.Kernel || g.size != size {
		g.lay(scene, size)
	}
	if g.layout == nil {
		border.Hint = canvas.Line{canvas.Muted("● edge  ○ later  ═ merged")}
		drawMatrix(c.Pane(border).Inset(1, 0), scene)
		return
	}
	c.Pane(border)
	for i, wire := range g.layout.Wires {
		stroke, style, shown := g.stroke(scene, i)
		for cell := 1; shown && cell < len(wire)-1; cell++ {
			inside.Put(wire[cell].X, wire[cell].Y, canvas.Span{Text: wire.Glyph(cell, stroke), Style: style})
		}
	}
	for i, b := range scene.Graph.Kernel.Blocks {
		label := canvas.Line{scene.name(b)}.Fit(g.labelWidth - 2).Pad(g.labelWidth - 2)
		label = canvas.Line{canvas.Space(1)}.With(label...).With(canvas.Space(1))
		for at := range label {
			label[at].Style = scene.style(b)
		}
		inside.Put(g.layout.Labels[i].X, g.layout.Labels[i].Y, label...)
	}
}

func (s Scene) name(b *kernel.Block) canvas.Span {
	return canvas.Plain(present.Letter(s.Unit.Home(b).Local) + " " + b.Name())
}

// style fills the label of a block that is in use.
func (s Scene) style(b *kernel.Block) theme.Style {
	style := theme.Style{Ink: Tag(s.Unit.Home(b)).Ink, Tint: theme.Bar, Bold: true, Underline: slices.Contains(s.Picked, b)}
	if has(s.Frame.InUse, b) {
		style.Tint = theme.Chip
	}
	return style
}

func (g *Graph) lay(scene Scene, size image.Point) {
	blocks := scene.Graph.Kernel.Blocks
	*g = Graph{kernel: scene.Graph.Kernel, size: size}
	longest := 0
	for _, e := range scene.Edges {
		g.links = append(g.links, diagram.Link{A: e.Held.Local, B: e.Written.Local})
	}
	for _, b := range blocks {
		if longest = max(longest, canvas.Width(b.Name())); scene.Best.Host(b) != nil {
			g.links = append(g.links, diagram.Link{A: scene.Best.Host(b).Local, B: b.Local})
		}
	}
	const longestName = 16
	g.labelWidth = min(longest, longestName) + 4
	for _, links := range [...][]diagram.Link{g.links, g.links[:len(scene.Edges)]} {
		if g.layout == nil {
			g.layout = diagram.Lay(len(blocks), g.labelWidth, links, size)
		}
	}
}

func (g *Graph) stroke(scene Scene, link int) (stroke diagram.Stroke, style theme.Style, shown bool) {
	blocks := scene.Graph.Kernel.Blocks
	switch a, b := blocks[g.links[link].A], blocks[g.links[link].B]; {
	case link >= len(scene.Edges):
		return diagram.Stroke{"═", "║", "╔", "╗", "╚", "╝"}, theme.Style{Ink: Tag(a).Ink}, scene.Unit.Home(a) == scene.Unit.Home(b)
	case link >= scene.Frame.Edges:
		return diagram.Stroke{"┄", "┆", "╭", "╮", "╰", "╯"}, theme.Style{Ink: theme.Faint}, true
	case link >= scene.Frame.Edges-scene.Frame.NewEdges:
		return diagram.Stroke{"━", "┃", "┏", "┓", "┗", "┛"}, theme.Style{Ink: theme.Accent, Bold: true}, true
	}
	return diagram.Stroke{"─", "│", "╭", "╮", "╰", "╯"}, theme.Style{}, true
}

// drawMatrix shows the part of the matrix that is round the focus.
func drawMatrix(c canvas.Canvas, scene Scene) {
	blocks := scene.Graph.Kernel.Blocks
	letters := len(present.Letter(len(blocks) - 1))
	labelWidth, pitch := min(20, max(c.Width()-len(blocks)*2, 14)), 2
	if len(blocks)*pitch > c.Width()-labelWidth {
		pitch = 1
	}
	focus := scene.Focus
	if scene.Frame.NewEdges > 0 && len(scene.Picked) == 0 {
		focus = scene.Edges[scene.Frame.Edges-1].Written
	}
	window := func(room int) []*kernel.Block {
		room = min(max(room, 1), len(blocks))
		first := min(max(focus.Local-room/2, 0), len(blocks)-room)
		return blocks[first : first+room]
	}
	columns := window((c.Width() - labelWidth) / pitch)
	for x, b := range columns {
		for y, letter := range fmt.Sprintf("%*s", letters, present.Letter(b.Local)) {
			c.Put(labelWidth+x*pitch, y, canvas.Text(Tag(scene.Unit.Home(b)).Ink, string(letter)))
		}
	}
	for y, a := range window(c.Height() - letters) {
		label := canvas.Span{Text: fmt.Sprintf("%*s %s", letters, present.Letter(a.Local), a.Name()), Style: scene.style(a)}
		c.Put(0, letters+y, canvas.Line{label}.Fit(labelWidth-1)...)
		for x, b := range columns {
			c.Put(labelWidth+x*pitch, letters+y, scene.cell(a, b))
		}
	}
}

func (s Scene) cell(a, b *kernel.Block) canvas.Span {
	switch edge, found := s.EdgeIndex(a, b); {
	case a == b:
		return canvas.Text(theme.Faint, "╲")
	case s.Unit.Home(a) == s.Unit.Home(b):
		return canvas.Bold(Tag(s.Unit.Home(a)).Ink, "═")
	case !found:
		return canvas.Text(theme.Faint, "·")
	case edge >= s.Frame.Edges:
		return canvas.Muted("○")
	case edge >= s.Frame.Edges-s.Frame.NewEdges:
		return canvas.Bold(theme.Accent, "◆")
	}
	return canvas.Plain("●")
}
