package tui

import (
	"github.com/orcx/orcx/tui/canvas"
)

// linkedRows are wrapped lines, some of which lead somewhere.
type linkedRows struct {
	lines   []canvas.Line
	targets []func()
}

func (r *linkedRows) add(width int, line canvas.Line, target func()) {
	for _, row := range line.Wrap(width, line.Hang()) {
		r.lines, r.targets = append(r.lines, row), append(r.targets, target)
	}
}

func (r *linkedRows) draw(s *session, c canvas.Canvas, p *pane, border canvas.Pane) {
	p.enter = func() {
		if p.Cursor < len(r.targets) && r.targets[p.Cursor] != nil {
			r.targets[p.Cursor]()
		}
	}
	s.list(c, p, border, r.lines)
}
