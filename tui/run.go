package tui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// runView runs the programs on both sides of the diff, and shows the checker's verdict.
type runView struct {
	before, after, verdict pane
	seed                   uint64
	runs                   job[runsOf, [2]explore.Recording]
	// single checks the step on screen, where the history is too long to check unasked.
	single job[runsOf, verify.Verdict]
}

type runsOf struct {
	history  *explore.History
	from, to int
	seed     uint64
}

func (v *runView) name() string { return "Run" }
func (v *runView) home() *pane  { return &v.verdict }

func (v *runView) lacksAnswer(*session, keys.Action) bool { return false }

func (v *runView) hints() []keys.Hint {
	return []keys.Hint{
		keys.Does("pass", keys.PreviousPass, keys.NextPass), keys.Does("another schedule", keys.Toggle),
		keys.Does("pane", keys.NextPane), keys.Does("run from here", keys.Mark),
	}
}

func (v *runView) handle(_ *session, action keys.Action) bool {
	if action == keys.Toggle {
		v.seed++
	}
	return action == keys.Toggle
}

func (v *runView) explain(*session) []canvas.Line {
	return definitions(
		"proved", "every schedule of the new program was explored, and the old one can do the same.",
		"tested", "only some were, or only part of a run that does not end; none went wrong.",
		"inconclusive", "the checker could not compare them, and says why.",
		"refuted", "the new program can do something that no schedule of the old one can.",
	)
}

func (v *runView) draw(s *session, c canvas.Canvas) {
	if !s.isLarge() {
		s.startChecks(1)
	}
	c = s.steps.beside(s, c, 100)
	lines := v.verdictLines(s)
	height := min(len(wrapped(lines, c.Width()-4))+2, c.Height()*3/5)
	runs, verdict := c.CutBottom(max(height, 5))
	if s.history.Input.IsDump() {
		runs.Pane(canvas.Pane{Title: "Run"}).Notice(canvas.Line{canvas.Plain("A dump cannot be run: orcx knows only what its operations use and make. Its merges are checked all the same.")})
	} else {
		v.drawRuns(s, runs)
	}
	s.text(verdict, &v.verdict, canvas.Pane{Title: "Checker", Note: s.checks.progress()}, lines)
}

func (v *runView) verdictLines(s *session) []canvas.Line {
	lines := s.whatIfReport()
	verdict, known := s.checks.verdict(s.step)
	if h, step := s.history, s.step; s.checks == nil && step > 0 {
		verdict, known = v.single.get(s, runsOf{history: h, to: step}, func() (verify.Verdict, error) { return h.CheckStep(step), nil })
	}
	if known {
		step := s.history.Step(s.step)
		lines = append(lines, canvas.Line{canvas.Muted(fmt.Sprintf("step %d, %s  ", s.step, present.Name(step.Rule, step.Form)))}.With(present.Verdict(verdict)...))
		lines = append(lines, present.Witness(verdict.Witness)...)
	}
	if s.checks == nil {
		return append(lines, canvas.Line{canvas.Muted(s.keys.Label(keys.Check) + " checks every step.")})
	}
	return append(lines, canvas.Line{canvas.Muted(present.Totals(s.checks.totals))})
}

func (v *runView) drawRuns(s *session, c canvas.Canvas) {
	h, seed := s.history, v.seed
	from, to := s.span()
	if to == from && !h.Running() {
		to = h.Len()
	}
	runs, ready := v.runs.get(s, runsOf{h, from, to, seed}, func() ([2]explore.Recording, error) {
		return [2]explore.Recording{h.At(from).Record(s.ctx, seed), h.At(to).Record(s.ctx, seed)}, nil
	})
	left, right := c.CutLeft(c.Width() / 2)
	for i, side := range [...]struct {
		canvas.Canvas
		pane  *pane
		title string
		step  int
	}{{left, &v.before, "Before", from}, {right, &v.after, "After", to}} {
		border := canvas.Pane{Title: side.title, Note: canvas.Line{canvas.Muted(fmt.Sprintf("step %d, seed %d", side.step, seed))}}
		if !ready {
			s.pending(side.Canvas, side.pane, border, "running")
			continue
		}
		const summaryHeight = 5
		summary, events := s.frame(side.Canvas, side.pane, border).CutTop(summaryHeight)
		summary.Inset(1, 0).Lines(runSummary(runs[i], runs[0].Counts, max(runs[0].Time, runs[1].Time), summary.Width()-2))
		lines := present.Events(runs[i], events.Width()-1)
		side.pane.area = events.Bounds()
		side.pane.Draw(events, len(lines), s.focused() == side.pane, func(c canvas.Canvas, row int) { c.Line(0, lines[row]) })
	}
}

func runSummary(run explore.Recording, first interp.Counts, longest time.Duration, width int) []canvas.Line {
	count := func(name string, now, was int64) canvas.Line {
		line := canvas.Line{canvas.Muted(fmt.Sprintf("%-8s", name)), canvas.Bold(theme.Plain, fmt.Sprintf("%6d", now))}
		if now < was {
			return line.With(canvas.Text(theme.Good, fmt.Sprintf("  %d fewer", was-now)))
		}
		return line
	}
	end := canvas.Line{canvas.Muted(present.Time(longest))}
	return []canvas.Line{
		count("futures", run.Counts.Futures, first.Futures), count("forces", run.Counts.Forces, first.Forces), count("calls", run.Counts.Calls, first.Calls),
		timeline(run.Events, longest, width-end.Width()-3).With(canvas.Space(1)).With(end...),
	}
}

// timeline marks each event at its virtual time. Where several share a cell, the most visible wins.
func timeline(events []interp.Event, end time.Duration, width int) canvas.Line {
	marks := [...]canvas.Span{
		interp.Published: canvas.Text(theme.Good, "●"), interp.Printed: canvas.Text(theme.Callee, "◆"), interp.Failed: canvas.Text(theme.Bad, "✗"),
		interp.OpaqueCall: canvas.Text(theme.Caution, "◇"), interp.Effect: canvas.Muted("○"),
	}
	line, shown := make(canvas.Line, max(width, 1)), map[int]interp.EventKind{}
	for i := range line {
		line[i] = canvas.Text(theme.Faint, "─")
	}
	for _, e := range events {
		at := int(float64(e.Time) / float64(cmp.Or(end, 1)) * float64(len(line)-1))
		if kind, taken := shown[at]; at < len(line) && (!taken || e.Kind < kind) {
			line[at], shown[at] = marks[e.Kind], e.Kind
		}
	}
	return canvas.Line{canvas.Muted("0 ")}.With(line...)
}
