package interp

import (
	"errors"
	"slices"
	"time"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// A Stepper runs a program under a schedule that its caller chooses.
//
// Most steps of a run are private: no other step can tell when they were taken.
// Settle takes all of those. What is left are the operations: events, calls on
// mutable values, kills, and calls of a declared site across the edge of a trim.
//
// Binding a future and halting a force are taken to be private until a run shows
// a race at that node: a second publication, a reader outside the trim that can
// stop the future, or two stopped futures under one force. The Code then marks
// the node, the run is Stale, and in later runs these steps are operations too.
type Stepper struct {
	m       *machine
	setup   Setup
	ready   []*Op
	offered int
	stale   bool
	// spinning has tasks that are known to go on with private steps for ever.
	spinning []task
	loops    LoopFinder
	// preempted and woken gather results for Preempted and Take.
	preempted []int
	woken     []*scope
	modelled  Modelled
}

// Setup gives a Stepper its choices and its limit.
type Setup struct {
	// Choose picks a number below n: for Random, or else for an imported site's Answer.
	Choose func(n uint64, random bool) uint64
	// Budget is the work after which Settle is Spent.
	Budget int64
	// Excuse, if not 0, is a node that has no PureFault, but publishes a value
	// that prints as ProbeText instead.
	Excuse ir.ID
}

// Modelled is a set of things of which a Stepper offers only some of the behaviours.
type Modelled uint8

// What is modelled.
const (
	OpaqueSites Modelled = 1 << iota
	VirtualClocks
)

// Op is an operation that is ready to be taken.
type Op struct {
	// ID counts the operations of a run as they become ready, so a replay repeats it.
	ID int
	// Event is what can be seen of the operation, if anything.
	Event *Event

	task   task
	object Resource
	writes bool
	answer Answer
}

// Past has the operations that made this one ready.
func (op *Op) Past() *Past { return op.task.past }

// Resource is something that operations share. Resources can only be compared.
type Resource any

// Touch is one use of a resource. Two operations commute unless one of them
// writes a resource that the other touches.
type Touch struct {
	Resource Resource
	Writes   bool
}

// Status is how far Settle came.
type Status uint8

// The results of Settle.
const (
	Settled  Status = iota // no private step is left
	Spinning               // the private steps that are left go on for ever, and lead to no operation
	Busy                   // private steps are left
	Spent                  // the budget is used up
	Stale                  // the run has shown a new race, and earlier runs of the Code may have missed some
)

// callsPerSteppedTurn is small, so that a loop is soon recognised.
const callsPerSteppedTurn = 32

// NewStepper starts a run.
func NewStepper(code *Code, setup Setup) *Stepper {
	s := &Stepper{m: newMachine(code), setup: setup}
	s.m.stepper, s.m.turnCalls, s.m.workLimit = s, callsPerSteppedTurn, setup.Budget
	s.m.draw = func(n uint64) uint64 { return s.choose(n, true) }
	return s
}

func (s *Stepper) choose(n uint64, random bool) uint64 {
	s.loops.Forget()
	return s.setup.Choose(n, random)
}

// Work is what the run has cost so far.
func (s *Stepper) Work() int64 { return s.m.work }

// Charge adds the caller's own work to that of the run.
func (s *Stepper) Charge(work int) { s.m.work += int64(work) }

// Now is the time on the clock.
func (s *Stepper) Now() time.Duration { return s.m.now }

// Err is the limit that stopped the run, if it was not the budget.
func (s *Stepper) Err() error {
	if errors.Is(s.m.stop, errOutOfWork) {
		return nil
	}
	return s.m.stop
}

// Halted reports whether the whole program has halted.
func (s *Stepper) Halted() bool { return s.m.root.live == 0 }

// Modelled says what the run has met that is only modelled.
func (s *Stepper) Modelled() Modelled { return s.modelled }

// Ready lists the operations that can be taken, the oldest first. The list lasts
// until the next call that moves the run.
func (s *Stepper) Ready() []*Op { return s.ready }

// Settle takes private steps until none is left, or it has done that much work.
func (s *Stepper) Settle(patience int64) Status {
	m := s.m
	for limit := m.work + patience; m.busy() && m.work < min(limit, m.workLimit) && !s.stale && m.stop == nil; {
		offered := s.offered
		m.turn()
		if s.offered != offered {
			s.loops.Forget()
		} else if m.busy() {
			if _, again := s.loops.Visit(s, 0); again {
				s.spinning, m.queue = append(s.spinning, m.queue...), nil
			}
		}
	}
	switch {
	case s.stale:
		return Stale
	case m.stop != nil || m.work >= m.workLimit:
		return Spent
	case m.busy():
		return Busy
	case len(s.spinning) > 0:
		return Spinning
	}
	return Settled
}

// Touches lists what a ready operation would use if it were taken now.
func (s *Stepper) Touches(op *Op) []Touch {
	touches := s.trimsAround(nil, op.task.scope)
	switch object := op.object.(type) {
	case nil:
		return touches
	case *closure:
		return s.trimsAround(touches, object.home)
	case *future:
		return append(touches, Touch{object, !object.resolved})
	case *waiter:
		return append(touches, Touch{object, !object.done})
	case *scope:
		touches[0].Writes = true
		for inside := range object.subtree() {
			s.m.work++
			if call, ok := inside.role.(*blockedCall); ok && call.object != nil {
				touches = append(touches, Touch{call.object, true})
			}
			if inside.kind == trimScope && inside != object {
				touches = append(touches, Touch{inside, true})
			}
		}
		return touches
	}
	return append(touches, Touch{op.object, op.writes})
}

func (s *Stepper) trimsAround(touches []Touch, inner *scope) []Touch {
	for trim := inner.trim; trim != nil; trim = trim.parent.trim {
		s.m.work++
		touches = append(touches, Touch{Resource: trim})
	}
	return touches
}

// Take does a ready operation. past must hold the operation itself, its own
// Past, and every earlier operation that it does not commute with. Take gives
// the ready operations that were killed, and what it touched by waking calls.
func (s *Stepper) Take(op *Op, past *Past) (killed []*Op, woke []Touch) {
	m := s.m
	s.loops.Forget()
	at := slices.Index(s.ready, op)
	s.ready = slices.Delete(s.ready, at, at+1)
	m.work += int64(len(s.ready) / slotsPerWork)
	m.current, m.callsLeft = op.task, m.turnCalls
	t := &m.current
	t.past, t.granted = past, op.Event == nil
	switch {
	case op.Event != nil && op.Event.Kind == OpaqueCall:
		s.answer(t, op)
	case op.Event != nil || m.step(t):
		t.granted = false
		m.push(*t)
	}
	for _, call := range s.woken {
		woke = s.trimsAround(woke, call)
	}
	s.woken = s.woken[:0]
	if _, kills := op.object.(*scope); kills {
		m.queue, s.spinning = append(m.queue, s.spinning...), nil
		s.ready = slices.DeleteFunc(s.ready, func(other *Op) bool {
			if other.task.scope.dead {
				killed = append(killed, other)
			}
			return other.task.scope.dead
		})
	}
	return killed, woke
}

// Preempted numbers the kills, since it was last asked, that a task inside the
// trim could have outrun: what the task was waiting for did not need the kill.
func (s *Stepper) Preempted() []int {
	kills := s.preempted
	s.preempted = nil
	return kills
}

// Tick moves a clock of a Settled run with nothing Ready, and reports whether
// any could move. taken is the number of operations so far.
func (s *Stepper) Tick(taken int) bool {
	s.loops.Forget()
	return s.m.tick(Since(taken))
}

// offer sets a task aside until its operation is taken.
func (s *Stepper) offer(t *task, object Resource, writes bool) *Op {
	op := &Op{ID: s.offered, task: *t, object: object, writes: writes}
	s.offered++
	s.ready = append(s.ready, op)
	return op
}

// holds offers the task's next step as an operation, unless it is being taken.
func (s *Stepper) holds(t *task, object Resource, writes bool) bool {
	if t.granted {
		t.granted = false
		return false
	}
	t.resumed = true
	s.offer(t, object, writes)
	return true
}

func (s *Stepper) contend(node ir.ID) {
	s.m.contended[node], s.stale = true, true
}

// spread is a pure call on the probe. What is computed from the probe is the
// probe, a structure holds it as it is, and it passes every test.
func (s *Stepper) spread(t *task, target value.Value) bool {
	site, ok := target.(*sites.Site)
	if ok && site.Meta.Role != sites.NoRole && site.Meta.Role != sites.Inspect {
		if reply := sites.Call(nil, site, s.m.args); reply.Outcome == sites.Published {
			return t.publishes(reply.Value)
		}
	}
	return t.publishes(probe{})
}

// Starves reports whether a timer waits behind private steps that never end.
func (s *Stepper) Starves() bool { return len(s.spinning) > 0 && s.m.timerPending() }
