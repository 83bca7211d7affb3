package tui

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// factsView shows what the analyses know, beside the code and on their lattices.
type factsView struct {
	code, list, origin pane
	// chosen names the analysis under the list's cursor, which it keeps from node to node.
	chosen string
	shown  []explore.Fact

	glances job[rowsOnScreen, [][]analysis.Reading]
	facts   job[factsOf, []explore.Fact]
	chain   job[chainOf, []*analysis.Link]
}

type rowsOnScreen struct {
	listing    *ir.Listing
	top, count int
}

type factsOf struct {
	state    *explore.State
	node     ir.ID
	variable *ir.Var
}

type chainOf struct {
	factsOf
	analysis *analysis.Analysis
}

func (v *factsView) name() string { return "Facts" }
func (v *factsView) home() *pane  { return &v.code }

func (v *factsView) hints() []keys.Hint {
	return []keys.Hint{
		keys.Does("move", keys.Up, keys.Down), keys.Does("pane", keys.NextPane), keys.Does("variable", keys.NextVariable),
		keys.Does("fixpoint", keys.Fixpoint), keys.Does("assume better", keys.Assume), keys.Does("follow", keys.Follow),
	}
}

func (v *factsView) lacksAnswer(s *session, action keys.Action) bool {
	return (action == keys.Assume || action == keys.Help) && slices.Contains(s.unanswered, &v.list)
}

func (v *factsView) handle(s *session, action keys.Action) bool {
	if action == keys.Assume && len(v.shown) > 0 {
		s.whatIf(s.state().Assume(s.ctx, v.shown[v.list.Cursor].Query))
	}
	return action == keys.Assume
}

func (v *factsView) explain(s *session) []canvas.Line {
	if len(v.shown) == 0 {
		return s.explainRow()
	}
	fact := v.shown[v.list.Cursor]
	lines := []canvas.Line{{canvas.Bold(theme.Plain, fact.Analysis.Name+": "), canvas.Plain(fact.Analysis.Meaning)}}
	for _, level := range slices.Backward(fact.Analysis.Levels) {
		for _, point := range level {
			label := canvas.Muted("  " + point.Label)
			if slices.Contains(fact.Marks, point.Label) {
				label = canvas.Bold(theme.Accent, "▸ "+point.Label)
			}
			lines = append(lines, canvas.Line{label, canvas.Plain(": " + point.Meaning)})
		}
	}
	return lines
}

func (v *factsView) draw(s *session, c canvas.Canvas) {
	c = s.steps.beside(s, c, 160)
	const latticesHeight, listWidth = 12, 46
	var code, list, origin, lattices canvas.Canvas
	if c.Width() >= 100 && c.Height() >= 28 {
		code, lattices = c.CutBottom(latticesHeight)
		code, list = code.CutRight(max(listWidth, c.Width()/3))
		list, origin = list.CutTop(min(16, list.Height()-5))
	} else {
		code, lattices = c.CutBottom(min(latticesHeight, c.Height()*3/5))
		list, lattices = lattices.CutLeft(min(listWidth, c.Width()/2-2))
	}
	state := s.state()
	s.drawCode(code, &v.code, canvas.Pane{Title: "IR", Note: canvas.Line{canvas.Muted("variable · count · first publication · effects")}},
		func(top int, rows []ir.Row) []canvas.Line { return v.column(s, top, rows) })
	node, variable := s.subject()
	question := factsOf{state, node, variable}
	facts, ready := v.facts.get(s, question, func() ([]explore.Fact, error) { return state.Changes(node, variable) })
	border := canvas.Pane{Title: "Facts", Detail: s.irLine(ir.Brief(state.Program, analysis.RowExpr(state.Program, node), listWidth))}
	if v.shown = facts; !ready || len(facts) == 0 {
		s.pending(list, &v.list, border, "analyzing")
		lattices.Pane(canvas.Pane{Title: "Lattices"})
		return
	}
	v.list.Cursor = max(slices.IndexFunc(facts, func(f explore.Fact) bool { return f.Analysis.Name == v.chosen }), 0)
	v.list.pick = func(int) { v.chosen = facts[v.list.Cursor].Analysis.Name }
	lines := make([]canvas.Line, len(facts))
	for i, fact := range facts {
		lines[i] = factLine(fact)
	}
	s.list(list, &v.list, border, lines)
	if origin != (canvas.Canvas{}) {
		v.drawOrigin(s, origin, chainOf{question, facts[v.list.Cursor].Analysis})
	}
	drawLattices(lattices.Pane(canvas.Pane{Title: "Lattices", Hint: canvas.Line{canvas.Muted("lower is more precise")}}), facts, v.list.Cursor)
}

func factLine(fact explore.Fact) canvas.Line {
	line := canvas.Line{canvas.Muted(fact.Analysis.Name)}
	if fact.Variable != "" {
		line = line.With(canvas.Text(theme.Faint, " "+fact.Variable))
	}
	line = line.With(canvas.Space(1)).Pad(19).With(canvas.Bold(theme.Plain, fact.Text))
	if fact.Was != nil {
		line = line.With(canvas.Text(theme.Caution, " was "+fact.Was.Text))
	}
	return line
}

func (v *factsView) column(s *session, top int, rows []ir.Row) []canvas.Line {
	state, nodes := s.state(), make([]ir.ID, len(rows))
	for i, row := range rows {
		nodes[i] = row.Node
	}
	glances, _ := v.glances.get(s, rowsOnScreen{s.diff.After.Listing, top, len(rows)}, func() ([][]analysis.Reading, error) { return state.Glance(nodes) })
	lines := make([]canvas.Line, len(rows))
	for i := range rows {
		texts := map[string]string{}
		if i < len(glances) && (i == 0 || nodes[i] != nodes[i-1]) && !rows[i].Closes {
			for _, r := range glances[i] {
				texts[r.Analysis.Name] = r.Text
			}
		}
		effects := canvas.Space(1)
		if time := texts["effect-time"]; time != "" && time != analysis.NoEffect.String() {
			effects = canvas.Text(theme.Caution, "!")
		}
		lines[i] = canvas.Line{canvas.Text(theme.Future, texts["futureness"])}.Pad(10).
			With(canvas.Text(theme.Literal, texts["count"])).Pad(16).With(canvas.Muted(texts["first-publication"])).Pad(28).With(effects)
	}
	return lines
}

// drawOrigin says what the chosen fact means, and where it came from.
func (v *factsView) drawOrigin(s *session, c canvas.Canvas, question chainOf) {
	fact := v.shown[v.list.Cursor]
	links, _ := v.chain.get(s, question, func() ([]*analysis.Link, error) { return question.state.Because(fact.Reading) })
	var rows linkedRows
	rows.add(c.Width()-3, canvas.Line{canvas.Muted(fact.Analysis.Meaning)}, nil)
	for _, detail := range fact.Details {
		rows.add(c.Width()-3, canvas.Line{canvas.Plain(detail)}, nil)
	}
	for _, link := range links {
		rows.add(c.Width()-3, present.Link(link), func() { s.goToNode(s.step, link.Node, link.Span) })
	}
	rows.draw(s, c, &v.origin, canvas.Pane{Title: fact.Analysis.Name})
}
