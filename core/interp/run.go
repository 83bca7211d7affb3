package interp

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// The limits of a run.
const (
	// DefaultMemoryLimit is in bytes. A recursion a million calls deep needs about half of it.
	DefaultMemoryLimit = 1 << 30
	// StarvationLimit is the most work that may be done at one instant while a timer waits.
	StarvationLimit = 500_000_000
	bytesPerQueued  = 256
	// workPerCheck is how often a run looks at its context and its memory.
	workPerCheck = 1 << 16
)

// Options says how to run. The zero value runs to the end and drops the output.
type Options struct {
	// Seed picks the schedule and the random numbers. 0 keeps to the order of the text.
	Seed uint64
	// Budget is the most work to do, in steps of a task; 0 for no limit.
	Budget int64
	// MemoryLimit bounds the heap of the process, in bytes; 0 for DefaultMemoryLimit.
	MemoryLimit uint64
	// Emit is told of each event as it happens.
	Emit func(Event)
	// Effects asks for Effect events too, for a timeline.
	Effects bool
	// Observer is told what each node does. An observed run keeps every tail call.
	Observer func(Note)
}

// End is how a run ended.
type End uint8

// The ways for a run to end. From OutOfBudget on it was cut short, and has an Err.
const (
	Halted  End = iota
	Blocked     // nothing more can happen, but the program has not halted
	OutOfBudget
	Starved // it kept computing, so its timers never fired
	Cancelled
	Stopped // it called an imported site, or reached the memory limit
)

func (e End) String() string {
	return [...]string{"halted", "blocked", "out of budget", "starved its timers", "cancelled", "stopped"}[e]
}

// Counts says how many of each construct ran.
type Counts struct {
	Futures, Forces int64
	// Calls counts those of defs and of sites.
	Calls int64
}

// Wait is a place where a run was left waiting.
type Wait struct {
	Span source.Span
	// What names the site that was called, or the variable that was forced.
	What string
	// Count is how many wait there.
	Count int
}

// Result is what is known of a run once it has ended.
type Result struct {
	End End
	// Err says why a run was cut short: the context's error, or a *source.Error.
	Err    error
	Time   time.Duration
	Work   int64
	Counts Counts
	// Blocked lists the calls that never got an answer, in the order of the text.
	// If there are none it lists the forces that wait for each other.
	Blocked []Wait
}

// Run runs a program until nothing more can happen.
func Run(ctx context.Context, p *ir.Program, options Options) Result {
	m := newMachine(Prepare(p))
	m.observer, m.emitEffects = options.Observer, options.Effects
	m.workLimit = cmp.Or(options.Budget, math.MaxInt64)
	m.draw = rand.New(rand.NewPCG(options.Seed, 1)).Uint64N
	if options.Seed != 0 {
		m.shuffle = rand.New(rand.NewPCG(options.Seed, 2))
	}
	if m.emit = options.Emit; m.emit == nil {
		m.emit = func(Event) {}
	}
	end, err := m.run(ctx, cmp.Or(options.MemoryLimit, DefaultMemoryLimit))
	result := Result{End: end, Err: err, Time: m.now, Work: m.work, Counts: m.counts}
	if end == Blocked {
		result.Blocked = m.waits()
	}
	return result
}

func (m *machine) run(ctx context.Context, memoryLimit uint64) (End, error) {
	var movedAt, checkedAt int64
	for {
		if !m.busy() {
			m.tell(Note{Kind: Rests})
			if !m.tick(nil) {
				break
			}
			movedAt = m.work
		}
		m.turn()
		if err := ctx.Err(); err != nil {
			return Cancelled, err
		}
		spent := errors.Is(m.stop, errOutOfWork) || m.work >= m.workLimit && (m.busy() || m.timerPending())
		if stuck := m.work - movedAt; (stuck > StarvationLimit || spent && stuck > m.workLimit/2) && m.timerPending() {
			return Starved, source.Errorf(m.Node(m.timers[0].call.scope.node).UserSpan(),
				"this timer is starved: the program computed for %d steps without letting the clock move", stuck)
		}
		if spent {
			return OutOfBudget, source.Errorf(m.here(), "the run stopped at its budget of %d steps", m.workLimit)
		}
		if m.stop != nil {
			return Stopped, m.stop
		}
		if m.work-checkedAt >= workPerCheck {
			checkedAt = m.work
			// The queue needs room to double.
			if uint64(len(m.queue))*bytesPerQueued > memoryLimit || overMemory(memoryLimit) {
				return Stopped, source.Errorf(m.here(), "the run stopped at the memory limit of %d MiB", memoryLimit>>20)
			}
			m.advanceIdleClock()
		}
	}
	if m.root.live > 0 {
		return Blocked, nil
	}
	return Halted, nil
}

func (m *machine) here() source.Span { return m.Node(m.current.node).UserSpan() }

// overMemory reports whether the heap is over the limit even without its garbage.
func overMemory(limit uint64) bool {
	if heapBytes() <= limit {
		return false
	}
	runtime.GC()
	// The margin keeps a run that stays just under the limit from collecting all the time.
	return heapBytes() > limit-limit/8
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (m *machine) waits() []Wait {
	calls, forces := map[Wait]int{}, map[Wait]int{}
	for s := range m.root.subtree() {
		switch role := s.role.(type) {
		case *blockedCall:
			calls[Wait{Span: m.Node(s.node).UserSpan(), What: calleeName(role.target)}]++
		case *future:
			for _, w := range role.waiters {
				if !w.gone() {
					forces[m.waitFor(w, role)]++
				}
			}
		}
	}
	if len(calls) == 0 {
		calls = forces
	}
	var waits []Wait
	for w, count := range calls {
		w.Count = count
		waits = append(waits, w)
	}
	slices.SortFunc(waits, func(a, b Wait) int {
		return cmp.Or(cmp.Compare(fileName(a.Span), fileName(b.Span)), cmp.Compare(a.Span.Start, b.Span.Start),
			cmp.Compare(a.Span.End, b.Span.End), cmp.Compare(a.What, b.What))
	})
	return waits
}

func (m *machine) waitFor(w *waiter, f *future) Wait {
	n := m.Node(w.task.node)
	at := slices.IndexFunc(n.Atoms, func(a ir.Atom) bool { return m.read(w.task.frame, a) == f })
	if at < 0 {
		return Wait{Span: n.UserSpan(), What: "apply"}
	}
	return Wait{Span: n.UserSpan(), What: n.Atoms[at].Var.Name}
}

func fileName(at source.Span) string {
	if at.File == nil {
		return ""
	}
	return at.File.Name
}
