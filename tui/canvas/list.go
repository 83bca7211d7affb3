package canvas

import (
	"image"

	"github.com/orcx/orcx/tui/theme"
)

// List is a cursor in rows that scroll. It remembers where it was last drawn.
type List struct {
	Cursor, Top int

	count int
	area  image.Rectangle
}

// scrollMargin is how many rows stay in sight beyond the cursor.
const scrollMargin = 2

// Draw calls row for each row that is on screen, with a canvas of that one row.
// The cursor is marked in a first column of its own.
func (l *List) Draw(c Canvas, count int, focused bool, row func(c Canvas, index int)) {
	l.Place(c, count)
	for y := range min(c.Height(), count-l.Top) {
		row(c.Sub(1, y, c.Width()-1, 1), l.Top+y)
	}
	if count > 0 {
		c.MarkCursor(l.Cursor-l.Top, focused)
	}
	c.Scrollbar(l.Top, count)
}

// Place scrolls so that the cursor is in sight on a canvas.
func (l *List) Place(c Canvas, count int) {
	l.count, l.area = count, c.Bounds()
	l.Move(0)
	margin := min(scrollMargin, (c.Height()-1)/2)
	l.Top = min(max(l.Top, l.Cursor+margin+1-c.Height()), l.Cursor-margin)
	l.Top = max(min(l.Top, count-c.Height()), 0)
}

// MarkCursor marks a row as the cursor's, in its first column and by a tint.
func (c Canvas) MarkCursor(y int, focused bool) {
	if focused {
		c.Put(0, y, Bold(theme.Accent, "▸"))
		c.Tint(y, theme.Cursor)
		return
	}
	c.Put(0, y, Muted("▸"))
	c.Tint(y, theme.Bar)
}

// Move moves the cursor by some rows, within those last drawn.
func (l *List) Move(rows int) { l.Cursor = max(min(l.Cursor+rows, l.count-1), 0) }

// Page is the number of rows on screen.
func (l *List) Page() int { return l.area.Dy() }

// Contains reports whether a place on the screen is in the list.
func (l *List) Contains(at image.Point) bool { return at.In(l.area) }

// Click puts the cursor on the row at a place on the screen, if there is one.
func (l *List) Click(at image.Point) bool {
	index := l.Top + at.Y - l.area.Min.Y
	if !l.Contains(at) || index >= l.count {
		return false
	}
	l.Cursor = index
	return true
}
