package tui

import (
	"fmt"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// life lists the steps that do something to one variable.
type life struct {
	pane
	variable *ir.Var
	events   job[*explore.History, []explore.Event]
}

func (l *life) handle(*session, keys.Action) bool { return false }

func (l *life) hints() []keys.Hint {
	return []keys.Hint{keys.Does("move", keys.Up, keys.Down), keys.Does("step through these", keys.Enter), keys.Does("close", keys.Back)}
}

func (l *life) draw(s *session, c canvas.Canvas) {
	h := s.history
	events, ready := l.events.get(s, h, func() ([]explore.Event, error) {
		<-h.Done()
		return h.Life(l.variable), nil
	})
	box := c.Centre(min(c.Width(), 76), max(len(events), 3)+2)
	box.Clear()
	border := canvas.Pane{Title: "The life of " + l.variable.Name}
	switch {
	case !ready:
		s.pending(box, &l.pane, border, "looking")
	case len(events) == 0:
		s.frame(box, &l.pane, border).Notice(canvas.Line{canvas.Plain("No step touches it.")})
	default:
		l.enter = func() {
			s.dialog, s.steps.filter = nil, &stepFilter{text: l.variable.Name}
			for _, e := range events {
				s.steps.filter.steps = append(s.steps.filter.steps, e.Step)
			}
			s.goTo(events[l.Cursor].Step)
		}
		l.Draw(s.frame(box, &l.pane, border), len(events), true, func(c canvas.Canvas, i int) {
			step := h.Step(events[i].Step)
			c.Line(0, canvas.Line{canvas.Muted(fmt.Sprintf(" step %-5d ", step.Number)), canvas.Text(theme.Keyword, present.Name(step.Rule, step.Form))}.
				Pad(38).With(canvas.Plain(events[i].Text)))
		})
	}
}
