package sites

import (
	"maps"
	"slices"

	"github.com/orcx/orcx/core/value"
)

// Mutable is a built-in value with an identity and contents that may change.
type Mutable interface {
	value.Value
	// State describes the contents, so that a repeated state can be recognised:
	// two values of one kind with the same state answer every call alike.
	State() State
}

// State is the contents of a Mutable. Waiters has only the calls that are alive.
type State struct {
	Numbers []int64
	Values  []value.Value
	Waiters []Waiter
}

// withQueues adds the calls that wait in each queue, and how many they are.
func (s State) withQueues(queues ...*queue) State {
	for _, q := range queues {
		var live int64
		for _, w := range q.waiting {
			if !w.Alive() {
				continue
			}
			live++
			s.Waiters = append(s.Waiters, w.Waiter)
			if w.item != nil {
				s.Values = append(s.Values, w.item)
			}
		}
		s.Numbers = append(s.Numbers, live)
	}
	return s
}

func (r *reference) State() State {
	switch {
	case r.content != nil:
		return State{Values: []value.Value{r.content}}
	case r.readers != nil && r.readers.occupied():
		return State{}.withQueues(r.readers)
	}
	return State{}
}

func (d *dictionary) State() (state State) {
	for _, name := range slices.Sorted(maps.Keys(d.entries)) {
		state.Values = append(state.Values, value.String(name), d.entries[name])
	}
	return state
}

func (a *array) State() (state State) {
	for i := range a.slots {
		state.Values = append(state.Values, &a.slots[i])
	}
	return state
}

func (ch *channel) State() State {
	values := append([]value.Value{value.Bool(ch.closed)}, ch.items...)
	return State{Numbers: []int64{int64(ch.bound)}, Values: values}.withQueues(&ch.readers, &ch.writers, &ch.closers)
}

func (s *semaphore) State() State {
	return State{Numbers: []int64{int64(s.permits)}}.withQueues(&s.acquirers, &s.snoopers)
}

func (k *counter) State() State {
	return State{Numbers: []int64{int64(k.count)}}.withQueues(&k.watchers)
}
