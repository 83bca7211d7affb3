package tui

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// whyView shows what is left, and for the cursor's row what each rule makes of it.
type whyView struct {
	code, causes, answers pane
	// trail has where links were followed from.
	trail []whyStop
	// pinned keeps the answers on screen while the cursor is where one of their links led.
	pinned *whyStop
	// aimed says that the answers' cursor has been put on the first cause.
	aimed   whyQuestion
	showAll bool
	// about has the answer, and the condition, that each row of the answers belongs to.
	about []whySubject

	ranking job[*explore.State, []explore.Cause]
	asking  job[whyQuestion, []explore.Answer]
}

type whyQuestion struct {
	state *explore.State
	// later is the state whose refusals are shown: at step 0, the settled one.
	later *explore.State
	node  ir.ID
	line  int
}

type whyStop struct {
	step, cursor, line, answerRow int
	question                      whyQuestion
	nodes                         []ir.ID
}

type whySubject struct {
	answer    *explore.Answer
	condition *explore.Condition
}

func (v *whyView) name() string { return "Why" }
func (v *whyView) home() *pane  { return &v.code }

func (v *whyView) hints() []keys.Hint {
	return []keys.Hint{
		keys.Does("follow", keys.Enter), keys.Does("back", keys.Back), keys.Does("pane", keys.NextPane),
		keys.Does("force it", keys.Force), keys.Does("assume", keys.Assume), keys.Does("move", keys.Up, keys.Down), keys.Does("edit", keys.Edit),
	}
}

func (v *whyView) askHere(s *session) {
	s.view, s.focus, v.pinned, v.aimed = v, &v.answers, nil, whyQuestion{}
}

func (v *whyView) subject() whySubject {
	if v.answers.Cursor >= len(v.about) {
		return whySubject{}
	}
	return v.about[v.answers.Cursor]
}

func (v *whyView) lacksAnswer(s *session, action keys.Action) bool {
	return (action == keys.Assume || action == keys.Force || action == keys.Help) && slices.Contains(s.unanswered, &v.answers)
}

func (v *whyView) handle(s *session, action keys.Action) bool {
	subject, state := v.subject(), v.asking.question.later
	switch {
	case action == keys.Back && len(v.trail) > 0:
		stop := v.trail[len(v.trail)-1]
		v.trail, v.pinned = v.trail[:len(v.trail)-1], nil
		s.goTo(stop.step)
		s.moveTo(stop.cursor)
		s.line, s.focus, v.answers.Cursor = stop.line, &v.answers, stop.answerRow
		v.pin(s, stop)
	case action == keys.Force && subject.answer != nil:
		s.whatIf(state.Force(s.ctx, *subject.answer))
	case action == keys.Assume && subject.condition != nil && !subject.condition.Holds:
		s.whatIf(state.Assume(s.ctx, subject.condition.Query))
	case action == keys.Force || action == keys.Assume:
		s.say("First put the cursor on a refused rewrite, or on one of its ✗.")
	default:
		return false
	}
	return true
}

func (v *whyView) pin(s *session, stop whyStop) {
	stop.step, stop.cursor = s.step, s.cursor
	v.pinned, v.aimed = &stop, stop.question
}

func (v *whyView) explain(s *session) []canvas.Line {
	subject := v.subject()
	if s.focus != &v.answers || subject.answer == nil || subject.answer.Form == nil {
		return s.explainRow()
	}
	lines := s.explainForm(subject.answer.Rule, subject.answer.Form)
	if c := subject.condition; c != nil {
		lines = append(lines, canvas.Line{canvas.Bold(theme.Plain, c.Text+": "), canvas.Plain(roleMeanings[c.Role])})
	}
	return lines
}

func (v *whyView) draw(s *session, c canvas.Canvas) {
	c = s.steps.beside(s, c, 170)
	var code, causes, answers canvas.Canvas
	if c.Width() >= 100 {
		code, answers = c.CutLeft(c.Width() * 9 / 20)
		code, causes = code.CutBottom(c.Height() * 2 / 5)
	} else {
		code, answers = c.CutTop(c.Height() * 2 / 5)
		code, causes = code.CutRight(c.Width() * 2 / 5)
	}
	var settled *explore.State
	var ranked []explore.Cause
	ready := false
	if !s.history.Running() {
		settled = s.history.Settled()
		ranked, ready = v.ranking.get(s, settled, settled.Causes)
	}
	s.drawCode(code, &v.code, canvas.Pane{Title: "IR", Note: canvas.Line{canvas.Text(theme.Caution, "●"), canvas.Muted(" stays to the end")}},
		func(_ int, rows []ir.Row) []canvas.Line { return survivorMarks(settled, rows) })
	v.code.enter = func() { v.askHere(s) }
	v.drawAnswers(s, answers, settled)
	if ready {
		v.drawCauses(s, causes, settled, ranked)
	} else {
		s.pending(causes, &v.causes, canvas.Pane{Title: "What is left"}, "analyzing")
	}
}

