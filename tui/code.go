package tui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// longestRow is the most bytes of a row that are coloured and shown.
const longestRow = 600

// styled colours a line of code, and marks what is being searched for.
func (s *session) styled(language highlight.Language, text string) canvas.Line {
	if len(text) > longestRow {
		text = strings.ToValidUTF8(text[:longestRow], "") + "…"
	}
	line := s.highlighter.Line(language, text)
	for _, start := range matches(text, s.search) {
		line = line.Tinted(start, start+len(s.search), theme.Match)
	}
	return line
}

func (s *session) irLine(text string) canvas.Line {
	language := present.IRLanguage(s.history.Input)
	return s.styled(language, text)
}

func (s *session) sourceLine(text string) canvas.Line {
	return s.styled(present.LanguageOf(s.file), text)
}

// gutter gives the line of the main file that a span starts on, in a column.
func (s *session) gutter(at source.Span) canvas.Span {
	width := len(strconv.Itoa(s.file.LineCount()))
	if at.File != s.file {
		return canvas.Space(max(width, 2) + 1)
	}
	return canvas.Text(theme.Faint, fmt.Sprintf("%*d ", max(width, 2), at.Line()))
}

// margin is the indentation that some rows have in common, unless that is little.
func margin(texts []string) int {
	const kept = 6
	least := longestRow
	for _, text := range texts {
		if code := strings.TrimLeft(text, " "); code != "" {
			least = min(least, len(text)-len(code))
		}
	}
	if least <= kept {
		return 0
	}
	return least
}

func dedent(text string, margin int) string { return text[min(margin, len(text)):] }

// drawCode shows the program on screen, with the shared cursor. beside gives what goes at the right of some rows.
func (s *session) drawCode(c canvas.Canvas, p *pane, border canvas.Pane, beside func(top int, rows []ir.Row) []canvas.Line) {
	if s.source.shown {
		var left canvas.Canvas
		left, c = c.CutLeft(c.Width() * 2 / 5)
		s.source.draw(s, left)
	}
	inside := s.frame(c, p, border)
	p.Cursor, p.pick = s.row(), func(int) { s.moveToRow(p.Cursor) }
	p.Place(inside, s.diff.After.Len())
	var rows []ir.Row
	var texts []string
	for i := p.Top; i < min(p.Top+inside.Height(), s.diff.After.Len()); i++ {
		rows = append(rows, s.diff.After.Row(i))
		texts = append(texts, rows[i-p.Top].Text)
	}
	notes, column, indent := beside(p.Top, rows), 0, margin(texts)
	for _, note := range notes {
		column = max(column, note.Width()+1)
	}
	p.Draw(inside, s.diff.After.Len(), s.focused() == p, func(c canvas.Canvas, i int) {
		code, note := c.CutRight(min(column, c.Width()/2))
		row := rows[i-p.Top]
		code.Line(0, canvas.Line{s.gutter(row.Span)}.With(s.irLine(dedent(row.Text, indent))...))
		if notes != nil {
			note.Put(1, 0, notes[i-p.Top].Fit(note.Width()-1)...)
		}
	})
}
