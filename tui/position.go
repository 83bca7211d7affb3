package tui

import (
	"slices"
	"time"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

const noMark = -1

// position is the step and the cursor, which all views share.
type position struct {
	step      int
	steppedAt time.Time
	// wanted is a step to go to once the optimizer has made it, and wantedLine the line to be on there.
	wanted, wantedLine int
	// mark is the step that the diff starts from, if it is not the one before.
	mark      int
	wholePass bool
	folds     explore.Folds

	diff explore.Diff
	// cursor is a row of the diff, and line the line of the main file that it stands for.
	cursor, line int
	// variable counts the presses of the key for the next variable on this row.
	variable int
}

func (s *session) state() *explore.State { return s.diff.After.State }

// catchUp goes to the step that is wanted, if it has been made or never will be.
func (s *session) catchUp() {
	if s.history == nil {
		return
	}
	arrived := s.wanted <= s.history.Len() || !s.history.Running()
	if stale := s.diff.Diff == nil || s.state().History != s.history; !stale && (s.wanted == 0 || !arrived) {
		return
	}
	wanted, line := s.wanted, s.wantedLine
	if s.goTo(wanted); !arrived {
		s.wanted, s.wantedLine = wanted, line
	}
	if line > 0 {
		s.goToLine(line)
	}
}

// goTo shows a step, with the cursor on what it changed.
func (s *session) goTo(step int) {
	s.step, s.wanted, s.wantedLine = min(max(step, 0), s.history.Len()), 0, 0
	s.steppedAt = time.Now()
	s.layOut()
	s.views.diff.recentre()
	if changes := s.diff.Changes(); len(changes) > 0 {
		s.moveTo(s.nearestChange(changes))
		s.line = max(s.line, 1)
		if at := s.history.Step(max(s.step, 1)).Span; s.isOneStep() && at.File == s.mainFile() {
			s.line = at.Line()
		}
		return
	}
	s.moveTo(s.firstOwnRow())
}

// nearestChange is the first changed row of the line that the step is about, or else the first of all.
func (s *session) nearestChange(changes []ir.Range) int {
	const mostSearched = 32
	for _, change := range changes[:min(len(changes), mostSearched)] {
		if s.isOneStep() && s.rowAt(change.Start).Span.Line() == s.history.Step(s.step).Span.Line() {
			return change.Start
		}
	}
	return changes[0].Start
}

func (s *session) firstOwnRow() int {
	for row := range s.diff.Len() {
		if !s.rowAt(row).Prelude {
			return row
		}
	}
	return 0
}

// span gives the step that the diff starts after, and the one that it ends with.
func (s *session) span() (from, to int) {
	switch {
	case s.mark != noMark:
		return s.mark, s.step
	case s.wholePass && s.step > 0:
		return s.pass().First - 1, s.step
	}
	return max(s.step-1, 0), s.step
}

func (s *session) isOneStep() bool {
	from, to := s.span()
	return to-from == 1
}

func (s *session) pass() explore.Pass {
	passes := s.history.Passes()
	return passes[slices.IndexFunc(passes, func(p explore.Pass) bool { return s.step <= p.Last })]
}

func (s *session) layOut() {
	from, to := s.span()
	s.diff = s.history.Diff(from, to, s.folds)
}

// rowAt is a row of the diff as it is now, or as it was if it has gone.
func (s *session) rowAt(aligned int) ir.Row {
	before, after := s.diff.Sides(aligned)
	if after < 0 {
		return s.diff.Before.Row(before)
	}
	return s.diff.After.Row(after)
}

// row is the cursor's row in the program on screen.
func (s *session) row() int { return s.diff.AfterFrom(s.cursor) }

func (s *session) node() ir.ID { return s.diff.After.Owner(s.row()) }

func (s *session) moveTo(aligned int) {
	s.cursor, s.variable = min(max(aligned, 0), s.diff.Len()-1), 0
	if at := s.rowAt(s.cursor).Span; at.File == s.mainFile() {
		s.line = at.Line()
	}
}

func (s *session) moveToRow(row int) { s.moveTo(s.diff.Aligned(row)) }

func (s *session) goToLine(line int) {
	s.moveToRow(s.diff.After.RowAtLine(line))
	s.line = line
}

// goToNode puts the cursor on a node of some step's program. For prelude code, or a kernel, the span says where.
func (s *session) goToNode(step int, id ir.ID, at source.Span) {
	if step != s.step {
		s.goTo(step)
	}
	n := s.state().Program.Node(id)
	if n != nil && n.Via == nil && n.Kind != ir.Kernel {
		s.moveToRow(s.diff.After.RowOf(id))
	} else if at.File == s.mainFile() {
		s.goToLine(at.Line())
	}
	if at.File == s.mainFile() {
		s.line = at.Line()
	}
}

// rowNodes lists the nodes on the cursor's row.
func (s *session) rowNodes() []ir.ID {
	row := s.diff.After.Row(s.row())
	nodes := []ir.ID{row.Node}
	for _, extent := range row.Extents {
		nodes = append(nodes, extent.Node)
	}
	if n := s.state().Program.Node(row.Node); len(n.Kids) > 0 && !slices.Contains(nodes, n.Left()) && n.Kind == ir.Seq {
		nodes = append(nodes, n.Left())
	}
	// A future that takes several rows is bound on the last, and asked about on the first.
	if parent := s.state().Program.Parent(row.Node); s.state().Program.Node(parent).Kind == ir.Seq && s.state().Program.Node(parent).Left() == row.Node {
		nodes = append([]ir.ID{parent}, nodes...)
	}
	return nodes
}

// subject is the node that facts are shown for, and the variable of its row that is chosen, if any is.
func (s *session) subject() (ir.ID, *ir.Var) {
	nodes := s.rowNodes()
	type choice struct {
		node     ir.ID
		variable *ir.Var
	}
	choices := []choice{{nodes[0], nil}}
	for _, id := range nodes {
		for _, v := range s.state().Variables(id) {
			if !slices.ContainsFunc(choices, func(c choice) bool { return c.variable == v }) {
				choices = append(choices, choice{id, v})
			}
		}
	}
	if len(choices) > 1 {
		choices = choices[1:]
	}
	chosen := choices[s.variable%len(choices)]
	return chosen.node, chosen.variable
}

// toggleFold folds or unfolds the def of the prelude that the cursor is in, and reports whether there is one.
func (s *session) toggleFold() bool {
	p := s.state().Program
	def := s.node()
	for def != ir.RootID && (!p.Node(def).IsFunc() || p.Node(def).Via == nil) {
		def = p.Parent(def)
	}
	if def == ir.RootID {
		return false
	}
	s.folds[def] = !s.folds[def]
	s.layOut()
	s.moveToRow(s.diff.After.RowOf(def))
	return true
}
