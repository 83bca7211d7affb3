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

// pipelineEditor switches and reorders the rules. Each change starts a new history at once.
type pipelineEditor struct {
	pane
	pipeline explore.Pipeline
}

func (e *pipelineEditor) hints() []keys.Hint {
	return []keys.Hint{
		keys.Does("on or off", keys.Toggle), keys.Does("reorder", keys.Earlier, keys.Later), keys.Does("compare", keys.Compare),
		keys.Does("reset", keys.Reset), keys.Does("close", keys.Back),
	}
}

func (e *pipelineEditor) handle(s *session, action keys.Action) bool {
	switch action {
	case keys.Toggle, keys.Enter:
		e.use(s, e.pipeline.Toggled(e.Cursor))
	case keys.Earlier, keys.Later:
		other := e.Cursor + map[keys.Action]int{keys.Earlier: -1, keys.Later: 1}[action]
		if swapped, ok := e.pipeline.Swapped(e.Cursor, other); ok {
			e.Cursor = other
			e.use(s, swapped)
		} else {
			s.say("A rule moves only within its phase.")
		}
	case keys.Reset:
		s.resetPipeline()
		e.pipeline = s.history.Pipeline()
	case keys.Compare:
		s.dialog = &comparison{}
	case keys.Pipeline:
		s.dialog = nil
	default:
		return false
	}
	return true
}

func (e *pipelineEditor) use(s *session, pipeline explore.Pipeline) {
	e.pipeline = pipeline
	s.restart(s.history.Input, pipeline.Options())
}

func (s *session) resetPipeline() {
	if len(s.history.WhatIfs) > 0 {
		s.step = s.history.WhatIfs[0].After
		s.show(&s.views.why)
	}
	s.replace(s.first)
}

func (e *pipelineEditor) draw(s *session, c canvas.Canvas) {
	width := min(c.Width(), 116)
	stats := s.history.Stats()
	notes := wrapped([]canvas.Line{
		{canvas.Muted("It runs here because "), canvas.Plain(e.pipeline[e.Cursor].Rule.Reason + ".")},
		{canvas.Plain(explore.Counted(stats.Steps, "step") + ": " + present.Sizes(s.history.Size(0), s.history.Size(stats.Steps)))},
		{canvas.Muted("$ "), canvas.Text(theme.Accent, e.pipeline.CommandLine(s.file.Name))},
	}, width-4)
	box := c.Centre(width, len(e.pipeline)+len(notes)+4)
	box.Clear()
	list, below := box.CutBottom(len(notes) + 2)
	lines := make([]canvas.Line, len(e.pipeline))
	for i, stage := range e.pipeline {
		lines[i] = canvas.Line{canvas.Muted(" [ ] " + stage.Rule.Name)}
		if stage.On {
			lines[i] = canvas.Line{canvas.Text(theme.Good, " [✓] "), canvas.Bold(theme.Plain, stage.Rule.Name)}
		}
		lines[i] = lines[i].Pad(23).With(canvas.Text(theme.Keyword, stage.Rule.Phase.String())).Pad(32)
		if fired := stats.Rules[stage.Rule.Name]; fired > 0 {
			lines[i] = lines[i].With(canvas.Plain(fmt.Sprint("×", fired)))
		}
		lines[i] = lines[i].Pad(39).With(canvas.Muted(stage.Rule.Summary))
	}
	s.list(list, &e.pane, canvas.Pane{Title: "Pipeline"}, lines)
	below.Pane(canvas.Pane{Title: "This pipeline"}).Inset(1, 0).Lines(notes)
}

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
		pending(s.frame(area, &c.pane, canvas.Pane{Title: "Compare"}), "optimizing")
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
