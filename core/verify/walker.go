package verify

import (
	"slices"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
)

// walker makes one run. It follows a path of decisions, and then extends it.
type walker struct {
	*interp.Stepper
	x        *exploration
	path     []*decision
	depth    int
	patience int64
	widest   uint64
	run      *run

	taken []operation
	// accesses has, for each resource, its last write and the reads since.
	accesses map[interp.Resource][]access
	// asleep has the operations whose runs from here are like some that are done.
	asleep []*interp.Op
	// described, unless nil, gathers each operation in words.
	described []interp.Event
}

type operation struct {
	id       int
	decision *decision
	past     *interp.Past
}

type access struct {
	index  int
	writes bool
}

func newWalker(x *exploration, path []*decision, budget int64, excuse ir.ID) *walker {
	w := &walker{x: x, path: path, patience: budget / 2, widest: uint64(max(fewValues, budget/workPerValue)), run: &run{}, accesses: map[interp.Resource][]access{}}
	w.Stepper = interp.NewStepper(x.code, interp.Setup{Choose: w.choose, Budget: budget, Excuse: excuse})
	return w
}

// decide gives the decision at this depth, which fresh makes if the path ends here.
func (w *walker) decide(fresh func() *decision) (d *decision, option int) {
	if w.depth == len(w.path) {
		w.path = append(w.path, fresh())
	}
	d = w.path[w.depth]
	w.depth++
	w.run.script = append(w.run.script, d.options[d.done-1])
	return d, d.options[d.done-1]
}

func (w *walker) choose(n uint64, _ bool) uint64 {
	count := int(min(n, w.widest))
	if n > w.widest {
		count, w.x.gap = 3, "only three values of a Random were tried"
	}
	_, option := w.decide(func() *decision {
		d := &decision{done: 1}
		for i := range count {
			d.options = append(d.options, i)
		}
		return d
	})
	if n > w.widest {
		return [...]uint64{n / 2, 0, n - 1}[option]
	}
	return uint64(option)
}

func (w *walker) walk() interp.Status {
	for {
		status := w.Settle(w.patience)
		for _, kill := range w.Preempted() {
			w.taken[kill].decision.addAll()
		}
		switch {
		case status == interp.Stale:
		case status == interp.Spent && w.Err() != nil:
			w.stop(w.Err().Error())
		case status == interp.Spent || len(w.taken) >= maxOperations:
			w.stop("a run does not end within the budget")
		case len(w.Ready()) > 0:
			if status == interp.Busy {
				w.x.gap, w.patience = "a long computation was not waited for", w.patience/4+1
			}
			if w.step() {
				continue
			}
		case status == interp.Busy, status == interp.Settled && w.Tick(len(w.taken)):
			continue
		case w.Starves():
			w.stop("a run starves its timers")
		case w.Halted():
			w.finish(Halts)
		default:
			w.finish(Stays)
		}
		return status
	}
}

func (w *walker) stop(reason string) {
	w.x.horizon, w.x.cut = min(w.x.horizon, w.Now()), reason
	w.finish(Cut)
}

func (w *walker) finish(end End) {
	w.run.end, w.run.endsAt = end, w.Now()
	w.x.runs = append(w.x.runs, w.run)
}

// step takes one operation. It reports false if all that are ready are asleep.
func (w *walker) step() bool {
	ready := w.Ready()
	awake := slices.IndexFunc(ready, func(op *interp.Op) bool { return !slices.Contains(w.asleep, op) })
	if awake < 0 {
		return false
	}
	d, id := w.decide(func() *decision {
		d := &decision{options: []int{ready[awake].ID}, done: 1, ready: make([]int, len(ready)), added: make([]bool, len(ready))}
		d.added[awake] = true
		for i, op := range ready {
			d.ready[i] = op.ID
		}
		return d
	})
	w.Charge(4 + len(ready)*(d.done+len(w.asleep))/8)
	var chosen *interp.Op
	for _, op := range ready {
		if op.ID == id {
			chosen = op
		} else if slices.Contains(d.options[:d.done], op.ID) && !slices.Contains(w.asleep, op) {
			w.asleep = append(w.asleep, op)
		}
	}
	if slices.Contains(w.asleep, chosen) {
		return false
	}
	w.take(chosen, d)
	return true
}

func (w *walker) take(op *interp.Op, d *decision) {
	index, touches := len(w.taken), w.Touches(op)
	past := w.reverseRaces(op, touches).With(index)
	w.asleep = slices.DeleteFunc(w.asleep, func(other *interp.Op) bool { return conflict(touches, w.Touches(other)) })
	if w.described != nil {
		w.described = append(w.described, w.Describe(op))
	}
	if op.Event != nil {
		w.run.events = append(w.run.events, event{*op.Event, labelOf(*op.Event), index, past})
	}
	w.taken = append(w.taken, operation{op.ID, d, past})
	killed, woke := w.Take(op, past)
	for _, victim := range killed {
		d.add(victim.ID)
	}
	for _, touch := range append(touches, woke...) {
		if touch.Writes {
			w.accesses[touch.Resource] = w.accesses[touch.Resource][:0]
		}
		w.accesses[touch.Resource] = append(w.accesses[touch.Resource], access{index, touch.Writes})
	}
}

func conflict(a, b []interp.Touch) bool {
	return slices.ContainsFunc(a, func(x interp.Touch) bool {
		return slices.ContainsFunc(b, func(y interp.Touch) bool { return x.Resource == y.Resource && (x.Writes || y.Writes) })
	})
}

// reverseRaces gives all that must come before an operation. Where that is only
// because another was taken first, it sees to it that the other order is tried.
func (w *walker) reverseRaces(op *interp.Op, touches []interp.Touch) *interp.Past {
	var rivals, races []int
	for _, touch := range touches {
		for _, earlier := range w.accesses[touch.Resource] {
			if !touch.Writes && !earlier.writes {
				break
			}
			rivals = append(rivals, earlier.index)
		}
	}
	slices.Sort(rivals)
	past := op.Past()
	for _, rival := range slices.Backward(rivals) {
		if !past.Has(rival) {
			races, past = append(races, rival), past.Join(w.taken[rival].past)
		}
	}
	for _, rival := range races {
		first := op.ID
		for between := rival + 1; between < len(w.taken); between++ {
			if past.Has(between) {
				first = w.taken[between].id
				break
			}
		}
		w.Charge((len(w.taken) - rival) / 16)
		w.taken[rival].decision.add(first)
	}
	return past
}

// describe makes a run again, and lists its operations so that its events come in some order.
func (x *exploration) describe(r *run, order []int, budget int64) (schedule []interp.Event) {
	path := make([]*decision, len(r.script))
	for i, option := range r.script {
		path[i] = &decision{options: []int{option}, done: 1}
	}
	w := newWalker(&exploration{code: x.code}, path, budget/2, 0)
	w.described = []interp.Event{}
	w.walk()
	listed := make([]bool, len(w.described))
	list := func(wanted func(int) bool) {
		for i, op := range w.described {
			if !listed[i] && wanted(i) {
				listed[i], schedule = true, append(schedule, op)
			}
		}
	}
	for _, e := range order {
		list(r.events[e].past.Has)
	}
	list(func(int) bool { return true })
	return schedule
}
