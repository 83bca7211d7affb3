package interp

import (
	"iter"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

type scopeKind uint8

const (
	rootScope      scopeKind = iota
	otherwiseScope           // the left side of ;
	trimScope
	futureScope  // the body of a future
	siteScope    // the body of a declared site, under the scope that declared it
	clockScope   // the body of a Vclock
	blockedScope // one call of a built-in site that has not answered
	watchScope   // one evaluation of a node, for an observer
)

// scope is a part of the running program that halts, or is killed, as a whole.
// It holds one count of its parent.
type scope struct {
	kind      scopeKind
	dead      bool
	published bool
	// gated makes the scope's halting an operation: it can be seen from outside
	// a trim, so it races with the kill.
	gated bool
	live  int32
	node  ir.ID

	parent, firstKid, before, after *scope
	// trim is the innermost trim around the scope, or the scope itself.
	trim *scope
	// next takes the publications that leave the scope.
	next  *sequel
	frame *frame
	// past joins those of the tasks that have left; once dead, it is the kill's.
	past *Past
	role role
}

// role is what a kind of scope stands for: a *future, the calling *scope of a
// site's body, a *clock, a *blockedCall or an *activation.
type role interface{ isRole() }

func (*scope) isRole() {}

// open makes a scope with one count, under a count of parent that the caller gives up.
func open(parent *scope, kind scopeKind, node ir.ID) *scope {
	s := &scope{kind: kind, live: 1, node: node, parent: parent, trim: parent.trim, after: parent.firstKid}
	if s.after != nil {
		s.after.before = s
	}
	parent.firstKid = s
	return s
}

// enter moves a task into a new scope, whose publications go where the task's did.
func (m *machine) enter(t *task, kind scopeKind) *scope {
	s := open(t.scope, kind, t.node)
	s.next = t.next
	t.scope, t.next = s, nil
	return s
}

func (s *scope) unlink() {
	if s.before != nil {
		s.before.after = s.after
	} else {
		s.parent.firstKid = s.after
	}
	if s.after != nil {
		s.after.before = s.before
	}
	s.before, s.after = nil, nil
}

// subtree yields the scope and the live scopes inside it, the newest first.
func (s *scope) subtree() iter.Seq[*scope] {
	return func(yield func(*scope) bool) {
		for at := s; yield(at); {
			if at.firstKid != nil {
				at = at.firstKid
				continue
			}
			for at != s && at.after == nil {
				at = at.parent
			}
			if at == s {
				return
			}
			at = at.after
		}
	}
}

// within reports whether killing the trim kills s. Everything is within nil.
func (m *machine) within(s, trim *scope) bool {
	for at := s.trim; at != trim; at = at.parent.trim {
		if m.work++; at == nil {
			return false
		}
	}
	return true
}

// release gives back one count of a scope, and halts the scopes that this leaves empty.
func (m *machine) release(s *scope, past *Past) {
	for {
		s.past = s.past.Join(past)
		past = s.past
		if s.live--; s.live > 0 || s.kind == rootScope {
			return
		}
		if s.gated {
			s.gated, s.live = false, 1
			m.stepper.offer(&task{mode: halting, node: s.node, scope: s, past: past}, nil, false)
			return
		}
		m.work++
		s.unlink()
		if s.kind == otherwiseScope && !s.published {
			m.push(task{node: m.Node(s.node).Body(), frame: s.frame, next: s.next, scope: s.parent, past: past})
			return
		}
		m.ended(s, past)
		s = s.parent
	}
}

// ended tells those who depend on a scope that it has halted or been killed.
func (m *machine) ended(s *scope, past *Past) {
	switch role := s.role.(type) {
	case *future:
		m.resolve(role, nil, past)
	case *scope:
		if m.survives(role, past) {
			m.push(task{mode: halting, node: s.node, scope: role, past: past})
		}
	case *clock:
		m.stopClock(role)
	case *activation:
		kind := Halts
		if s.dead {
			kind = Killed
		}
		m.tell(Note{Kind: kind, Activation: role.id, Node: s.node})
	}
}

// survives reports whether a scope is still there to be told something.
func (m *machine) survives(s *scope, news *Past) bool {
	if s.dead && m.stepper != nil && !s.past.Within(news) {
		m.stepper.preempted = append(m.stepper.preempted, s.past.last())
	}
	return !s.dead
}

// leave takes a publication to the edge of the task's scope.
func (m *machine) leave(t *task) bool {
	s := t.scope
	switch s.kind {
	case rootScope:
		if m.stepper != nil && !value.Fits(t.value, int(m.workLimit)) {
			m.stop = errOutOfWork
			return false
		}
		t.mode = halting
		return m.announce(t, m.event(Published, t.node, value.Format(t.value)))
	case futureScope:
		return m.bindFuture(t, s.role.(*future))
	case siteScope:
		return m.answer(t, s.role.(*scope))
	case trimScope:
		if m.stepper != nil && !t.alone() && m.stepper.holds(t, s, true) {
			return false
		}
		m.kill(s, t.past)
	default:
		if s.kind == watchScope {
			m.note(t, Note{Kind: Publishes, Value: t.value})
		}
		s.published = true
		s.parent.live++
		m.release(s, t.past)
	}
	t.scope, t.next = s.parent, s.next
	return true
}

// alone reports whether all else that ran in the task's scope has led up to it.
func (t *task) alone() bool { return t.scope.live == 1 && t.scope.past.Within(t.past) }

// answer passes a publication of a site's body to the caller.
func (m *machine) answer(t *task, caller *scope) bool {
	if m.stepper != nil && !m.within(caller, t.scope.trim) && m.stepper.holds(t, nil, false) {
		return false
	}
	if m.survives(caller, t.past) {
		m.fork(task{mode: publishing, node: t.node, value: t.value, next: t.scope.next, scope: caller, past: t.past})
	}
	return t.halts()
}

// kill ends a trim and all inside it. Its count of its parent passes to the caller.
func (m *machine) kill(trim *scope, past *Past) {
	for s := range trim.subtree() {
		m.work++
		s.dead, s.past = true, past
	}
	for s := range trim.subtree() {
		m.ended(s, past)
	}
	trim.unlink()
	trim.firstKid = nil
}
