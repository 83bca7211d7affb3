package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/samples/lessons"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// lessonPlayer shows one note at a time under the view, and sets the view to go with it.
type lessonPlayer struct {
	*lessons.Lesson
	at int
	// verdict is the reply to the user's guess, once there is one.
	verdict canvas.Line
	// trouble says that the optimizer does not do what the note is about.
	trouble string
}

func (l *lessonPlayer) note() lessons.Note { return l.Notes[l.at] }

func (l *lessonPlayer) asking() bool { return l.note().Cue == lessons.Ask && l.verdict == nil }

func (l *lessonPlayer) codeLines(count int) (lines []int) {
	for line := 1; line <= count; line++ {
		if !l.Hidden[line] {
			lines = append(lines, line)
		}
	}
	return lines
}

func (l *lessonPlayer) press(s *session, key tea.KeyPressMsg) bool {
	switch name := key.String(); {
	case l.asking() && (name == "y" || name == "n" || name == "space"):
		l.reveal(s, name)
	case name == "space" && l.at == len(l.Notes)-1:
		s.lesson, s.dialog = nil, newPicker(true)
	case name == "space":
		l.at++
		l.play(s)
	case name == "backspace" && l.at > 0:
		l.at--
		l.play(s)
	default:
		return false
	}
	return true
}

// firing is the first step of the note's rule on its line, or 0.
func (l *lessonPlayer) firing(s *session) int {
	steps := s.history.Filter(explore.Filter{Rule: opt.RuleNamed(l.note().Subject), Line: l.note().Line})
	if len(steps) == 0 {
		return 0
	}
	return steps[0]
}

func (l *lessonPlayer) play(s *session) {
	note, settled := l.note(), s.history.Settled()
	l.verdict, l.trouble = nil, ""
	s.dialog, s.mark, s.wholePass, s.source.shown = nil, noMark, false, false
	at := func(step int, v view) {
		s.show(v)
		s.goTo(step)
		s.goToLine(note.Line)
	}
	switch note.Cue {
	case lessons.Read, lessons.Ask:
		at(0, &s.views.diff)
	case lessons.Step:
		l.showStep(s)
	case lessons.Why:
		l.showRefusal(s)
	case lessons.Facts:
		at(0, &s.views.facts)
		s.views.facts.chosen = note.Subject
		if node, err := s.state().NodeAt(explore.Place{Line: note.Line}); err == nil {
			s.goToNode(0, node, s.file.Line(note.Line))
		}
	case lessons.Fixpoint:
		at(0, &s.views.facts)
		s.dialog = &fixpoint{node: s.node(), chosen: note.Subject}
	case lessons.Memory:
		at(settled.BeforeMerging().Step, &s.views.memory)
	case lessons.Merged:
		at(settled.Step, &s.views.memory)
	case lessons.Result:
		s.mark = 0
		at(s.history.Len(), &s.views.diff)
	case lessons.Run:
		at(0, &s.views.run)
	}
}

func (l *lessonPlayer) showStep(s *session) {
	step := l.firing(s)
	if step == 0 {
		l.trouble = fmt.Sprintf("%s does not fire on line %d.", l.note().Subject, l.note().Line)
	}
	s.show(&s.views.diff)
	s.goTo(step)
}

func (l *lessonPlayer) showRefusal(s *session) {
	settled := s.history.Settled()
	answers, _ := settled.WhyAt(explore.Place{Line: l.note().Line}, opt.RuleNamed(l.note().Subject))
	if at := slices.IndexFunc(answers, func(a explore.Answer) bool { return a.Outcome == explore.Refused }); at >= 0 {
		s.goToNode(settled.Step, answers[at].Node, answers[at].Span)
	} else {
		l.trouble = fmt.Sprintf("%s is not refused on line %d.", l.note().Subject, l.note().Line)
	}
	s.views.why.askHere(s)
}

// reveal answers "will it fire?" with what the optimizer did.
func (l *lessonPlayer) reveal(s *session, guess string) {
	fires, outcome := l.firing(s) > 0, "It does not fire. "
	if fires {
		outcome = "It fires. "
		l.showStep(s)
	} else {
		l.showRefusal(s)
	}
	switch {
	case guess == "space":
		l.verdict = canvas.Line{canvas.Bold(theme.Plain, outcome)}
	case fires == (guess == "y"):
		l.verdict = canvas.Line{canvas.Bold(theme.Good, "✓ Right. "+outcome)}
	default:
		l.verdict = canvas.Line{canvas.Bold(theme.Bad, "✗ Not so. "+outcome)}
	}
}

// draw puts the note at the bottom of a canvas, and gives the rest.
func (l *lessonPlayer) draw(c canvas.Canvas) canvas.Canvas {
	note := l.note()
	lines, hint := []canvas.Line{prose(note.Text)}, "space next   backspace back"
	switch {
	case l.asking():
		lines = append(lines, canvas.Line{canvas.Bold(theme.Caution, fmt.Sprintf("Will %s fire on line %d?", note.Subject, note.Line))})
		hint = "y yes   n no   space show me"
	case l.verdict != nil:
		lines = []canvas.Line{l.verdict.With(prose(note.Answer)...)}
	}
	if l.trouble != "" {
		lines = append(lines, canvas.Line{canvas.Bold(theme.Bad, "This note needs mending: "+l.trouble)})
	}
	lines = wrapped(lines, c.Width()-4)
	rest, box := c.CutBottom(min(max(len(lines), 2)+2, c.Height()/2))
	box.Pane(canvas.Pane{
		Title: l.Title, Note: canvas.Line{canvas.Muted(fmt.Sprintf("note %d/%d", l.at+1, len(l.Notes)))}, Hint: canvas.Line{canvas.Bold(theme.Accent, hint)},
	}).Inset(1, 0).Lines(lines)
	return rest
}

// prose colours what stands between backquotes.
func prose(text string) (line canvas.Line) {
	for i, part := range strings.Split(text, "`") {
		line = append(line, canvas.Text([...]theme.Ink{theme.Plain, theme.Callee}[i%2], part))
	}
	return line
}
