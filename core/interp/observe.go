package interp

import (
	"time"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// NoteKind says what an observer is told.
type NoteKind uint8

// The kinds of note. Waits, Acts and Errs are told of the innermost activation
// only, and hold as well for those that it is part of.
const (
	Starts    NoteKind = iota // Node starts as a new Activation, part of Parent
	Publishes                 // the activation publishes Value
	Waits                     // it waits for a future, a site or a clock
	Acts                      // it calls a site that has Effects
	Errs                      // it reports an error
	Halts
	Killed
	Binds // Var gets Value
	Rests // nothing can run until a clock moves, if one does; all that is still active has blocked
)

// Note tells an observer of one moment in a run. An activation is one evaluation
// of a node, numbered from 1. The body of a def is part of its call, and the body
// of a declared site is part of its declaration. A Member and the node directly
// under it have no activation; the body of a future field is part of the New.
type Note struct {
	Kind               NoteKind
	Activation, Parent int
	Node               ir.ID
	Var                *ir.Var
	// Value may be a future: see IsFuture.
	Value   value.Value
	Effects sites.Effects
	Time    time.Duration
}

// IsFuture reports whether the value of a note is a future.
func IsFuture(v value.Value) bool {
	_, ok := v.(*future)
	return ok
}

type activation struct{ id int }

func (*activation) isRole() {}

// watch gives the task's node a scope of its own, unless the task is resuming there.
func (m *machine) watch(t *task) {
	if t.resumed {
		return
	}
	parent, _ := watched(t.scope)
	m.activations++
	m.enter(t, watchScope).role = &activation{m.activations}
	m.tell(Note{Kind: Starts, Activation: m.activations, Parent: parent, Node: t.node})
}

// watched finds the innermost activation that a scope is part of.
func watched(s *scope) (id int, node ir.ID) {
	for ; s != nil; s = s.parent {
		if a, ok := s.role.(*activation); ok {
			return a.id, s.node
		}
	}
	return 0, 0
}

// note tells the observer, if any, about the task's activation.
func (m *machine) note(t *task, n Note) {
	if m.observer != nil {
		n.Activation, n.Node = watched(t.scope)
		m.tell(n)
	}
}

func (m *machine) tell(n Note) {
	if m.observer != nil {
		n.Time = m.now
		m.observer(n)
	}
}
