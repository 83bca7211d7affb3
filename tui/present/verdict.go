package present

import (
	"fmt"
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// Badge is one character for an outcome.
func Badge(o verify.Outcome) canvas.Span {
	return canvas.Bold([...]theme.Ink{theme.Good, theme.Accent, theme.Caution, theme.Bad}[o], [...]string{"✓", "≈", "?", "✗"}[o])
}

// Verdict says the outcome and its grounds.
func Verdict(v verify.Verdict) canvas.Line {
	badge, grounds := Badge(v.Outcome), v.Reason
	switch schedules := explore.Counted(v.Schedules, "schedule"); {
	case v.Outcome == verify.Proved && grounds == "":
		grounds = "every schedule was explored (" + schedules + ", up to order)"
	case v.Outcome == verify.Tested:
		grounds = "nothing went wrong in " + schedules + ", but " + grounds
	}
	return canvas.Line{badge, canvas.Bold(badge.Ink, " "+v.Outcome.String()), canvas.Plain(": " + grounds)}
}

// Event is one thing that a run did.
func Event(e interp.Event) canvas.Line {
	ink := [...]theme.Ink{
		interp.Published: theme.Good, interp.Printed: theme.Callee, interp.Failed: theme.Bad, interp.OpaqueCall: theme.Caution, interp.Effect: theme.Muted,
	}[e.Kind]
	return canvas.Line{
		canvas.Muted(fmt.Sprintf("%8s  ", Time(e.Time))), canvas.Text(ink, fmt.Sprintf("%-8s", e.Kind)), canvas.Plain(strings.TrimSuffix(e.Text, "\n")),
	}
}

// maxEventsShown bounds each list of a witness.
const maxEventsShown = 40

// Witness shows the run that refutes a rewrite.
func Witness(w *verify.Witness) (lines []canvas.Line) {
	if w == nil {
		return nil
	}
	list := func(title string, events []interp.Event) {
		lines = append(lines, canvas.Line{canvas.Bold(theme.Plain, title)})
		for _, e := range events[:min(len(events), maxEventsShown)] {
			lines = append(lines, Event(e).With(canvas.Muted(fmt.Sprintf("   line %d", e.Span.Line()))))
		}
		if len(events) > maxEventsShown {
			lines = append(lines, canvas.Line{canvas.Muted(fmt.Sprintf("          and %d more", len(events)-maxEventsShown))})
		}
	}
	behaviour := func(title string, b verify.Behaviour) {
		list(title, b.Events)
		lines = append(lines, canvas.Line{canvas.Muted("          then it "), canvas.Plain(b.End.String())})
	}
	behaviour("The new program can do this:", w.New)
	behaviour("The nearest that the old one comes:", w.Old)
	if len(w.Schedule) > 0 {
		list("The schedule of the new program:", w.Schedule)
	}
	return lines
}

// Totals counts the verdicts of a history.
func Totals(t verify.Totals) string {
	return fmt.Sprintf("%s: %d proved, %d tested, %d inconclusive, %d refuted", explore.Counted(t.Steps, "step"), t.Proved, t.Tested, t.Inconclusive, t.Refuted)
}

// Events lists what a run did, and how it ended, which is wrapped to a width.
func Events(run explore.Recording, width int) (lines []canvas.Line) {
	for _, e := range run.Events {
		lines = append(lines, Event(e))
	}
	end := []canvas.Line{{canvas.Muted(fmt.Sprintf("%8s  %s", Time(run.Time), run.End))}}
	switch {
	case run.End == interp.Cancelled:
		end = []canvas.Line{{canvas.Text(theme.Caution, fmt.Sprintf("It goes on; only the first %d events are shown.", explore.MaxRecorded))}}
	case run.Err != nil:
		end = []canvas.Line{{canvas.Text(theme.Caution, run.Err.Error())}}
	}
	for _, wait := range run.Blocked {
		end = append(end, canvas.Line{canvas.Muted(fmt.Sprintf("          line %d waits on %s", wait.Span.Line(), wait.What))})
	}
	for _, line := range end {
		lines = append(lines, line.Wrap(width, 0)...)
	}
	return lines
}

// Run is Events after a line of counts.
func Run(run explore.Recording) []canvas.Line {
	const width = 72
	counts := fmt.Sprintf("futures %d, forces %d, calls %d", run.Counts.Futures, run.Counts.Forces, run.Counts.Calls)
	return append([]canvas.Line{{canvas.Bold(theme.Plain, counts)}}, Events(run, width)...)
}
