package tui

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// diffView shows what a step changed, and the conditions that let it.
type diffView struct {
	code, reasons pane
	// unfolded shows the unchanged rows between changes.
	unfolded bool
	// moved asks for the change to be brought to the middle.
	moved bool
}

func (v *diffView) name() string                      { return "Diff" }
func (v *diffView) home() *pane                       { return &v.code }
func (v *diffView) handle(*session, keys.Action) bool { return false }
func (v *diffView) explain(s *session) []canvas.Line  { return s.explainRow() }

func (v *diffView) lacksAnswer(*session, keys.Action) bool { return false }

func (v *diffView) hints() []keys.Hint {
	return []keys.Hint{
		keys.Does("pass", keys.PreviousPass, keys.NextPass), keys.Does("move", keys.Up, keys.Down), keys.Does("why not", keys.WhyNot),
		keys.Does("search", keys.Search), keys.Does("source", keys.Source), keys.Does("pipeline", keys.Pipeline), keys.Does("edit", keys.Edit),
	}
}

func (v *diffView) recentre() { v.moved, v.reasons.Cursor = true, 0 }

// sideBySide is the least width at which two panes of code stand beside each other.
const sideBySide = 84

func halves(c canvas.Canvas) (first, second canvas.Canvas) {
	if c.Width() < sideBySide {
		return c.CutTop(c.Height() / 2)
	}
	return c.CutLeft(c.Width() / 2)
}

func (v *diffView) draw(s *session, c canvas.Canvas) {
	top, bottom := c.CutBottom(min(max(c.Height()/4, 5), 12))
	first, second := halves(s.steps.beside(s, top, 70))
	from, to := s.span()
	titled := func(title string, step int) canvas.Pane {
		return canvas.Pane{Title: title, Note: canvas.Line{canvas.Muted(fmt.Sprint("step ", step))}}
	}
	var before *canvas.Canvas
	if s.source.shown || from == to {
		s.source.draw(s, first)
	} else {
		border := titled("Before", from)
		border.Focused = s.focused() == &v.code
		before = new(first.Pane(border))
	}
	title := "After"
	if from == to {
		title = "IR"
	}
	v.drawRows(s, before, s.frame(second, &v.code, titled(title, to)))
	border, lines := s.reasons(bottom.Width() - 4)
	s.text(bottom, &v.reasons, border, lines)
}

