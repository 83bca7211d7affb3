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

// fixpoint steps through the summaries that a def had as the analyses iterated.
type fixpoint struct {
	pane
	node ir.ID
	// chosen names the analysis whose lattice must show.
	chosen string
	solved job[*explore.State, explore.Fixpoint]
}

func (f *fixpoint) hints() []keys.Hint {
	return []keys.Hint{keys.Does("iteration", keys.Up, keys.Down), keys.Does("close", keys.Back)}
}

func (f *fixpoint) handle(_ *session, action keys.Action) bool {
	rows := map[keys.Action]int{keys.NextStep: 1, keys.PreviousStep: -1}[action]
	f.move(rows)
	return rows != 0
}

func (f *fixpoint) draw(s *session, c canvas.Canvas) {
	state := s.state()
	solved, ready := f.solved.get(s, state, func() (explore.Fixpoint, error) { return state.Fixpoint(f.node) })
	box := c.Centre(min(c.Width(), 120), max(len(solved.Iterations), 3)+14)
	box.Clear()
	if !ready {
		s.pending(box, &f.pane, canvas.Pane{Title: "Fixpoint"}, "solving")
		return
	}
	if solved.Def == nil {
		s.frame(box, &f.pane, canvas.Pane{Title: "Fixpoint"}).Notice(canvas.Line{canvas.Plain("Put the cursor in a def, or on a call of one, to watch its facts being found.")})
		return
	}
	list, lattices := box.CutBottom(min(10, box.Height()-4))
	lines := make([]canvas.Line, len(solved.Iterations))
	for i := range lines {
		lines[i] = iterationLine(solved, i)
	}
	kind := "it is not recursive, so it needs no guess"
	if solved.Recursive {
		kind = "count, first publication, halt time, effects"
	}
	s.list(list, &f.pane, canvas.Pane{Title: "Fixpoint of " + solved.Def.Name, Note: canvas.Line{canvas.Muted(kind)}}, lines)
	facts := iterationFacts(solved, f.Cursor)
	chosen := max(slices.IndexFunc(facts, func(fact explore.Fact) bool { return fact.Analysis.Name == f.chosen }), 0)
	drawLattices(lattices.Pane(canvas.Pane{Title: fmt.Sprint("Iteration ", f.Cursor), Hint: canvas.Line{canvas.Muted("(the value before)")}}), facts, chosen)
}

func iterationFacts(solved explore.Fixpoint, index int) (facts []explore.Fact) {
	for i, reading := range solved.Iterations[index].Readings {
		fact := explore.Fact{Reading: reading}
		if was := &solved.Iterations[max(index-1, 0)].Readings[i]; was.Text != reading.Text {
			fact.Was = was
		}
		facts = append(facts, fact)
	}
	return facts
}

func iterationLine(solved explore.Fixpoint, index int) canvas.Line {
	line := canvas.Line{canvas.Muted(fmt.Sprintf("%3d  ", index))}
	for i, fact := range iterationFacts(solved, index)[:4] {
		text := canvas.Plain(fact.Text)
		if fact.Was != nil {
			text = canvas.Bold(theme.Accent, fact.Text)
		}
		line = line.With(text, canvas.Space(1)).Pad([...]int{13, 26, 39, 48}[i])
	}
	if solved.Iterations[index].Widened {
		line = line.With(canvas.Bold(theme.Caution, "widened to ω "))
	}
	switch index {
	case 0:
		return line.With(canvas.Muted("the least guess"))
	case len(solved.Iterations) - 1:
		return line.With(canvas.Text(theme.Good, "the fixpoint"))
	}
	return line
}
