package tui

import (
	"slices"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// help explains what was under the cursor, and lists the keys.
type help struct {
	pane
	term []canvas.Line
}

func (h *help) hints() []keys.Hint {
	return []keys.Hint{keys.Does("scroll", keys.Up, keys.Down), keys.Does("close", keys.Back)}
}

func (h *help) handle(s *session, action keys.Action) bool {
	if action == keys.Help {
		s.dialog = nil
	}
	return action == keys.Help
}

func (h *help) draw(s *session, c canvas.Canvas) {
	const columnWidth, keyWidth = 38, 10
	count := min(max((c.Width()-4)/columnWidth, 1), 3)
	columns := make([][]canvas.Line, count)
	for _, group := range s.keys {
		column := &columns[slices.IndexFunc(columns, func(lines []canvas.Line) bool {
			return !slices.ContainsFunc(columns, func(other []canvas.Line) bool { return len(other) < len(lines) })
		})]
		*column = append(*column, nil, canvas.Line{canvas.Bold(theme.Keyword, group.Title)})
		for _, b := range group.Bindings {
			label := b.Help().Key
			if canvas.Width(label) >= keyWidth {
				label = s.keys.Label(b.Action)
			}
			*column = append(*column, canvas.Line{canvas.Bold(theme.Accent, label)}.Pad(keyWidth).With(canvas.Plain(b.Help().Desc)))
		}
	}
	width := min(c.Width(), count*columnWidth+4)
	lines := wrapped(h.term, width-4)
	for y := range len(slices.MaxFunc(columns, func(a, b []canvas.Line) int { return len(a) - len(b) })) {
		var line canvas.Line
		for i, column := range columns {
			if y < len(column) {
				line = line.Pad(i * columnWidth).With(column[y].Fit(columnWidth)...)
			}
		}
		lines = append(lines, line)
	}
	box := c.Centre(width, len(lines)+2)
	box.Clear()
	s.text(box, &h.pane, canvas.Pane{Title: "Help"}, lines)
}
