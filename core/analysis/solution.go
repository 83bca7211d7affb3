package analysis

import (
	"github.com/orcx/orcx/core/ir"
)

// solution holds the facts that cross calls, for the program as it was solved.
type solution struct {
	program *ir.Program
	assumed assumptions
	vars    []Variable // by VarID
	units   []*unit    // by the id of the Root, Def, Site or Member
	marks   []mark     // by ID
	members map[memberKey]*unit
	// exposed has the futures that a closure may force after a trim stopped them.
	exposed map[*ir.Var]bool
	// escaped has the defs, sites and objects that unknown code may get hold of.
	escaped map[*ir.Var]bool
	labels  map[string]*labelUse
	// anyRecord says that a record may have a field of any name.
	anyRecord bool
	// anyApply says that some object has a member apply.
	anyApply bool
}

// unit is a body that runs as a whole: the program, a def, a site or a field.
type unit struct {
	id      ir.ID
	summary Expr
	context mark
	reached bool
	// read marks a field that some run may read.
	read bool
	// escape is the first node that let it go where the analysis does not follow.
	escape ir.ID
	// callers lists the calls that may reach it.
	callers []ir.ID
	// recursive units may wait for themselves. Those that do so through each
	// other share a cycle number.
	recursive bool
	cycle     int

	needs, neededBy []*unit
	dirty, running  bool
	growths         int
}

type memberKey struct {
	self  *ir.Var
	label string
}

// mark describes where a node runs.
type mark uint8

const (
	visited  mark = 1 << iota
	killable      // under a trim or a virtual clock, perhaps a caller's
	repeated      // perhaps more than once in a run
	fansOut       // it may publish more than once
)

// original is the solved variable that v is, or is a copy of; nil if none.
func (s *solution) original(v *ir.Var) *ir.Var {
	for v != nil && int(v.ID) >= len(s.vars) {
		v = v.Origin
	}
	return v
}

// variable is never the least fact: code that no run reaches is judged as if
// anything might reach it, which keeps vacuous facts out of sight.
func (s *solution) variable(v *ir.Var) Variable {
	if v = s.original(v); v == nil || s.vars[v.ID].Futureness == 0 {
		return anyVariable()
	}
	return s.vars[v.ID]
}

// unitOf is the unit of a def or site, by name.
func (s *solution) unitOf(name *ir.Var) *unit { return s.units[s.program.Binder(s.original(name))] }

func (s *solution) field(self *ir.Var, label string) (Variable, bool) {
	member, ok := s.members[memberKey{s.original(self), label}]
	switch {
	case !ok:
		return Variable{}, false
	case !member.reached:
		return anyVariable(), true
	}
	return member.asField(), true
}

func (u *unit) asField() Variable {
	if u.context&killable != 0 {
		return u.summary.Out.killed()
	}
	return u.summary.Out
}

// asCall finishes what a body does into what a call of it does.
func (s *solution) asCall(u *unit, body Expr) Expr {
	body.guard = guard{}
	if s.program.Node(u.id).Kind == ir.Site && u.context&killable != 0 {
		// The call halts if the site's declaration is killed.
		return body.orSilent()
	}
	return body
}

func (s *solution) accepts(u *unit, args []Variable) bool {
	return len(s.program.Node(u.id).Params()) == len(args)
}

// adjusted applies what is known of a variable beyond how it is bound.
func (s *solution) adjusted(v *ir.Var, facts Variable) Variable {
	if facts.Futureness.Possible() && s.isExposed(v) {
		facts = facts.killed()
	}
	return s.assumed.onVariable(v, facts)
}

// isExposed assumes the worst of a variable that is newer than the solution.
func (s *solution) isExposed(v *ir.Var) bool {
	v = s.original(v)
	return v == nil || s.exposed[v]
}

func (s *solution) markOf(id ir.ID) mark {
	if int(id) >= len(s.marks) || s.marks[id] == 0 {
		return killable | repeated
	}
	return s.marks[id]
}

func (s *solution) escapes(t Target) bool { return s.escaped[s.original(t.Var)] }