func survivorMarks(settled *explore.State, rows []ir.Row) []canvas.Line {
	marks := make([]canvas.Line, len(rows))
	for i, row := range rows {
		stays := func(e ir.Extent) bool {
			n := settled.Program.Node(e.Node)
			return n != nil && (n.Kind == ir.Future || n.Kind == ir.Force || n.Kind == ir.Trim)
		}
		if settled != nil && !row.Closes && (stays(ir.Extent{Node: row.Node}) || slices.ContainsFunc(row.Extents, stays)) {
			marks[i] = canvas.Line{canvas.Text(theme.Caution, "●")}
		}
	}
	return marks
}

func (v *whyView) drawCauses(s *session, c canvas.Canvas, settled *explore.State, causes []explore.Cause) {
	border := canvas.Pane{Title: "What is left", Note: canvas.Line{canvas.Muted(fmt.Sprint("after step ", settled.Step))}}
	if len(causes) == 0 {
		s.frame(c, &v.causes, border).Notice(canvas.Line{canvas.Text(theme.Good, "Nothing is left that a rule could remove.")})
		return
	}
	const mostCauses, mostSurvivors = 100, 12
	var rows linkedRows
	for _, cause := range causes[:min(len(causes), mostCauses)] {
		visit := func(survivor explore.Survivor) func() {
			return func() { s.goToNode(settled.Step, survivor.Node, survivor.Span) }
		}
		rows.add(c.Width()-3, canvas.Line{canvas.Bold(theme.Plain, cause.Summary())}, visit(cause.Survivors[0]))
		for _, survivor := range cause.Survivors[:min(len(cause.Survivors), mostSurvivors)] {
			line := canvas.Line{canvas.Space(1), s.gutter(survivor.Span)}.With(s.irLine(survivor.Code)...)
			rows.add(c.Width()-3, line.Fit(c.Width()-3), visit(survivor))
		}
	}
	rows.draw(s, c, &v.causes, border)
	visit := v.causes.enter
	v.causes.pick = func(int) { visit() }
	v.causes.enter = func() {
		visit()
		v.askHere(s)
	}
}

// here is what is being asked: about the cursor's row, unless a link led there.
func (v *whyView) here(s *session, settled *explore.State) whyStop {
	stop := whyStop{step: s.step, cursor: s.cursor, line: s.line, answerRow: v.answers.Cursor}
	if p := v.pinned; p != nil && p.step == s.step && p.cursor == s.cursor && p.question.state.History == s.history {
		stop.question, stop.nodes = p.question, p.nodes
		return stop
	}
	v.pinned, stop.nodes = nil, s.rowNodes()
	stop.question = whyQuestion{state: s.state(), later: s.state(), node: s.node(), line: s.diff.After.Row(s.row()).Span.Line()}
	if s.step == 0 && settled != nil {
		stop.question.later = settled
	}
	return stop
}

func (v *whyView) drawAnswers(s *session, c canvas.Canvas, settled *explore.State) {
	stop := v.here(s, settled)
	q := stop.question
	answers, ready := v.asking.get(s, q, func() ([]explore.Answer, error) { return q.state.Fate(stop.nodes, q.line, q.later) })
	border := canvas.Pane{Title: "Why", Detail: canvas.Line{canvas.Muted(fmt.Sprint("line ", q.line))}}
	if v.about = nil; !ready {
		s.pending(c, &v.answers, border, "asking the rules")
		return
	}
	border.Note = canvas.Line{canvas.Muted(fmt.Sprint("after step ", q.later.Step))}
	list := answerList{view: v, session: s, stop: stop, width: c.Width() - 4}
	hidden := 0
	for i := range answers {
		if answers[i].Minor && !v.showAll {
			hidden++
		} else {
			list.answer(&answers[i])
		}
	}
	if len(list.lines) == 0 {
		list.add(canvas.Line{canvas.Muted("There is nothing on this row that a rule is meant to remove.")}, whySubject{}, nil)
	}
	if hidden > 0 {
		list.add(canvas.Line{canvas.Text(theme.Accent, "▸ "+explore.Counted(hidden, "more refusal")), canvas.Muted(", by rules that seldom apply")},
			whySubject{}, func() { v.showAll = true })
	}
	if v.aimed != q {
		v.aimed, v.showAll, v.answers.Cursor, v.answers.Top = q, false, list.firstCause, 0
	}
	list.draw(s, c, &v.answers, border)
}
