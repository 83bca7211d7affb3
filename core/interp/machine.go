package interp

import (
	"math/rand/v2"
	"time"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// One unit of work is one step of a task, or this much of something larger.
const (
	bytesPerWork   = 64
	slotsPerWork   = 16
	printedPerWork = 4
)

// A task's turn ends after so many calls of defs, which alone can make a loop, or
// after so much work in the tasks that it makes. So every task gets its turn.
const (
	workPerTurn        = 1 << 17
	callsPerTurn       = 2048
	callsPerSeededTurn = 8
)

type mode uint8

const (
	evaluating mode = iota
	publishing
	halting
	abandoning // a joint force learns that one of its futures is stopped
)

// task is a thread of control. It holds one count of its scope.
type task struct {
	mode mode
	// granted lets the task do the operation that it last offered to a Stepper.
	granted bool
	// resumed says that the task has started its node before, and had to wait.
	resumed bool
	// node is what to evaluate, or else what the value or the halt came from.
	node  ir.ID
	frame *frame
	value value.Value
	// next takes the task's publications; if nil, its scope does.
	next  *sequel
	scope *scope
	past  *Past
}

func (t *task) evaluates(id ir.ID) bool {
	t.mode, t.node, t.resumed = evaluating, id, false
	return true
}

func (t *task) publishes(v value.Value) bool {
	t.mode, t.value = publishing, v
	return true
}

func (t *task) halts() bool {
	t.mode = halting
	return true
}

// sequel is the right side of a sequence, waiting for publications.
type sequel struct {
	seq ir.ID
	// used says that a publication has taken the frame's slots for the right side.
	used  bool
	frame *frame
	next  *sequel
}

// machine is the state of one run.
type machine struct {
	*Code
	root *scope
	// current is the task that is running. The tasks that it makes ready go on
	// stack, and run in the same turn; at the end of the turn they join queue.
	current   task
	stack     []task
	queue     []task
	callsLeft int
	turnCalls int
	// shuffle varies the schedule; nil keeps to the order of the text.
	shuffle *rand.Rand
	draw    func(n uint64) uint64

	// readAt is when the program last read the clock.
	now, readAt time.Duration
	timers      timerHeap
	timersSet   int64
	clocks      []*clock

	work, workLimit int64
	counts          Counts
	// stop is why the run cannot go on, if it cannot.
	stop error

	emit        func(Event)
	emitEffects bool
	observer    func(Note)
	activations int
	stepper     *Stepper

	// args and host serve the call of a built-in site that is in progress.
	args []value.Value
	host host
}

func newMachine(code *Code) *machine {
	m := &machine{Code: code, root: &scope{kind: rootScope, live: 1}, turnCalls: callsPerTurn}
	top := m.newFrame(code.bodyExtent(ir.RootID), nil)
	m.push(task{node: code.Main(), frame: top, scope: m.root})
	return m
}

func (m *machine) push(t task) { m.stack = append(m.stack, t) }

// fork adds a task to its scope.
func (m *machine) fork(t task) {
	t.scope.live++
	m.push(t)
}

func (m *machine) busy() bool { return len(m.stack)+len(m.queue) > 0 }

// turn runs one task, and those it makes ready, until they end or have had their
// share. The machine must be busy.
func (m *machine) turn() {
	m.callsLeft = m.turnCalls
	if m.shuffle != nil {
		m.callsLeft = 1 + m.shuffle.IntN(callsPerSeededTurn)
	}
	if len(m.stack) == 0 {
		m.push(m.dequeue())
	}
	t := &m.current
	for end := min(m.work+workPerTurn, m.workLimit); len(m.stack) > 0 && m.callsLeft > 0 && m.work <= end && m.stop == nil; {
		last := len(m.stack) - 1
		*t, m.stack[last] = m.stack[last], task{}
		m.stack = m.stack[:last]
		if t.scope.dead {
			continue
		}
		for m.step(t) {
		}
	}
	m.endTurn()
}

func (m *machine) endTurn() {
	m.queue = append(m.queue, m.stack...)
	clear(m.stack)
	m.stack = m.stack[:0]
}

func (m *machine) dequeue() task {
	if m.shuffle != nil {
		pick := m.shuffle.IntN(len(m.queue))
		m.queue[0], m.queue[pick] = m.queue[pick], m.queue[0]
	}
	t := m.queue[0]
	m.queue[0] = task{}
	m.queue = m.queue[1:]
	return t
}

// step moves a task on, and reports whether it can take another step.
func (m *machine) step(t *task) bool {
	m.work++
	if m.shuffle != nil && m.shuffle.IntN(callsPerSeededTurn) == 0 {
		return m.yield(t)
	}
	switch t.mode {
	case evaluating:
		return m.evaluate(t)
	case publishing:
		return m.publish(t)
	case abandoning:
		m.abandon(t.value.(*waiter), t.past)
	default:
		m.release(t.scope, t.past)
	}
	return false
}

// yield ends the turn, leaving the task ready.
func (m *machine) yield(t *task) bool {
	m.callsLeft = 0
	m.push(*t)
	return false
}
