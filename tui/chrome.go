package tui

import (
	"fmt"
	"image"
	"path/filepath"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

func (m *model) drawHeader(c canvas.Canvas) {
	defer c.Tint(0, theme.Bar)
	m.tabs = nil
	x := c.Put(1, 0, canvas.Bold(theme.Accent, "orcx"))
	if m.file == nil {
		c.Put(x+2, 0, canvas.Muted("compiler optimization, one rewrite at a time"))
		return
	}
	views, summaries := m.views.all(), m.summaries()
	tab := func(i int, short bool) canvas.Line {
		switch number := fmt.Sprint(i + 1); {
		case views[i] == m.view:
			return canvas.Line{canvas.Chip(theme.Accent, number+" "+views[i].name())}
		case short:
			return canvas.Line{canvas.Text(theme.Accent, " "+number+" ")}
		default:
			return canvas.Line{canvas.Text(theme.Accent, " "+number), canvas.Muted(" " + views[i].name() + " ")}
		}
	}
	const tabsWidth, shortTabsWidth, shortestName = 41, 22, 8
	room := c.Width() - x - summaries[0].Width() - 6
	short := room < tabsWidth+shortestName
	room -= map[bool]int{false: tabsWidth, true: shortTabsWidth}[short]
	x = c.Put(x+2, 0, canvas.Line{canvas.Bold(theme.Plain, filepath.Base(m.file.Name))}.Fit(room)...) + 2
	for i := range views {
		end := c.Put(x, 0, tab(i, short)...)
		m.tabs, x = append(m.tabs, image.Rect(x, 0, end, 1)), end
	}
	right := summaries[0]
	for _, more := range summaries[1:] {
		if x+right.Width()+more.Width()+3 <= c.Width() {
			right = right.With(more...)
		}
	}
	c.Right(0, right.With(canvas.Space(1)))
}

// summaries has what the header says at its right, the most needed first.
func (s *session) summaries() []canvas.Line {
	if s.history == nil {
		return []canvas.Line{{canvas.Muted("loading…")}}
	}
	var where canvas.Line
	if len(s.history.WhatIfs) > 0 {
		where = canvas.Line{canvas.Chip(theme.Caution, "WHAT IF"), canvas.Space(1)}
	}
	where = where.With(canvas.Bold(theme.Plain, fmt.Sprintf("step %d/%d", s.step, s.history.Len())))
	if s.history.Running() {
		return []canvas.Line{where.With(canvas.Text(theme.Caution, "…")), {canvas.Text(theme.Caution, " optimizing")}}
	}
	count := func(name string, first, now int) canvas.Line {
		if s.step == 0 {
			return canvas.Line{canvas.Muted("   " + name + " "), canvas.Plain(fmt.Sprint(first))}
		}
		return canvas.Line{canvas.Muted("   " + name + " "), canvas.Plain(present.Change(first, now))}
	}
	first, now := s.history.Size(0), s.history.Size(s.step)
	if s.history.Input.IsDump() {
		return []canvas.Line{where, count("blocks", s.history.Input.Allocs(), s.state().Allocs())}
	}
	return []canvas.Line{where, count("futures", first.Futures, now.Futures), count("forces", first.Forces, now.Forces), count("nodes", first.Nodes, now.Nodes)}
}

func (s *session) drawFooter(c canvas.Canvas) {
	c = c.Inset(1, 0)
	switch {
	case s.prompt != nil:
		s.prompt.draw(c)
	case s.status != nil:
		c.Line(0, s.status)
	case s.dialog != nil:
		s.drawHints(c, s.dialog.hints(), keys.Does("quit", keys.Quit))
	case s.history == nil:
		s.drawHints(c, nil, keys.Does("quit", keys.Quit))
	case s.moving != "":
		c.Line(0, canvas.Line{canvas.Text(theme.Caution, s.moving+"…")})
	case s.history.Err() != nil:
		c.Line(0, canvas.Line{canvas.Bold(theme.Bad, "✗ "+s.history.Err().Error()), canvas.Muted("; the steps before it stand")})
	default:
		hints := append([]keys.Hint{keys.Does("step", keys.PreviousStep, keys.NextStep)}, s.view.hints()...)
		if len(s.history.WhatIfs) > 0 {
			hints = append([]keys.Hint{keys.Does("end what-if", keys.Reset)}, hints...)
		}
		s.drawHints(c, hints, keys.Does("help", keys.Help), keys.Does("quit", keys.Quit))
	}
}

// drawHints shows as many hints as fit, and then those that always show.
func (s *session) drawHints(c canvas.Canvas, hints []keys.Hint, always ...keys.Hint) {
	spell := func(h keys.Hint) canvas.Line {
		return canvas.Line{canvas.Bold(theme.Accent, s.keys.Label(h.Actions...)), canvas.Muted(" " + h.Text + "   ")}
	}
	var line, end canvas.Line
	for _, h := range always {
		end = end.With(spell(h)...)
	}
	for _, h := range hints {
		if line.Width()+spell(h).Width()+end.Width()-3 <= c.Width() {
			line = line.With(spell(h)...)
		}
	}
	c.Put(0, 0, line.With(end...)...)
}
