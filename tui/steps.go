package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// stepList has a row for the input, a heading for each pass, and a row for each step.
type stepList struct {
	pane
	filter *stepFilter
}

type stepFilter struct {
	text  string
	steps []int
}

func (l *stepList) filterText() string {
	if l.filter == nil {
		return ""
	}
	return l.filter.text
}

func (l *stepList) setFilter(s *session, text string) {
	if l.filter = nil; strings.TrimSpace(text) == "" {
		return
	}
	h := s.history
	find := func() result {
		<-h.Done()
		steps := h.Filter(explore.ParseFilter(text))
		return func() {
			if len(steps) == 0 {
				s.say("No step matches %q. A filter is a rule, a line or a variable, or one of each.", text)
			} else if s.history == h {
				l.filter = &stepFilter{text, steps}
				s.goTo(steps[nearestIndex(steps, s.step)])
			}
		}
	}
	if h.Running() {
		s.background(blink, find) // too long a wait to hold the keys for
	} else {
		s.moveInBackground("filtering", blink, find)
	}
}

// nearestIndex is where a number is, or would go, in a sorted list that is not empty.
func nearestIndex(sorted []int, wanted int) int {
	at, _ := slices.BinarySearch(sorted, wanted)
	return min(at, len(sorted)-1)
}

// next is the neighbour of the current step, among those that are listed.
func (l *stepList) next(s *session, direction int) int {
	switch {
	case l.filter != nil:
		at, listed := slices.BinarySearch(l.filter.steps, s.step)
		if listed || direction < 0 {
			at += direction
		}
		return l.filter.steps[min(max(at, 0), len(l.filter.steps)-1)]
	case s.wholePass:
		return s.otherPass(direction > 0)
	}
	return s.step + direction
}

// beside draws the list at the left of a canvas that is at least so wide, and gives the rest.
func (l *stepList) beside(s *session, c canvas.Canvas, narrowest int) canvas.Canvas {
	if c.Width() < narrowest && l.filter == nil {
		return c
	}
	left, rest := c.CutLeft(min(max(c.Width()/5, 23), 34))
	if l.filter != nil {
		l.drawFiltered(s, left)
	} else {
		l.draw(s, left)
	}
	return rest
}

func (l *stepList) draw(s *session, c canvas.Canvas) {
	passes := s.history.Passes()
	// locate gives a row's pass, and its step, which for a heading is the one before the pass.
	locate := func(row int) (pass, step int) {
		for pass = len(passes) - 1; pass > 0 && passes[pass].First+pass > row; {
			pass--
		}
		return pass, max(row-pass-1, 0)
	}
	l.Cursor = s.step + 1 + slices.IndexFunc(passes, func(p explore.Pass) bool { return p.First <= s.step && s.step <= p.Last })
	l.pick = func(direction int) {
		pass, step := locate(l.Cursor)
		if l.Cursor > 0 && step < passes[pass].First && direction > 0 {
			step++
		}
		s.goTo(step)
	}
	count := 1
	if last := len(passes) - 1; last >= 0 {
		count += passes[last].Last + len(passes)
	}
	inside := s.frame(c, &l.pane, canvas.Pane{Title: "Steps", Note: s.checks.progress()})
	l.Draw(inside, count, s.focused() == &l.pane, func(c canvas.Canvas, row int) {
		switch pass, step := locate(row); {
		case row == 0:
			c.Line(0, canvas.Line{canvas.Bold(theme.Plain, "input"), canvas.Muted(" as lowered")})
		case step < passes[pass].First:
			times := canvas.Line{canvas.Muted(fmt.Sprintf(" ×%d ", passes[pass].Last-step))}
			c.Line(0, canvas.Line{canvas.Text(theme.Faint, "▾ "), canvas.Bold(theme.Keyword, passes[pass].Rule.Name)}.Fit(c.Width()-times.Width()))
			c.Right(0, times)
		default:
			s.drawStepRow(c, step, canvas.Plain(s.history.Step(step).Subject))
		}
	})
}

func (l *stepList) drawFiltered(s *session, c canvas.Canvas) {
	steps := l.filter.steps
	l.Cursor, l.pick = nearestIndex(steps, s.step), func(int) { s.goTo(steps[l.Cursor]) }
	inside := s.frame(c, &l.pane, canvas.Pane{
		Title: "Steps", Detail: canvas.Line{canvas.Text(theme.Caution, l.filter.text)},
		Hint: canvas.Line{canvas.Muted(fmt.Sprintf("%d of %d", len(steps), s.history.Len()))},
	})
	l.Draw(inside, len(steps), s.focused() == &l.pane, func(c canvas.Canvas, row int) {
		s.drawStepRow(c, steps[row], canvas.Text(theme.Keyword, s.history.Step(steps[row]).Rule.Name))
	})
}

func (s *session) drawStepRow(c canvas.Canvas, number int, label canvas.Span) {
	lead := canvas.Space(1)
	switch {
	case number == s.mark:
		lead = canvas.Bold(theme.Caution, "◆")
	case len(s.history.WhatIfs) > 0 && number > s.history.WhatIfs[0].After:
		lead = canvas.Bold(theme.Caution, "!")
	}
	width := len(strconv.Itoa(s.history.Len()))
	line := canvas.Line{lead, canvas.Plain(fmt.Sprintf("%*d", width, number)), canvas.Muted(fmt.Sprintf(" line %d ", s.history.Step(number).Span.Line())), label}
	if verdict, known := s.checks.verdict(number); known {
		c.Right(0, canvas.Line{present.Badge(verdict.Outcome), canvas.Space(1)})
		line = line.Fit(c.Width() - 3)
	}
	c.Line(0, line)
}
