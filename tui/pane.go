package tui

import (
	"cmp"
	"image"
	"slices"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
)

// pane is a list that can have the focus. A view sets its functions as it draws it.
type pane struct {
	canvas.List
	area image.Rectangle
	// pick hears that the cursor has moved, up if the direction is negative.
	pick  func(direction int)
	enter func()
}

func (p *pane) move(rows int) {
	if p.Move(rows); p.pick != nil && rows != 0 {
		p.pick(cmp.Compare(rows, 0))
	}
}

// frame draws the border of a pane, lets the keys and the mouse reach it, and gives its inside.
func (s *session) frame(c canvas.Canvas, p *pane, border canvas.Pane) canvas.Canvas {
	s.panes = append(s.panes, p)
	border.Focused = s.focused() == p
	inside := c.Pane(border)
	p.area = inside.Bounds()
	return inside
}

// focused is the pane that keys move in. A dialog has one pane.
func (s *session) focused() *pane {
	if s.dialog != nil && len(s.panes) > 0 {
		return s.panes[len(s.panes)-1]
	}
	return s.focus
}

// list fills a pane with lines, and a cursor.
func (s *session) list(c canvas.Canvas, p *pane, border canvas.Pane, lines []canvas.Line) {
	p.Draw(s.frame(c, p, border), len(lines), s.focused() == p, func(row canvas.Canvas, i int) { row.Line(0, lines[i]) })
}

// text fills a pane with wrapped lines that scroll. Its cursor is the first line in sight.
func (s *session) text(c canvas.Canvas, p *pane, border canvas.Pane, lines []canvas.Line) {
	inside := s.frame(c, p, border)
	rows := wrapped(lines, inside.Width()-2)
	p.Place(inside, max(len(rows)-inside.Height(), 0)+1)
	inside.Inset(1, 0).Lines(rows[min(p.Cursor, len(rows)):])
	inside.Scrollbar(p.Cursor, len(rows))
}

func wrapped(lines []canvas.Line, width int) (rows []canvas.Line) {
	for _, line := range lines {
		rows = append(rows, line.Wrap(width, line.Hang())...)
	}
	return rows
}

func (s *session) paneAt(at image.Point) *pane {
	for _, p := range s.panes {
		if at.In(p.area) {
			return p
		}
	}
	return nil
}

// navigate deals with the keys that mean the same in every pane.
func (s *session) navigate(action keys.Action) bool {
	p := s.focused()
	at := slices.Index(s.panes, p)
	switch rows := action.Rows(p.Page()); {
	case at < 0:
		return false
	case rows != 0:
		p.move(rows)
	case action == keys.NextPane:
		s.focus = s.panes[(at+1)%len(s.panes)]
	case action == keys.PreviousPane:
		s.focus = s.panes[(at+len(s.panes)-1)%len(s.panes)]
	case action == keys.Enter && p.enter != nil:
		p.enter()
	default:
		return false
	}
	return true
}
