package tui

import (
	"fmt"
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// comparison shows the first history beside the present one, from the step at which they part.
type comparison struct {
	pane
	parting job[*explore.History, int]
}

func (c *comparison) hints() []keys.Hint {
	return []keys.Hint{keys.Does("step", keys.Up, keys.Down), keys.Does("go there", keys.Enter), keys.Does("pipeline", keys.Pipeline), keys.Does("close", keys.Back)}
}

func (c *comparison) handle(s *session, action keys.Action) bool {
	if action == keys.Pipeline {
		s.dialog = s.dialogFor(action)
	}
	return action == keys.Pipeline
}

func (c *comparison) draw(s *session, area canvas.Canvas) {
	area.Clear()
	histories := [...]*explore.History{s.first, s.history}
	from, ready := c.parting.get(s, s.history, func() (int, error) {
		<-histories[0].Done()
		<-histories[1].Done()
		if step, differ := explore.Parting(histories[0], histories[1]); differ {
			return step, nil
		}
		return 0, nil
	})
	if !ready {
		s.pending(area, &c.pane, canvas.Pane{Title: "Compare"}, "optimizing")
		return
	}
	if from == 0 {
		s.frame(area, &c.pane, canvas.Pane{Title: "Compare"}).Notice(canvas.Line{canvas.Plain(
			fmt.Sprintf("This history has the same steps as the first. %s changes the pipeline.", s.keys.Label(keys.Pipeline)))})
		return
	}
	c.enter = func() {
		s.dialog = nil
		s.goTo(from + c.Cursor)
	}
	steps, diffs := area.CutTop(area.Height() * 2 / 5)
	inside := s.frame(steps, &c.pane, canvas.Pane{Title: "Compare", Detail: canvas.Line{canvas.Plain(fmt.Sprint("they part at step ", from))}})
	c.Draw(inside, max(histories[0].Len(), histories[1].Len())-from+1, true, func(row canvas.Canvas, i int) {
		for side, h := range histories {
			if from+i <= h.Len() {
				step := h.Step(from + i)
				row.Sub(side*area.Width()/2, 0, area.Width()/2-2, 1).Line(0, canvas.Line{
					canvas.Plain(fmt.Sprintf("%3d ", step.Number)), canvas.Text(theme.Keyword, present.Name(step.Rule, step.Form)),
					canvas.Muted(fmt.Sprintf(" line %d ", step.Span.Line())), canvas.Plain(step.Subject),
				})
			}
		}
	})
	for side, h := range histories {
		end := h.Size(h.Len())
		diffs.Sub(side*area.Width()/2, 0, area.Width()/2, diffs.Height()).Pane(canvas.Pane{
			Title: [...]string{"First pipeline", "This one"}[side],
			Hint:  canvas.Line{canvas.Muted(fmt.Sprintf("ends with %s, %s", explore.Counted(end.Futures, "future"), explore.Counted(end.Forces, "force")))},
		}).Inset(1, 0).Lines(s.shortDiff(h, from+c.Cursor))
	}
}

func (s *session) shortDiff(h *explore.History, step int) (lines []canvas.Line) {
	if step > h.Len() {
		return []canvas.Line{{canvas.Muted(fmt.Sprintf("It has ended, after step %d.", h.Len()))}}
	}
	before, after := ir.Texts(h.Hunks(step))
	for i, text := range [...]string{before, after} {
		for line := range strings.Lines(text) {
			sign := [...]canvas.Span{canvas.Bold(theme.Bad, "- "), canvas.Bold(theme.Good, "+ ")}[i]
			lines = append(lines, canvas.Line{sign}.With(s.irLine(strings.TrimSuffix(line, "\n"))...))
		}
	}
	return lines
}
