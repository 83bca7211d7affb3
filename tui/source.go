package tui

import (
	"path/filepath"
	"strings"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// sourcePane shows the main file. Its cursor and that of the IR follow each other.
type sourcePane struct {
	pane
	shown bool
}

func (p *sourcePane) draw(s *session, c canvas.Canvas) {
	count, lineOf := s.file.LineCount(), func(row int) int { return row + 1 }
	if strings.HasSuffix(s.file.Text, "\n") {
		count--
	}
	p.Cursor = s.line - 1
	if s.lesson != nil {
		lines := s.lesson.codeLines(count)
		count, lineOf, p.Cursor = len(lines), func(row int) int { return lines[row] }, nearestIndex(lines, s.line)
	}
	p.pick = func(int) { s.goToLine(lineOf(p.Cursor)) }
	inside := s.frame(c, &p.pane, canvas.Pane{Title: "Source", Detail: canvas.Line{canvas.Muted(filepath.Base(s.file.Name))}})
	p.Draw(inside, count, s.focused() == &p.pane, func(c canvas.Canvas, row int) {
		line := s.file.Line(lineOf(row))
		c.Line(0, canvas.Line{s.gutter(line)}.With(s.sourceLine(line.Text())...))
	})
}

// drawLoading shows the start of the file while it is lowered.
func (s *session) drawLoading(c canvas.Canvas) {
	inside := c.Pane(canvas.Pane{Title: "Source", Note: canvas.Line{canvas.Text(theme.Caution, "loading…")}}).Inset(1, 0)
	for y := range min(inside.Height(), s.file.LineCount()) {
		line := s.file.Line(y + 1)
		inside.Line(y, canvas.Line{s.gutter(line)}.With(s.sourceLine(line.Text())...))
	}
}
