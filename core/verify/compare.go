package verify

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
)

// comparison holds the runs of a new program against those of an old one.
type comparison struct {
	oldProgram *ir.Program
	old, now   *exploration
	// budget is that of one exploration; left is what remains for comparing orders.
	budget, left int64
	alike        map[time.Duration]map[kinship][]*run
	excused      map[ir.ID]*exploration
	prints       map[*run]uint64
}

// kinship is equal for runs that may stand for the same sequence.
type kinship struct {
	fingerprint uint64
	end         End
}

func compare(oldProgram *ir.Program, old, now *exploration, budget int64) (Verdict, int64) {
	c := &comparison{
		oldProgram: oldProgram, old: old, now: now, budget: budget, left: 4 * budget,
		alike: map[time.Duration]map[kinship][]*run{}, excused: map[ir.ID]*exploration{}, prints: map[*run]uint64{},
	}
	verdict := c.verdict()
	return verdict, 4*budget - c.left
}

func (c *comparison) verdict() Verdict {
	v := Verdict{Outcome: Proved}
	var unmatched, cut int
	for _, r := range c.now.runs {
		order, differs, horizon := c.match(r)
		switch {
		case differs && c.old.gap == "" && c.old.modelled&interp.VirtualClocks == 0:
			return c.refute(r, order)
		case differs:
			unmatched++
		case c.left < 0:
			v.Reason = "its events have more orders than the budget allows"
			return c.atBest(v)
		case horizon != never:
			if cut++; horizon > 0 {
				v.Schedules++
			}
		default:
			v.Schedules++
		}
	}
	switch {
	case unmatched > 0:
		v.Outcome, v.Reason = Inconclusive, fmt.Sprintf("%d of %d runs were not found in the old program, but %s",
			unmatched, len(c.now.runs), cmp.Or(c.old.gap, "virtual clocks are only modelled"))
		return v
	case cut > 0:
		v.Reason = cmp.Or(c.now.cut, c.old.cut)
	case c.now.gap != "":
		v.Reason = c.now.gap
	case c.now.modelled&interp.OpaqueSites != 0:
		v.Reason = "imported sites are only modelled"
	case c.now.modelled != 0:
		v.Reason = "virtual clocks are only modelled"
	default:
		return v
	}
	return c.atBest(v)
}

func (c *comparison) atBest(v Verdict) Verdict {
	if v.Outcome = Tested; v.Schedules == 0 {
		v.Outcome = Inconclusive
	}
	return v
}

// match compares a run as far as both programs were run, and says how far that is.
func (c *comparison) match(r *run) (order []int, differs bool, horizon time.Duration) {
	if horizon = c.old.horizon; r.end != Cut {
		if order, differs = c.missing(r, never); !differs || horizon == never {
			return order, differs, never
		}
	} else if horizon == never && !slices.ContainsFunc(c.old.runs, func(old *run) bool { return old.hasAll(r) }) {
		return r.inOrder(), true, never
	} else {
		horizon = min(horizon, r.endsAt)
	}
	order, differs = c.missing(r.upTo(horizon), horizon)
	return order, differs, horizon
}

func (c *comparison) missing(r *run, horizon time.Duration) ([]int, bool) {
	if c.alike[horizon] == nil {
		c.alike[horizon] = map[kinship][]*run{}
		for _, whole := range c.old.runs {
			old := whole.upTo(horizon)
			key := kinship{old.fingerprint(), old.end}
			c.alike[horizon][key], c.prints[old] = append(c.alike[horizon][key], old), whole.fingerprint()
		}
	}
	in := inclusion{now: r, olds: c.alike[horizon][kinship{r.fingerprint(), r.end}], optional: c.isDead, budget: &c.left}
	return in.counterexample()
}

// isDead reports whether an event is the error of a pure call whose result would have made no difference.
func (c *comparison) isDead(r *run, e event) bool {
	if e.Fault != interp.PureFault {
		return false
	}
	x := c.excused[e.Node]
	if x == nil {
		x = explore(interp.Prepare(c.oldProgram), c.budget, e.Node)
		c.excused[e.Node] = x
		for _, other := range x.runs {
			c.prints[other] = other.fingerprint()
		}
	}
	return x.gap != "" || x.cut != "" || slices.ContainsFunc(x.runs, func(other *run) bool { return c.prints[other] == c.prints[r] })
}

// maxImitated bounds the old runs among which the most alike is sought.
const maxImitated = 200

func (c *comparison) refute(r *run, order []int) Verdict {
	w := &Witness{New: r.behaviour(order), Schedule: c.now.describe(r, order, c.budget), Alike: -1}
	for _, old := range c.old.runs[:min(len(c.old.runs), maxImitated)] {
		if order, alike := old.imitate(w.New); alike > w.Alike {
			w.Alike, w.Old = alike, old.behaviour(order)
		}
	}
	return Verdict{Outcome: Refuted, Schedules: 1, Witness: w, Reason: "no schedule of the old program behaves so"}
}
