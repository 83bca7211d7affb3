package verify

import (
	"hash/fnv"
	"math"
	"slices"
	"time"

	"github.com/orcx/orcx/core/interp"
)

const never time.Duration = math.MaxInt64

// run is one schedule's events, in the order in which they were taken.
type run struct {
	events []event
	end    End
	endsAt time.Duration
	// script has the option taken at each decision.
	script []int
}

type event struct {
	interp.Event
	label label
	// index numbers its operation, and past has all that must come before it.
	index int
	past  *interp.Past
}

// label is what must be equal in two events. One error report is like another,
// unless the program wrote its text.
type label struct {
	kind interp.EventKind
	time time.Duration
	text string
}

func labelOf(e interp.Event) label {
	if e.Kind == interp.Failed && e.Fault != interp.Raised {
		e.Text = ""
	}
	return label{e.Kind, e.Time, e.Text}
}

func (r *run) before(a, b int) bool { return a < b && r.events[b].past.Has(r.events[a].index) }

// upTo is the run without what happens at or after an instant.
func (r *run) upTo(horizon time.Duration) *run {
	if horizon == never {
		return r
	}
	kept, _ := slices.BinarySearchFunc(r.events, horizon, func(e event, at time.Duration) int { return int(min(max(e.Time-at, -1), 1)) })
	return &run{events: r.events[:kept], end: Cut}
}

// fingerprint is equal for runs with the same events in any order, error reports apart.
func (r *run) fingerprint() (sum uint64) {
	for _, e := range r.events {
		if e.Kind != interp.Failed {
			hash := fnv.New64a()
			_, _ = hash.Write([]byte(e.Text)) // a hash takes all bytes
			sum += (hash.Sum64() + uint64(e.Kind)) * (2*uint64(e.Time) + 1)
		}
	}
	return sum
}

// hasAll reports whether the run has each event of another, as often.
func (r *run) hasAll(other *run) bool {
	counts := map[label]int{}
	for _, e := range r.events {
		counts[e.label]++
	}
	return !slices.ContainsFunc(other.events, func(e event) bool {
		counts[e.label]--
		return counts[e.label] < 0
	})
}

func (r *run) inOrder() []int {
	order := make([]int, len(r.events))
	for i := range order {
		order[i] = i
	}
	return order
}

func (r *run) behaviour(order []int) Behaviour {
	b := Behaviour{End: r.end}
	for _, i := range order {
		b.Events = append(b.Events, r.events[i].Event)
	}
	return b
}

// imitate orders the run's events to start as like a behaviour as they can, and says how many do.
func (r *run) imitate(model Behaviour) (order []int, alike int) {
	rest := r.inOrder()
	for _, wanted := range model.Events {
		at := slices.IndexFunc(rest, func(e int) bool {
			return r.events[e].label == labelOf(wanted) && !slices.ContainsFunc(rest, func(other int) bool { return r.before(other, e) })
		})
		if at < 0 {
			break
		}
		order, rest = append(order, rest[at]), slices.Delete(rest, at, at+1)
	}
	return append(order, rest...), len(order)
}
