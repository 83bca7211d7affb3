package verify

import (
	"slices"
	"time"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
)

const (
	// maxOperations cuts a run that does not end.
	maxOperations = 4000
	// All values of a Random are tried if there are few, or if the budget has this much work for each.
	fewValues    = 16
	workPerValue = 5000
)

// exploration is the runs of one program.
type exploration struct {
	code *interp.Code
	runs []*run
	work int64
	// gap, unless empty, says why some schedules or choices may be missing.
	gap string
	// modelled is what was stood in for.
	modelled interp.Modelled
	// horizon is the earliest instant at which a run was cut, and cut the reason.
	horizon time.Duration
	cut     string
}

// decision is a point at which runs part: an operation to take, or a value to choose.
type decision struct {
	// options starts with those that are done; the last of them is being explored.
	options []int
	done    int
	// ready is in rising order, and added marks those of it that are options.
	ready []int
	added []bool
}

func (d *decision) add(op int) {
	switch at, isReady := slices.BinarySearch(d.ready, op); {
	case !isReady:
		d.addAll()
	case !d.added[at]:
		d.options, d.added[at] = append(d.options, op), true
	}
}

func (d *decision) addAll() {
	for _, op := range d.ready {
		d.add(op)
	}
}

// explore tries every schedule of a program, within a budget of work.
func explore(code *interp.Code, budget int64, excuse ir.ID) *exploration {
	x := &exploration{code: code, horizon: never}
	var path []*decision
	for {
		w := newWalker(x, path, budget/2, excuse)
		status := w.walk()
		x.work, x.modelled, path = x.work+w.Work(), x.modelled|w.Modelled(), w.path
		if status == interp.Stale {
			*x, path = exploration{code: code, horizon: never, work: x.work}, nil
		} else if path = backtrack(path); len(path) == 0 {
			return x
		}
		if x.work >= budget {
			x.gap = "it has more schedules than the budget allows"
			return x
		}
	}
}

// backtrack moves on to the next option of the latest decision that has one.
func backtrack(path []*decision) []*decision {
	for ; len(path) > 0; path = path[:len(path)-1] {
		if last := path[len(path)-1]; last.done < len(last.options) {
			last.done++
			break
		}
	}
	return path
}
