package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
)

// A change forgets the facts on its node and on the ancestors that used them,
// stopping at one already forgotten, and nothing is recomputed until it is asked
// for. Variables are the exception: each is recomputed at once, so that its uses
// are disturbed only if its facts really differ.

func (f *Facts) note(c ir.Change) {
	f.changed = append(f.changed, c.ID)
	if c.Old != nil {
		f.suspects = append(f.suspects, c.Old.Vars...)
	}
}

func (f *Facts) catchUp() {
	if len(f.changed) == 0 && len(f.suspects) == 0 {
		return
	}
	for _, id := range f.changed {
		f.forget(id)
	}
	f.changed = f.changed[:0]
	// Dead variables go first: a live one may have taken over the number.
	for _, v := range f.suspects {
		if known := f.vars.Ref(v.ID); known.of == v && !f.isLive(v) {
			known.of = nil
		}
	}
	for i := 0; i < len(f.suspects); i++ {
		f.recheck(f.suspects[i])
	}
	f.suspects = f.suspects[:0]
}

func (f *Facts) isLive(v *ir.Var) bool {
	if int(v.ID) >= f.program.VarLimit() {
		return false
	}
	n := f.program.Node(f.program.Binder(v))
	return n != nil && slices.Contains(n.Vars, v)
}

func (f *Facts) forget(id ir.ID) {
	for f.exprs.Ref(id).valid {
		f.exprs.Ref(id).valid = false
		if id == ir.RootID || f.program.Node(id) == nil {
			return
		}
		parent := f.program.Parent(id)
		if n := f.program.Node(parent); n.Kind == ir.Seq && n.Left() == id {
			f.suspects = append(f.suspects, n.Vars...)
		}
		id = parent
	}
}

func (f *Facts) recheck(v *ir.Var) {
	known := f.vars.Ref(v.ID)
	if known.of != v {
		return
	}
	if binder := f.program.Binder(v); int(binder) < len(f.holds) && f.holds[binder] != free {
		f.holds[binder] = overdue
		return
	}
	facts := f.fromBinder(v)
	if facts.Equal(known.facts) {
		return
	}
	known.facts = facts
	for _, use := range f.editor.Uses(v) {
		f.forget(use)
		f.suspects = append(f.suspects, f.program.Node(use).Vars...)
	}
}
