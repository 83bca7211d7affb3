package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// Only the program itself makes objects, defs and futures. So a field of a value
// that is not followed is a future or a def only if the program has an escaped
// object, or a record, with a field of that name.

// labelUse is what the program does with one field name.
type labelUse struct {
	inRecord bool
	// escaped has the selves of the escaped objects that have it.
	escaped []*ir.Var
	// readers read it from values that are not followed.
	readers []*unit
}

func (s *solution) label(name string) *labelUse {
	if s.labels[name] == nil {
		s.labels[name] = &labelUse{}
	}
	return s.labels[name]
}

// noteRecords finds the field names of the records that a node may make.
func (s *solution) noteRecords(n *ir.Node) {
	s.anyApply = s.anyApply || n.Kind == ir.Member && n.Label == applyLabel
	for at, a := range n.Atoms {
		if site, ok := a.Const.(*sites.Site); !ok || site.Meta.Role != sites.MakeRecord {
			continue
		}
		s.anyRecord = s.anyRecord || at > 0 || n.Kind != ir.Call
		for i := 1; i < len(n.Atoms); i += 2 {
			name, known := n.Atoms[i].Const.(value.String)
			s.label(string(name)).inRecord, s.anyRecord = true, s.anyRecord || !known
		}
	}
}

// foreignField describes a field of a value that is not followed.
func (s *solution) foreignField(w world, name string) Variable {
	use := s.labels[name]
	if use == nil {
		use = &labelUse{}
	}
	if len(use.escaped) > maxShapeWidth {
		return anyVariable()
	}
	field := holding(anyShape)
	if !use.inRecord && !s.anyRecord {
		field = holding(ofKinds(value.KindAny &^ value.KindDef))
	}
	for _, self := range use.escaped {
		member, _ := w.field(self, name)
		field = field.join(member, w)
	}
	return field
}

func (s *solver) foreign(name string) Variable {
	if use := s.label(name); len(use.readers) == 0 || use.readers[len(use.readers)-1] != s.current {
		use.readers = append(use.readers, s.current)
	}
	return s.foreignField(s, name)
}

// expose lets unknown code, and reads of values that are not followed, see a field.
func (s *solver) expose(self *ir.Var, name string) {
	use := s.label(name)
	if use.escaped = append(use.escaped, self); len(use.escaped) <= maxShapeWidth+1 {
		s.scheduleAll(use.readers)
	}
}

func (f *Facts) foreign(name string) Variable   { return f.solved.foreignField(f, name) }
func (p *probe) foreign(name string) Variable   { return p.facts.solved.foreignField(p, name) }
func (q *inquiry) foreign(name string) Variable { return q.facts.solved.foreignField(q, name) }

// applyLabel names the member that a call of an object or a record calls.
const applyLabel = "apply"

// applies leaves out the constructors of datatypes, whose apply is a strict site.
func (s *solution) applies(shape *Shape) bool {
	if shape == nil {
		return false
	}
	inRecord := s.anyRecord || s.labels[applyLabel] != nil && s.labels[applyLabel].inRecord
	return shape.open&value.KindObject != 0 && s.anyApply || shape.open&value.KindRecord != 0 && inRecord ||
		shape.find(partKey{of: value.KindRecord, label: applyLabel}) >= 0 ||
		slices.ContainsFunc(shape.Targets, func(t Target) bool { return s.members[memberKey{s.original(t.Var), applyLabel}] != nil })
}

func (f *Facts) applies(shape *Shape) bool   { return f.solved.applies(shape) }
func (p *probe) applies(shape *Shape) bool   { return p.facts.applies(shape) }
func (q *inquiry) applies(shape *Shape) bool { return q.facts.applies(shape) }

// Applies reports whether a call of an atom may be a call of a member apply that the program defines.
func (f *Facts) Applies(a ir.Atom) bool { return f.applies(f.OfAtom(a).Shape) }
