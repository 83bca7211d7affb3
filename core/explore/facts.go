package explore

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
)

// Facts gives every analysis at a node. The variable is v, or if that is nil the node's own.
func (s *State) Facts(node ir.ID, v *ir.Var) ([]analysis.Reading, error) {
	return inspect(s, func(in *opt.Inspector) []analysis.Reading { return in.Facts().Readings(node, v) })
}

// Fact is a reading, and what the step made of it.
type Fact struct {
	analysis.Reading
	// Was is the reading before the step, if the step changed it.
	Was *analysis.Reading
}

// Changes is Facts for the row of a node, with what this state's step changed. It analyzes the state before, too.
func (s *State) Changes(node ir.ID, v *ir.Var) ([]Fact, error) {
	ask := func(in *opt.Inspector) []analysis.Reading { return in.Facts().RowReadings(node, v) }
	readings, err := inspect(s, ask)
	if err != nil {
		return nil, err
	}
	var earlier []analysis.Reading
	if s.Step > 0 {
		before := s.History.At(s.Step - 1)
		if v != nil && !before.Binds(v) {
			v = nil
		}
		if before.Program.Node(node) != nil {
			earlier, err = inspect(before, ask)
		}
	}
	facts := make([]Fact, len(readings))
	for i, now := range readings {
		facts[i].Reading = now
		at := slices.IndexFunc(earlier, func(was analysis.Reading) bool { return was.Analysis == now.Analysis })
		if at >= 0 && earlier[at].Text != now.Text {
			facts[i].Was = &earlier[at]
		}
	}
	return facts, err
}

// Binds reports whether a variable exists in this state.
func (s *State) Binds(v *ir.Var) bool {
	if int(v.ID) >= s.Program.VarLimit() {
		return false
	}
	binder := s.Program.Node(s.Program.Binder(v))
	return binder != nil && slices.Contains(binder.Vars, v)
}

// Variables lists the variables that a node uses or binds, any of which Facts takes.
func (s *State) Variables(node ir.ID) []*ir.Var {
	var vars []*ir.Var
	n, seen := s.Program.Node(node), map[*ir.Var]bool{nil: true}
	add := func(v *ir.Var) {
		if !seen[v] {
			seen[v], vars = true, append(vars, v)
		}
	}
	for _, a := range n.Atoms {
		add(a.Var)
	}
	for _, v := range n.Vars {
		add(v)
	}
	return vars
}

// Glance gives, for each of some rows' nodes, the facts for a column beside the
// IR: those of its variable, if it has one, and of the expression that the row
// shows. For e >x> that is e, and not all that follows.
func (s *State) Glance(nodes []ir.ID) ([][]analysis.Reading, error) {
	return inspect(s, func(in *opt.Inspector) [][]analysis.Reading {
		rows := make([][]analysis.Reading, len(nodes))
		for i, id := range nodes {
			n := s.Program.Node(id)
			if v := analysis.SubjectOf(n); v != nil {
				rows[i] = in.Facts().VarReadings(v)
			}
			rows[i] = append(rows[i], in.Facts().ExprReadings(analysis.RowExpr(s.Program, id))...)
		}
		return rows
	})
}

// Because leads from a reading down to the code that keeps it from being better.
// It is empty for a fact that is as good as can be.
func (s *State) Because(reading analysis.Reading) ([]*analysis.Link, error) {
	if reading.Query == nil {
		return nil, nil
	}
	return inspect(s, func(in *opt.Inspector) []*analysis.Link { return in.Facts().Blame(*reading.Query).Chain() })
}

// Fixpoint is how a def's summary climbed its lattices.
type Fixpoint struct {
	// Def is nil if there is no def to show.
	Def        *ir.Var
	Recursive  bool
	Iterations []analysis.Iteration
}

// Fixpoint solves the program again, watching the def or site that a node is,
// calls or lies in.
func (s *State) Fixpoint(node ir.ID) (Fixpoint, error) {
	def := s.defAbout(node)
	if def == nil {
		return Fixpoint{}, nil
	}
	return inspect(s, func(in *opt.Inspector) Fixpoint {
		return Fixpoint{def, in.Facts().Recursive(def), analysis.Iterations(s.Program, def)}
	})
}

func (s *State) defAbout(id ir.ID) *ir.Var {
	p := s.Program
	n := p.Node(id)
	if n.Kind == ir.Group || n.Kind == ir.Seq {
		n = p.Node(n.Left())
	}
	if v := analysis.SubjectOf(n); v != nil && p.Node(p.Binder(v)).IsFunc() && p.Node(p.Binder(v)).Bound() == v {
		return v
	}
	for ; id != ir.RootID; id = p.Parent(id) {
		if p.Node(id).IsFunc() {
			return p.Node(id).Bound()
		}
	}
	return nil
}

// FactsBehind gives the facts at the place of the step that follows this state. For a future, that is its binding.
func (s *State) FactsBehind(step Step) ([]analysis.Reading, error) {
	id := step.At
	if parent := s.Program.Parent(id); s.Program.Kind(id) == ir.Future && s.Program.Kind(parent) == ir.Seq && s.Program.Node(parent).Left() == id {
		return inspect(s, func(in *opt.Inspector) []analysis.Reading { return in.Facts().RowReadings(parent, nil) })
	}
	return s.Facts(id, nil)
}
