package interp

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

const unforced = "a future is used as a value without being forced"

// future sits in frames and fields like a value, but has no kind.
type future struct {
	// value is nil while the future is pending, and for ever if it is stopped.
	value    value.Value
	resolved bool
	node     ir.ID
	waiters  []*waiter
	// trim is the innermost trim that can stop the future.
	trim *scope
	past *Past
}

func (*future) Kind() value.Kind { return 0 }
func (*future) String() string   { return "<future>" }
func (*future) isRole()          {}

func (f *future) stopped() bool { return f.resolved && f.value == nil }

// waiter is a task at a Force or a Resolve.
type waiter struct {
	task    task
	missing int32
	forcing bool
	done    bool
	// cause is the past of the stopped future that halted the force.
	cause *Past
}

// Kind lets an abandoning task carry its waiter as its value.
func (*waiter) Kind() value.Kind { return 0 }

// startFuture makes the future of a node, and the task that computes it.
func (m *machine) startFuture(t *task, id ir.ID) (*future, task) {
	m.counts.Futures++
	t.scope.live++
	s := open(t.scope, futureScope, id)
	f := &future{node: id, trim: s.trim}
	s.role = f
	s.gated = m.stepper != nil && s.trim != nil && m.contended[id]
	return f, task{node: m.Node(id).Body(), frame: t.frame, scope: s, past: t.past}
}

func (m *machine) bindFuture(t *task, f *future) bool {
	if m.stepper != nil {
		if m.contended[f.node] {
			if m.stepper.holds(t, f, true) {
				return false
			}
		} else if f.resolved && !f.past.earlierInstant(t.past) {
			m.stepper.contend(f.node)
		}
	}
	t.scope.gated = false
	m.resolve(f, t.value, t.past)
	return t.halts()
}

// resolve binds a pending future, or stops it if v is nil.
func (m *machine) resolve(f *future, v value.Value, past *Past) {
	if f.resolved {
		return
	}
	f.value, f.resolved, f.past = v, true, past
	for _, w := range slices.Backward(f.waiters) {
		m.work++
		m.notify(w, f)
	}
	f.waiters = nil
}

func (m *machine) notify(w *waiter, f *future) {
	switch {
	case !m.survives(w.task.scope, f.past):
	case w.forcing && f.stopped():
		m.sawStopped(w, f)
	case !w.done:
		if w.missing--; w.missing == 0 {
			w.done = true
			m.push(w.task)
		}
	}
}

// sawStopped halts a force. Two stopped futures race to be the cause of that.
func (m *machine) sawStopped(w *waiter, f *future) {
	past := w.task.past.Join(f.past)
	switch {
	case m.stepper != nil && m.contended[w.task.node]:
		m.stepper.offer(&task{mode: abandoning, node: w.task.node, value: w, scope: w.task.scope, past: past}, w, true)
	case m.stepper != nil && w.done && !w.cause.Within(past):
		m.stepper.contend(w.task.node)
	default:
		m.abandon(w, past)
	}
}

func (m *machine) abandon(w *waiter, past *Past) {
	if !w.done {
		w.done, w.cause = true, past
		m.push(task{mode: halting, node: w.task.node, scope: w.task.scope, past: past})
	}
}

// await runs a Force or a Resolve. A task that had to wait comes here again.
func (m *machine) await(t *task, n *ir.Node) bool {
	forcing := n.Kind == ir.Force
	if forcing && !t.resumed {
		m.counts.Forces++
	}
	past, unready := t.past, false
	for _, a := range n.Atoms {
		f, ok := m.read(t.frame, a).(*future)
		if !ok {
			continue
		}
		m.inspect(t, f)
		unready = unready || !f.resolved || forcing && f.stopped()
		past = past.Join(f.past)
	}
	m.work += int64(len(n.Atoms) / slotsPerWork)
	if unready {
		m.wait(t, n)
		return false
	}
	t.past = past
	for i, v := range n.Vars {
		content := m.read(t.frame, n.Atoms[i])
		if f, ok := content.(*future); ok {
			content = f.value
		}
		m.bind(t.frame, v, content)
	}
	return t.evaluates(n.Body())
}

// inspect notices a task that may outlive the trim around a future that it reads.
func (m *machine) inspect(t *task, f *future) {
	if m.stepper != nil && !m.within(t.scope, f.trim) && !m.contended[f.node] {
		m.stepper.contend(f.node)
	}
}

func (m *machine) wait(t *task, n *ir.Node) {
	w := &waiter{task: *t, forcing: n.Kind == ir.Force}
	w.task.resumed = true
	for _, a := range n.Atoms {
		switch f, ok := m.read(t.frame, a).(*future); {
		case !ok:
		case !f.resolved:
			w.missing++
			m.enlist(f, w)
		case w.forcing && f.stopped():
			w.missing++
			m.sawStopped(w, f)
		}
	}
	if !w.done {
		m.note(t, Note{Kind: Waits})
	}
}

// enlist adds a waiter, first dropping those that are gone if the list would grow.
// A Stepper keeps them, to learn of the races that they lost.
func (m *machine) enlist(f *future, w *waiter) {
	if count := len(f.waiters); m.stepper == nil && count == cap(f.waiters) && count >= slotsPerWork {
		f.waiters = slices.DeleteFunc(f.waiters, (*waiter).gone)
		f.waiters = slices.Grow(f.waiters, len(f.waiters))
	}
	f.waiters = append(f.waiters, w)
}

func (w *waiter) gone() bool { return w.done || w.task.scope.dead }
