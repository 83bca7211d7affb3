// Package canvas is what views draw on: a grid of cells, cut into panes.
//
// Drawing is clipped, so no view can spoil another or make the frame the wrong
// size, and all text passes through one place that measures wide characters and
// spells out control characters.
package canvas

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/orcx/orcx/tui/theme"
)

// Canvas is a rectangle of a frame, with its own origin. Copies draw on the same cells.
type Canvas struct {
	frame *frame
	area  image.Rectangle
}

type frame struct {
	cells []cell
	width int
}

type cell struct {
	// text is "" in a blank cell.
	text  string
	style theme.Style
	// covered marks the cells under a wide character, after its first.
	covered bool
}

// New makes a blank frame.
func New(width, height int) Canvas {
	return Canvas{&frame{make([]cell, width*height), width}, image.Rect(0, 0, width, height)}
}

// Width is the number of columns.
func (c Canvas) Width() int { return c.area.Dx() }

// Height is the number of rows.
func (c Canvas) Height() int { return c.area.Dy() }

// Bounds is where the canvas lies on the screen, for the mouse.
func (c Canvas) Bounds() image.Rectangle { return c.area }

func (c Canvas) row(y int) []cell {
	if y < 0 || y >= c.Height() {
		return nil
	}
	start := (c.area.Min.Y+y)*c.frame.width + c.area.Min.X
	return c.frame.cells[start : start+c.Width()]
}

// Put draws spans from a cell onwards, and returns the column after them. A span
// with no tint keeps the one that is there.
func (c Canvas) Put(x, y int, spans ...Span) int {
	row := c.row(y)
	for _, span := range spans {
		for text := span.Text; text != "" && x < len(row); {
			g := firstGlyph(text)
			text = text[g.size:]
			if g.spelled {
				x = c.Put(x, y, Span{g.text, span.Style})
				continue
			}
			if x >= 0 && x+g.width <= len(row) {
				place(row[x:x+g.width], g.text, span.Style)
			}
			x += g.width
		}
	}
	return x
}

func place(cells []cell, text string, style theme.Style) {
	if style.Tint == theme.NoTint {
		style.Tint = cells[0].style.Tint
	}
	for i := range cells {
		cells[i] = cell{style: style, covered: true}
	}
	cells[0] = cell{text: text, style: style}
}

// Line draws a row, cut with … if it is too long.
func (c Canvas) Line(y int, line Line) { c.Put(0, y, line.Fit(c.Width())...) }

// Lines draws rows from the top.
func (c Canvas) Lines(lines []Line) {
	for y, line := range lines[:min(len(lines), c.Height())] {
		c.Line(y, line)
	}
}

// Right draws a line that ends at the right edge.
func (c Canvas) Right(y int, line Line) { c.Put(c.Width()-line.Width(), y, line...) }

// Notice draws a few lines in the middle, wrapped to fit.
func (c Canvas) Notice(lines ...Line) {
	var rows []Line
	for _, line := range lines {
		rows = append(rows, line.Wrap(min(c.Width(), noticeWidth), 0)...)
	}
	top := max(c.Height()-len(rows), 0) / 2
	for y, row := range rows {
		c.Put(max(c.Width()-row.Width(), 0)/2, top+y, row...)
	}
}

const noticeWidth = 72

// Tint gives a background to the cells of a row that have none.
func (c Canvas) Tint(y int, tint theme.Tint) {
	row := c.row(y)
	for x := range row {
		if row[x].style.Tint == theme.NoTint {
			row[x].style.Tint = tint
		}
	}
}

// Clear blanks the canvas.
func (c Canvas) Clear() {
	for y := range c.Height() {
		clear(c.row(y))
	}
}

// Dim makes everything recede, behind a dialog.
func (c Canvas) Dim() {
	for y := range c.Height() {
		row := c.row(y)
		for x := range row {
			row[x].style = theme.Style{Ink: theme.Faint}
		}
	}
}

// Render is the canvas as the terminal gets it.
func (c Canvas) Render(t *theme.Theme) string {
	var out strings.Builder
	var run []byte
	for y := range c.Height() {
		if y > 0 {
			out.WriteByte('\n')
		}
		row := c.row(y)
		for x := 0; x < len(row); {
			style := row[x].style
			for run = run[:0]; x < len(row) && row[x].style == style; {
				text, width := shown(row[x:], t.ASCII())
				run, x = append(run, text...), x+width
			}
			t.Paint(&out, style, run)
		}
	}
	return out.String()
}

// String is the text alone, without the blanks at the ends of rows.
func (c Canvas) String() string {
	rows := make([]string, c.Height())
	for y := range rows {
		var line strings.Builder
		for row := c.row(y); len(row) > 0; {
			text, width := shown(row, false)
			line.WriteString(text)
			row = row[width:]
		}
		rows[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(rows, "\n")
}

// shown is the first character of a row. A wide one that is partly drawn over is a blank.
func shown(row []cell, ascii bool) (text string, width int) {
	text = row[0].text
	if len(text) == 1 {
		return text, 1
	}
	if text == "" {
		return " ", 1
	}
	width = firstGlyph(text).width
	if width > len(row) || width > 1 && !row[width-1].covered {
		return " ", 1
	}
	if ascii {
		r, _ := utf8.DecodeRuneInString(text)
		text = strings.Repeat(string(theme.Fallback(r)), width)
	}
	return text, width
}
