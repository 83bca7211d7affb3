package interp

import (
	"cmp"
	"container/heap"
	"time"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// host serves one call of a built-in site, made by the machine's current task.
type host struct {
	*machine
	target, object value.Value
	// text is what the call wrote to the console, if it wrote.
	text  string
	wrote bool
}

func (h *host) Print(text string) { h.text, h.wrote = h.text+text, true }

func (h *host) Now() time.Duration {
	h.readAt = h.now
	return h.now
}

func (h *host) Random(n uint64) uint64 { return h.draw(n) }

func (h *host) Suspend() sites.Waiter { return h.suspend() }

func (h *host) suspend() *blockedCall {
	call := h.block(&h.current)
	call.target, call.object = h.target, h.object
	return call
}

func (h *host) Sleep(delay time.Duration) sites.Reply {
	h.setTimer(h.suspend(), delay, value.Signal{})
	return sites.Reply{Outcome: sites.Blocked}
}

// blockedCall is a call that waits for its answer, in a scope of its own.
type blockedCall struct {
	machine *machine
	scope   *scope
	// object is the mutable value that has the call in a queue, if any.
	target, object value.Value
}

func (*blockedCall) isRole() {}

// block takes a task out of the running until its call is answered.
func (m *machine) block(t *task) *blockedCall {
	m.note(t, Note{Kind: Waits})
	call := &blockedCall{machine: m, scope: m.enter(t, blockedScope)}
	call.scope.role, call.scope.past = call, t.past
	return call
}

func (c *blockedCall) Alive() bool { return !c.scope.dead }

func (c *blockedCall) Resume(reply sites.Reply) {
	m, s := c.machine, c.scope
	s.unlink()
	t := task{mode: halting, node: s.node, next: s.next, scope: s.parent, past: s.past.Join(m.current.past)}
	if m.stepper != nil && c.object != nil {
		m.stepper.woken = append(m.stepper.woken, s)
	}
	if reply.Outcome == sites.Published {
		t.publishes(reply.Value)
	}
	if reply.Outcome != sites.Failed || m.fail(&t, EffectFault, reply.Message) {
		m.push(t)
	}
}

type timer struct {
	due time.Duration
	// order breaks ties: the timer that was set first fires first.
	order  int64
	call   *blockedCall
	answer value.Value
}

func (a timer) compare(b timer) int {
	return cmp.Or(cmp.Compare(a.due, b.due), cmp.Compare(a.order, b.order))
}

type timerHeap []timer

func (h timerHeap) Len() int           { return len(h) }
func (h timerHeap) Less(i, j int) bool { return h[i].compare(h[j]) < 0 }
func (h timerHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *timerHeap) Push(t any)        { *h = append(*h, t.(timer)) }

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	(*h)[last], *h = timer{}, (*h)[:last]
	return t
}

// endOfTime is where the clock stays, rather than overflow.
const endOfTime = time.Duration(1<<63 - 1)

func (m *machine) setTimer(call *blockedCall, delay time.Duration, answer value.Value) {
	m.timersSet++
	heap.Push(&m.timers, timer{m.now + min(delay, endOfTime-m.now), m.timersSet, call, answer})
}

// timerPending reports whether a live timer is set. If so, it is timers[0].
func (m *machine) timerPending() bool {
	for len(m.timers) > 0 && !m.timers[0].call.Alive() {
		heap.Pop(&m.timers)
	}
	return len(m.timers) > 0
}

// tick moves a clock of a machine that has nothing else to do, and reports
// whether any could move. The tasks that wake have that past.
func (m *machine) tick(past *Past) bool {
	m.current.past = past
	if m.advanceClocks(nil) {
		return true
	}
	if !m.timerPending() {
		return false
	}
	m.now = m.timers[0].due
	for m.timerPending() && m.timers[0].due == m.now {
		m.work++
		t := heap.Pop(&m.timers).(timer)
		t.call.Resume(sites.Reply{Value: t.answer})
	}
	m.endTurn()
	return true
}
