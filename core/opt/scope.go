package opt

import "github.com/orcx/orcx/core/ir"

// scope is what the nodes around the current one have established.
type scope struct {
	vars []inScope // by VarID
	undo []shadowed
}

type inScope struct {
	// waited is the Force or Resolve that has waited for this future; 0 if none.
	waited ir.ID
	// forcedAs has its value.
	forcedAs *ir.Var
	// declared marks the name of a def or site that is visible here.
	declared bool
}

type shadowed struct {
	id  ir.VarID
	was inScope
}

func (s *scope) of(v *ir.Var) inScope {
	if v == nil || int(v.ID) >= len(s.vars) {
		return inScope{}
	}
	return s.vars[v.ID]
}

// enter moves into a node's kids, and returns the mark to give leave.
func (s *scope) enter(p *ir.Program, id ir.ID) int {
	mark := len(s.undo)
	switch n := p.Node(id); p.Kind(id) {
	case ir.Force, ir.Resolve:
		for i, a := range n.Atoms {
			if a.Var == nil || s.of(a.Var).forcedAs != nil {
				continue
			}
			known := inScope{waited: id, declared: s.of(a.Var).declared}
			if n.Kind == ir.Force {
				known.forcedAs = n.Vars[i]
			}
			s.set(a.Var, known)
		}
	case ir.Group:
		for _, f := range n.Funcs() {
			s.set(p.Node(f).Bound(), inScope{declared: true})
		}
	}
	return mark
}

func (s *scope) set(v *ir.Var, known inScope) {
	s.vars = ir.Grown(s.vars, int(v.ID))
	s.undo = append(s.undo, shadowed{v.ID, s.vars[v.ID]})
	s.vars[v.ID] = known
}

func (s *scope) leave(mark int) {
	for len(s.undo) > mark {
		last := s.undo[len(s.undo)-1]
		s.vars[last.id], s.undo = last.was, s.undo[:len(s.undo)-1]
	}
}
