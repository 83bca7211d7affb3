package tui

import (
	"fmt"

	"github.com/orcx/orcx/core/explore"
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
