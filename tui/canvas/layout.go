package canvas

import (
	"image"
	"strings"

	"github.com/orcx/orcx/tui/theme"
)

// Sub is the part of the canvas that lies in a rectangle.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	corner := c.area.Min.Add(image.Pt(x, y))
	area := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(max(width, 0), max(height, 0)))}
	return Canvas{c.frame, area.Intersect(c.area)}
}

// CutLeft splits the canvas after some columns.
func (c Canvas) CutLeft(width int) (left, right Canvas) {
	return c.Sub(0, 0, width, c.Height()), c.Sub(width, 0, c.Width()-width, c.Height())
}

// CutRight splits the canvas before its last columns.
func (c Canvas) CutRight(width int) (left, right Canvas) { return c.CutLeft(c.Width() - width) }

// CutTop splits the canvas after some rows.
func (c Canvas) CutTop(height int) (top, bottom Canvas) {
	return c.Sub(0, 0, c.Width(), height), c.Sub(0, height, c.Width(), c.Height()-height)
}

// CutBottom splits the canvas before its last rows.
func (c Canvas) CutBottom(height int) (top, bottom Canvas) { return c.CutTop(c.Height() - height) }

// Inset is the canvas without a margin.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.Width()-2*x, c.Height()-2*y) }

// Centre is a rectangle in the middle, no larger than the canvas.
func (c Canvas) Centre(width, height int) Canvas {
	return c.Sub((c.Width()-width)/2, (c.Height()-height)/2, width, height)
}

// Pane is a border with a title.
type Pane struct {
	Title string
	// Detail follows the title. Note is at the top right, Hint at the bottom right.
	Detail, Note, Hint Line
	// Focused panes have a heavy border.
	Focused bool
}

// Pane draws a border round the canvas, and returns what is inside it.
func (c Canvas) Pane(p Pane) Canvas {
	glyphs, border, title := strings.Split("╭╮╰╯─│", ""), theme.Faint, theme.Plain
	if p.Focused {
		glyphs, border, title = strings.Split("┏┓┗┛━┃", ""), theme.Accent, theme.Accent
	}
	width, bottom := c.Width(), c.Height()-1
	rule := strings.Repeat(glyphs[4], max(width-2, 0))
	c.Put(0, 0, Text(border, glyphs[0]+rule+glyphs[1]))
	c.Put(0, bottom, Text(border, glyphs[2]+rule+glyphs[3]))
	for y := 1; y < bottom; y++ {
		c.Put(0, y, Text(border, glyphs[5]))
		c.Put(width-1, y, Text(border, glyphs[5]))
	}
	heading := Line{Bold(title, p.Title)}
	if len(p.Detail) > 0 {
		heading = heading.With(Text(theme.Faint, " · ")).With(p.Detail...)
	}
	edges := c.Inset(1, 0)
	used := edges.Put(0, 0, spaced(heading.Fit(width-4))...)
	if len(p.Note) > 0 && used+p.Note.Width()+5 < width {
		edges.Sub(0, 0, width-3, 1).Right(0, spaced(p.Note))
	}
	if len(p.Hint) > 0 {
		edges.Sub(0, bottom, width-3, 1).Right(0, spaced(p.Hint.Fit(width-6)))
	}
	return c.Inset(1, 1)
}

func spaced(line Line) Line { return Line{Space(1)}.With(line...).With(Space(1)) }

// Scrollbar marks, on the right border of the pane that the canvas is inside,
// which of some rows are on screen.
func (c Canvas) Scrollbar(top, total int) {
	height := c.Height()
	if total <= height || height == 0 || c.area.Max.X >= c.frame.width {
		return
	}
	border := Canvas{c.frame, image.Rect(c.area.Max.X, c.area.Min.Y, c.area.Max.X+1, c.area.Max.Y)}
	size := max(height*height/total, 1)
	start := min(top, total-height) * (height - size) / (total - height)
	for y := range size {
		border.Put(0, start+y, Text(theme.Muted, "▐"))
	}
}
