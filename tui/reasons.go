package tui

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// reasons says what the diff on screen is, and what allowed it.
func (s *session) reasons(width int) (canvas.Pane, []canvas.Line) {
	from, to := s.span()
	if from == to {
		return canvas.Pane{Title: fmt.Sprint("Step ", to)}, s.welcome()
	}
	if !s.isOneStep() {
		return canvas.Pane{Title: fmt.Sprintf("From step %d to step %d", from, to)}, s.rangeSummary(min(from, to), max(from, to))
	}
	step := s.history.Step(s.step)
	border := canvas.Pane{
		Title:  present.Name(step.Rule, step.Form),
		Detail: canvas.Line{canvas.Muted(present.Place(step.Span)), canvas.Text(theme.Faint, " · ")}.With(s.sourceLine(present.SourceLine(step.Span))...),
		Hint:   s.irLine(step.Form.Pattern),
	}
	if s.history.At(s.step-1).Program.Node(step.At).Via != nil {
		border.Title += " in the prelude"
	}
	lines := fitted(s.history.Conditions(s.step), width)
	if len(lines) == 0 {
		lines = []canvas.Line{{canvas.Plain(step.Rule.Summary)}, {canvas.Muted("This form has no conditions: its pattern is enough.")}}
	}
	if verdict, known := s.checks.verdict(s.step); known {
		lines = append(lines, present.Verdict(verdict))
	}
	return border, lines
}

// fitted puts the evidence of conditions in a column, unless they would then not fit.
func fitted(conditions []explore.Condition, width int) []canvas.Line {
	lines := present.Conditions(conditions)
	if slices.ContainsFunc(lines, func(l canvas.Line) bool { return l.Width() > width }) {
		for i := range lines {
			lines[i] = present.Conditions(conditions[i : i+1])[0]
		}
	}
	return lines
}

func (s *session) welcome() []canvas.Line {
	key := func(action keys.Action) canvas.Span { return canvas.Bold(theme.Accent, s.keys.Label(action)) }
	switch {
	case s.step > 0:
		return []canvas.Line{{canvas.Plain("This step is marked. Go to any other to see all that changes between them.")}}
	case s.history.Len() == 0 && !s.history.Running():
		return []canvas.Line{{canvas.Plain("No rule fires on this program. "), key(keys.WhyView), canvas.Plain(" shows what stops them.")}}
	}
	what := "Lowering is plain: each val and operand is a future, and each use is a force."
	if s.history.Input.IsDump() {
		what = "A dump shows in its own text. The memory rules move and merge the blocks of its kernels."
	}
	return []canvas.Line{{canvas.Plain(what)}, {
		key(keys.NextStep), canvas.Muted(" takes the first step, "), key(keys.LastStep), canvas.Muted(" goes to the result, and "),
		key(keys.WhyNot), canvas.Muted(" asks why the code under the cursor stays."),
	}}
}

func (s *session) rangeSummary(from, to int) []canvas.Line {
	counts, rules := map[string]int{}, []string{}
	for _, pass := range s.history.Passes() {
		if steps := min(pass.Last, to) - max(pass.First-1, from); steps > 0 {
			if counts[pass.Rule.Name] == 0 {
				rules = append(rules, pass.Rule.Name)
			}
			counts[pass.Rule.Name] += steps
		}
	}
	var fired canvas.Line
	for _, rule := range rules {
		fired = fired.With(canvas.Text(theme.Keyword, rule), canvas.Muted(fmt.Sprintf(" ×%d  ", counts[rule])))
	}
	return []canvas.Line{{canvas.Plain(present.Sizes(s.history.Size(from), s.history.Size(to)))}, fired}
}
