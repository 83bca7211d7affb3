package interp

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

const (
	// quietVisits is how many visits a LoopFinder lets pass before it looks at a state.
	quietVisits = 4
	// lookRatio keeps the work of looking below one part in so many of the run's.
	lookRatio = 4
	// maxStateSize is the most parts of a state that are worth looking at.
	maxStateSize = 1 << 13
)

// LoopFinder notices when a run comes back to a state that it has been in. It
// looks at some states only, so it may take several laps to notice.
type LoopFinder struct {
	visits   int
	nextLook int64
	seen     map[[sha256.Size]byte]int
}

// Forget starts afresh.
func (f *LoopFinder) Forget() { f.visits, f.seen = 0, nil }

// Visit reports whether the run has been in its present state before, apart
// from the time on the clock, and if so gives the mark of that visit.
func (f *LoopFinder) Visit(s *Stepper, mark int) (earlier int, again bool) {
	m := s.m
	if f.visits++; f.visits <= quietVisits || m.work < f.nextLook || len(m.clocks) > 0 {
		return 0, false
	}
	e := encoder{machine: m, numbers: map[Resource]int{}}
	whole := e.state(s)
	cost := int64(len(e.numbers) + len(e.bytes)/slotsPerWork)
	m.work += cost
	f.nextLook = m.work + cost*lookRatio<<(len(f.seen)/64)
	if !whole {
		f.nextLook = 2 * m.work
		return 0, false
	}
	key := sha256.Sum256(e.bytes)
	if earlier, again = f.seen[key]; !again {
		if f.seen == nil {
			f.seen = map[[sha256.Size]byte]int{}
		}
		f.seen[key] = mark
	}
	return earlier, again
}

// encoder writes out all that a run can still reach. Each part is numbered when
// first met, so the bytes do not depend on where the parts are in memory.
type encoder struct {
	*machine
	bytes   []byte
	numbers map[Resource]int
	pending []Resource
}

// state reports whether the state was small enough to write.
func (e *encoder) state(s *Stepper) bool {
	if len(e.queue)+len(s.ready)+len(e.timers) > maxStateSize {
		return false
	}
	// A loop that reads the clock may leave when it has read enough.
	e.number(int(e.readAt))
	e.part(e.root)
	for _, tasks := range [][]task{e.stack, e.queue, s.spinning} {
		e.number(len(tasks))
		for i := range tasks {
			e.task(&tasks[i])
		}
	}
	e.number(len(s.ready))
	for _, op := range s.ready {
		e.task(&op.task)
		if op.Event != nil {
			e.text(op.Event.Text)
		}
	}
	e.liveTimers()
	for i := 0; i < len(e.pending); i++ {
		if len(e.pending) > maxStateSize {
			return false
		}
		e.contents(e.pending[i])
	}
	return true
}

func (e *encoder) liveTimers() {
	live := slices.DeleteFunc(slices.Clone(e.timers), func(t timer) bool { return !t.call.Alive() })
	slices.SortFunc(live, timer.compare)
	e.number(len(live))
	for _, t := range live {
		e.number(int(t.due - e.now))
		e.part(t.call.scope)
		e.value(t.answer)
	}
}

func (e *encoder) number(numbers ...int) {
	for _, n := range numbers {
		e.bytes = binary.AppendVarint(e.bytes, int64(n))
	}
}

func (e *encoder) flags(flags ...bool) {
	for _, flag := range flags {
		if flag {
			e.number(1)
		} else {
			e.number(0)
		}
	}
}

func (e *encoder) text(s string) {
	e.number(len(s))
	e.bytes = append(e.bytes, s...)
}

// part writes the number of a pointer; its contents follow later.
func (e *encoder) part(pointer Resource) {
	n, known := e.numbers[pointer]
	if !known {
		n = len(e.pending)
		e.numbers[pointer], e.pending = n, append(e.pending, pointer)
	}
	e.number(n)
}

func (e *encoder) task(t *task) {
	e.number(int(t.mode), int(t.node))
	e.flags(t.granted, t.resumed)
	e.part(t.scope)
	switch t.mode {
	case evaluating:
		e.part(t.frame)
		e.part(t.next)
	case publishing, abandoning:
		e.value(t.value)
		e.part(t.next)
	}
}

func (e *encoder) values(values []value.Value) {
	e.number(len(values))
	for _, v := range values {
		e.value(v)
	}
}

func (e *encoder) value(v value.Value) {
	if v == nil {
		e.number(-1)
		return
	}
	e.number(int(v.Kind()))
	method, bound := v.(sites.Bound)
	_, opaque := v.(sites.Import)
	e.flags(bound, opaque)
	const scalar = value.KindNumber | value.KindBool | value.KindString | value.KindSignal | value.KindNull | value.KindNil | value.KindNone
	switch {
	case bound:
		e.text(method.Method.Name)
		e.value(method.Receiver)
	case opaque || v.Kind()&scalar != 0:
		e.text(value.Format(v))
	default:
		e.part(v)
	}
}

func (e *encoder) contents(part Resource) {
	switch part := part.(type) {
	case *scope:
		e.scope(part)
	case *frame:
		if e.flags(part != nil); part != nil {
			e.number(int(part.start))
			e.values(part.slots)
			e.part(part.parent)
		}
	case *sequel:
		if e.flags(part != nil); part != nil {
			e.number(int(part.seq))
			e.flags(part.used)
			e.part(part.frame)
			e.part(part.next)
		}
	case *future:
		e.future(part)
	case *waiter:
		e.number(int(part.missing))
		e.flags(part.done)
		e.task(&part.task)
	case *closure:
		e.number(int(part.node))
		e.part(part.frame)
		e.part(part.home)
	case *object:
		e.number(int(part.node))
		e.values(part.fields)
	case value.Value:
		e.data(part)
	}
}

func (e *encoder) scope(s *scope) {
	if e.flags(s == nil, s != nil && s.dead); s == nil || s.dead {
		return
	}
	e.number(int(s.kind), int(s.live), int(s.node))
	e.flags(s.published, s.gated)
	for _, related := range []*scope{s.parent, s.firstKid, s.after} {
		e.part(related)
	}
	e.part(s.next)
	e.part(s.frame)
	switch role := s.role.(type) {
	case *future, *scope:
		e.part(role)
	case *blockedCall:
		e.value(role.object)
	}
}

func (e *encoder) future(f *future) {
	e.value(f.value)
	e.flags(f.resolved)
	for _, w := range f.waiters {
		if !w.gone() {
			e.part(w)
		}
	}
	e.number(-1)
}

func (e *encoder) data(v value.Value) {
	if mutable, ok := v.(sites.Mutable); ok {
		state := mutable.State()
		e.number(len(state.Numbers))
		for _, n := range state.Numbers {
			e.number(int(n))
		}
		e.values(state.Values)
		for _, w := range state.Waiters {
			e.part(w.(*blockedCall).scope)
		}
		return
	}
	switch v := v.(type) {
	case *value.List:
		e.values([]value.Value{v.Head, v.Tail})
		return
	case *value.Record:
		for _, field := range v.Fields {
			e.text(field.Name)
		}
		e.number(-1)
	case *value.Data:
		e.part(v.Constructor)
	case *value.Constructor:
		e.text(v.Name)
		e.number(v.Arity)
	case *sites.Site:
		e.text(v.Name)
	}
	e.values(slices.Collect(value.Parts(v)))
}
