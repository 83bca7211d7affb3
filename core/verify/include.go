package verify

import (
	"slices"
	"strconv"
	"strings"
)

// inclusion asks whether each sequence of events that a new run stands for is one of some old run's.
type inclusion struct {
	now *run
	// olds have the same fingerprint and end.
	olds []*run
	// optional reports whether an old event may be missing.
	optional func(*run, event) bool
	budget   *int64
	seen     map[string]bool
}

// embeds reports whether an old run has the same events under no more order. It
// pairs them greedily, so false is no proof.
func (in *inclusion) embeds(old *run) bool {
	waiting := map[label][]int{}
	for i, e := range old.events {
		waiting[e.label] = append(waiting[e.label], i)
	}
	partner := slices.Repeat([]int{-1}, len(old.events))
	instant := 0
	for n, e := range in.now.events {
		for instant < len(old.events) && old.events[instant].Time < e.Time {
			instant++
		}
		at := slices.IndexFunc(waiting[e.label], func(o int) bool {
			*in.budget -= int64(1 + (o-instant)/32)
			for earlier := o - 1; earlier >= instant; earlier-- {
				if !old.before(earlier, o) {
					continue
				}
				if p := partner[earlier]; p < 0 && !in.optional(old, old.events[earlier]) || p >= 0 && !in.now.before(p, n) {
					return false
				}
			}
			return true
		})
		if at < 0 {
			return false
		}
		o := waiting[e.label][at]
		for later := o + 1; e.Fault != 0 && later < len(old.events); later++ {
			if partner[later] >= 0 && old.before(o, later) {
				return false
			}
		}
		partner[o], waiting[e.label] = n, slices.Delete(waiting[e.label], at, at+1)
	}
	for o, p := range partner {
		if p < 0 && !in.optional(old, old.events[o]) {
			return false
		}
	}
	return true
}

// position is an old run with some of its events behind it, one byte for each.
type position struct {
	old    int
	passed string
}

// counterexample searches for an order of the new run's events that no old run
// can follow. It gives up, with none, when the budget is spent.
func (in *inclusion) counterexample() (order []int, found bool) {
	if slices.ContainsFunc(in.olds, in.embeds) {
		return nil, false
	}
	in.seen = map[string]bool{}
	var start []position
	for i, old := range in.olds {
		start = append(start, position{i, string(make([]byte, len(old.events)))})
	}
	return in.search(nil, make([]byte, len(in.now.events)), start)
}

func (in *inclusion) search(order []int, passed []byte, positions []position) ([]int, bool) {
	if len(positions) == 0 || len(order) == len(passed) {
		for e, gone := range passed {
			if gone == 0 {
				order = append(order, e)
			}
		}
		return order, !slices.ContainsFunc(positions, in.mayEnd)
	}
	var key strings.Builder
	key.Write(passed)
	for _, p := range positions {
		key.WriteString(strconv.Itoa(p.old) + p.passed)
	}
	if *in.budget -= int64(1 + key.Len()/4); in.seen[key.String()] || *in.budget < 0 {
		return nil, false
	}
	in.seen[key.String()] = true
	for e := range passed {
		if passed[e] != 0 || !in.isNext(e, passed) {
			continue
		}
		passed[e] = 1
		if full, found := in.search(append(order, e), passed, in.follow(positions, in.now.events[e].label)); found {
			return full, true
		}
		passed[e] = 0
	}
	return nil, false
}

func (in *inclusion) isNext(e int, passed []byte) bool {
	*in.budget -= int64(e / 32)
	for earlier := e - 1; earlier >= 0; earlier-- {
		if passed[earlier] == 0 && in.now.before(earlier, e) {
			return false
		}
	}
	return true
}

// follow gives the positions after one more event.
func (in *inclusion) follow(positions []position, next label) (after []position) {
	known := map[position]bool{}
	for _, p := range positions {
		old := in.olds[p.old]
		for e := range old.events {
			if p.passed[e] != 0 || old.events[e].label != next {
				continue
			}
			*in.budget -= int64(1 + len(p.passed)/8)
			if moved, ok := in.pass(p, e); ok && !known[moved] {
				known[moved], after = true, append(after, moved)
			}
		}
	}
	return after
}

// pass puts an old event behind, and with it the optional ones that must come before it.
func (in *inclusion) pass(p position, e int) (position, bool) {
	old, passed := in.olds[p.old], []byte(p.passed)
	for earlier := range e {
		if passed[earlier] == 0 && old.before(earlier, e) {
			if !in.optional(old, old.events[earlier]) {
				return p, false
			}
			passed[earlier] = 1
		}
	}
	passed[e] = 1
	return position{p.old, string(passed)}, true
}

func (in *inclusion) mayEnd(p position) bool {
	old := in.olds[p.old]
	for e := range old.events {
		if p.passed[e] == 0 && !in.optional(old, old.events[e]) {
			return false
		}
	}
	return true
}
