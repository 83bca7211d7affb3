package sites

import (
	"slices"

	"github.com/orcx/orcx/core/value"
)

// queue holds blocked calls in order of arrival. Killed ones are dropped as they are met.
type queue struct{ waiting []waiter }

// waiter is a blocked call, and the item that it wants to put, if any.
type waiter struct {
	Waiter
	item value.Value
}

// block suspends the call at the end of the queue.
func (q *queue) block(c call) Reply { return q.blockWith(c, nil) }

func (q *queue) blockWith(c call, item value.Value) Reply {
	if len(q.waiting) == cap(q.waiting) {
		// Calls that time out again and again must not pile up. Room for as many
		// again keeps the sweeps rare.
		live := slices.DeleteFunc(q.waiting, func(w waiter) bool { return !w.Alive() })
		q.waiting = slices.Grow(live, len(live))
	}
	q.waiting = append(q.waiting, waiter{Waiter: c.host.Suspend(), item: item})
	return Reply{Outcome: Blocked}
}

// occupied reports whether a live call is waiting.
func (q *queue) occupied() bool {
	for len(q.waiting) > 0 && !q.waiting[0].Alive() {
		shift(&q.waiting)
	}
	return len(q.waiting) > 0
}

// resumeFirst answers the first call of an occupied queue, and gives its item.
func (q *queue) resumeFirst(reply Reply) value.Value {
	first := shift(&q.waiting)
	first.Resume(reply)
	return first.item
}

func (q *queue) resumeAll(reply Reply) {
	for q.occupied() {
		q.resumeFirst(reply)
	}
}

// shift removes the first element, and lets the collector have it.
func shift[T any](elements *[]T) T {
	first := (*elements)[0]
	clear((*elements)[:1])
	*elements = (*elements)[1:]
	return first
}

// The behaviours that methods of mutable values share.
func observes() Behaviour { return Behaviour{Effects: Read} }

func changes() Behaviour { return Behaviour{Effects: Read | Write} }

func (b Behaviour) orSilent() Behaviour {
	b.Partial = true
	return b
}

func (b Behaviour) orBlocks() Behaviour {
	b.Blocks = true
	return b
}

// method adapts a method of a Go type to an implementation.
func method[T value.Value](run func(T, call) Reply) func(call) Reply {
	return func(c call) Reply { return run(c.self.(T), c) }
}