// gaps lists the runs of unchanged rows between changes that take one row each.
func (v *diffView) gaps(s *session) (gaps []ir.Range) {
	const context, shortest = 3, 4
	changes := s.diff.Changes()
	for i := 1; i < len(changes) && !v.unfolded; i++ {
		gap := ir.Range{Start: changes[i-1].End + context, End: changes[i].Start - context}
		if gap.End-gap.Start >= shortest && (s.cursor <= gap.Start || s.cursor >= gap.End) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// shownRow is a row of the diff, wrapped; or a gap, which hides some.
type shownRow struct {
	ir.DiffRow
	hidden        int
	before, after []canvas.Line
}

func (r shownRow) height() int { return max(len(r.before), len(r.after), 1) }

// drawRows fills both sides. before is nil if the source has its place.
func (v *diffView) drawRows(s *session, before *canvas.Canvas, after canvas.Canvas) {
	gaps, count := v.gaps(s), s.diff.Len()
	v.code.Cursor = s.cursor
	for _, gap := range gaps {
		if count -= gap.End - gap.Start - 1; gap.End <= s.cursor {
			v.code.Cursor -= gap.End - gap.Start - 1
		}
	}
	aligned := func(index int) int {
		for _, gap := range gaps {
			if gap.Start < index {
				index += gap.End - gap.Start - 1
			}
		}
		return index
	}
	v.code.pick = func(int) { s.moveTo(aligned(v.code.Cursor)) }
	v.code.enter = func() { s.command(keys.Unfold) }
	if before != nil {
		after = after.Sub(0, 0, after.Width(), min(after.Height(), before.Height()))
	}
	if height := after.Height(); v.moved && (v.code.Cursor < v.code.Top || v.code.Cursor > v.code.Top+height*2/3) {
		v.code.Top = v.code.Cursor - height/3
	}
	v.moved = false
	v.code.Place(after, count)
	var rows []shownRow
	for index := v.code.Top; index < min(v.code.Top+after.Height(), count); index++ {
		row := shownRow{DiffRow: s.diff.Row(aligned(index))}
		if at := slices.IndexFunc(gaps, func(gap ir.Range) bool { return gap.Start == aligned(index) }); at >= 0 {
			row = shownRow{hidden: gaps[at].End - gaps[at].Start}
		}
		rows = append(rows, row)
	}
	v.wrap(s, rows, before, after.Width()-1)
	v.paint(s, rows, before, after)
	after.Scrollbar(v.code.Top, count)
}

// wrap lays the rows out. Those that changed, and the cursor's, may take several lines.
func (v *diffView) wrap(s *session, rows []shownRow, before *canvas.Canvas, width int) {
	var texts []string
	for _, row := range rows {
		for _, side := range [...]*ir.Row{row.Before, row.After} {
			if side != nil {
				texts = append(texts, side.Text)
			}
		}
	}
	indent := margin(texts)
	for i := range rows {
		row, limit := &rows[i], 1
		if row.Changed || v.code.Top+i == v.code.Cursor {
			limit = 3
		}
		side := func(code *ir.Row, sign canvas.Span, words []ir.Range, tint theme.Tint, width int) []canvas.Line {
			if code == nil {
				return nil
			}
			if !row.Changed {
				sign = canvas.Space(2)
			}
			line := s.irLine(dedent(code.Text, indent))
			if row.Changed && (row.Before == nil || row.After == nil) {
				words = []ir.Range{{Start: len(code.Text) - len(code.Code()), End: len(code.Text)}}
			}
			for _, word := range words {
				line = line.Tinted(max(word.Start-indent, 0), max(word.End-indent, 0), tint)
			}
			lead := canvas.Line{s.gutter(code.Span), sign}
			return lead.With(line...).WrapTo(width, lead.Width()+len(code.Text)-len(code.Code())-indent+4, limit)
		}
		row.after = side(row.After, canvas.Bold(theme.Good, "+ "), row.Added, theme.AddedWord, width)
		if before != nil {
			row.before = side(row.Before, canvas.Bold(theme.Bad, "- "), row.Removed, theme.RemovedWord, before.Width()-1)
		} else if row.After == nil {
			row.before = side(row.Before, canvas.Bold(theme.Bad, "- "), nil, theme.NoTint, width)
		}
	}
}

func (v *diffView) paint(s *session, rows []shownRow, before *canvas.Canvas, after canvas.Canvas) {
	y := 0
	for _, row := range rows[:min(v.code.Cursor-v.code.Top+1, len(rows))] {
		y += row.height()
	}
	y = min(after.Height()-y, 0)
	for i, row := range rows {
		side := func(c canvas.Canvas, lines []canvas.Line, tint theme.Tint) {
			if row.hidden > 0 {
				lines = []canvas.Line{{canvas.Muted("     ⋯ " + explore.Counted(row.hidden, "unchanged line"))}}
			}
			for dy, line := range lines {
				if c.Sub(1, 0, c.Width()-1, c.Height()).Line(y+dy, line); row.Changed {
					c.Tint(y+dy, tint)
				}
			}
			if v.code.Top+i == v.code.Cursor {
				c.MarkCursor(y, s.focused() == &v.code)
			}
		}
		if before != nil {
			side(*before, row.before, theme.Removed)
		}
		if before == nil && row.After == nil {
			side(after, row.before, theme.Removed)
		} else {
			side(after, row.after, theme.Added)
		}
		y += row.height()
	}
}
