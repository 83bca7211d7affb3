package tui

import (
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// answerList builds the rows of the answers.
type answerList struct {
	linkedRows
	view    *whyView
	session *session
	stop    whyStop
	width   int
	// firstCause is the row of the root of the first chain, unless something fires.
	firstCause int
	aimed      bool
}

func (l *answerList) add(line canvas.Line, about whySubject, target func()) {
	l.linkedRows.add(l.width, line, target)
	for len(l.view.about) < len(l.lines) {
		l.view.about = append(l.view.about, about)
	}
}

// leadsTo makes the target of a link, from which the key for going back returns.
func (l *answerList) leadsTo(step int, node ir.ID, at source.Span) func() {
	return func() {
		stop := l.stop
		stop.answerRow = l.view.answers.Cursor
		l.view.trail = append(l.view.trail, stop)
		l.session.goToNode(step, node, at)
		l.view.pin(l.session, stop)
		l.session.status = canvas.Line{canvas.Text(theme.Accent, present.Place(at)+"  ")}.With(l.session.sourceLine(present.SourceLine(at))...)
	}
}

func (l *answerList) answer(a *explore.Answer) {
	s, about := l.session, whySubject{answer: a}
	var fires func()
	if a.Step > 0 {
		fires, l.aimed = l.leadsTo(a.Step, a.Node, a.Span), true
	}
	l.add(present.Outcome(*a), about, fires)
	l.add(canvas.Line{canvas.Space(2)}.With(s.irLine(a.Code)...), about, fires)
	for i := range a.Conditions {
		c := &a.Conditions[i]
		about.condition = c
		if a.Outcome == explore.Later && !c.Holds {
			l.add(canvas.Line{canvas.Space(2), present.Mark(*c), canvas.Plain(c.Text), canvas.Muted(": not yet")}, about, fires)
			continue
		}
		l.add(canvas.Line{canvas.Space(2), present.Mark(*c), canvas.Plain(c.Text)}, about, nil)
		if !c.Holds {
			l.add(canvas.Line{canvas.Space(4)}.With(present.Evidence(*c)...), about, nil)
		}
		for at, link := range c.Because {
			if at == len(c.Because)-1 && !l.aimed {
				l.firstCause, l.aimed = len(l.lines), true
			}
			l.add(canvas.Line{canvas.Space(4)}.With(present.Link(link)...), about, l.leadsTo(l.stop.question.later.Step, link.Node, link.Span))
		}
	}
	l.add(nil, whySubject{answer: a}, nil)
}
