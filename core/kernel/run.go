package kernel

import (
	"errors"
	"iter"
	"slices"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

// The limits of one run of a kernel.
const (
	// MaxArrayBytes is the most that the arrays of the running threads may take together.
	MaxArrayBytes = 256 << 20
	// MaxPublished is the most scalars and lists that its publication may hold.
	MaxPublished = 1 << 23
)

// waveSize is how many threads run at once. Each that ends leaves its lane to a later one.
const waveSize = 32

var (
	// ErrBudget says that a run needed more work than it was given.
	ErrBudget = errors.New("the kernel ran out of budget")
	// ErrDump says that a unit cannot run, because it knows its operations only by name.
	ErrDump = errors.New("a Futhark dump cannot be run: orcx knows only what its operations use and make")
)

// Run gives the list that a kernel publishes, for the values of its Params, and
// the work that it took. A budget of 0 is no limit. A run-time error of the
// program is a *source.Error.
//
// Arrays live in real bytes, wherever the unit places their blocks. Threads take
// turns, each until it has written an array, so one overwrites what another still
// needs if it can. Neither the turns nor the work depend on the placements.
func (u *Unit) Run(args []value.Value, budget int64) (result value.Value, work int64, err error) {
	if u.IsDump() {
		return nil, 0, ErrDump
	}
	m := &machine{unit: u, budget: budget}
	launch := u.Roots[0].Stms[0]
	host := &thread{machine: m, slots: make([]datum, launch.firstVar)}
	for i, param := range u.Params {
		host.slots[param.ID] = m.fromOrc(args[i])
	}
	count := host.count(launch.Count)
	var items []value.Value
	if m.publishes(count, launch.Count.Span) {
		items = make([]value.Value, count)
		host.launch(launch, count, func(t *thread, index int) { items[index] = t.publication(launch.Bodies[0]) })
	}
	if m.err != nil {
		return nil, m.work, m.err
	}
	return value.NewList(items...), m.work, nil
}

// machine is one run. After the first error everything does nothing, and quickly.
type machine struct {
	unit         *Unit
	work, budget int64
	err          error
	// mistyped says that err is about the kind of an operand.
	mistyped              bool
	arrayBytes, published int
}

func (m *machine) fail(at source.Span, format string, args ...any) {
	if m.err == nil {
		m.err = source.Errorf(at, format, args...)
	}
}

// spend counts work, and reports whether the run goes on.
func (m *machine) spend(work int) bool {
	if m.work += int64(work); m.budget > 0 && m.work > m.budget && m.err == nil {
		m.err = ErrBudget
	}
	return m.err == nil
}

func (m *machine) publishes(items int, at source.Span) bool {
	if items > MaxPublished-m.published {
		m.fail(at, "this kernel's result goes past the kernel result limit of %d items", MaxPublished)
	}
	m.published += items
	return m.spend(min(items, MaxPublished))
}

func (m *machine) fromOrc(v value.Value) datum {
	switch v := v.(type) {
	case value.Int:
		return integer(int64(v))
	case value.Bool:
		return boolean(bool(v))
	case value.Double, *value.Decimal:
		return float(value.Float(v))
	case *value.List:
		items := slices.Collect(v.All())
		m.spend(len(items))
		return datum{tag: arrayTag, array: &array{items: items, length: len(items)}}
	}
	return datum{tag: foreignTag}
}

// thread runs a kernel's body for one index after another, in one lane of each wave.
type thread struct {
	*machine
	outer *thread
	// slots has the variables from ID first on.
	first int
	slots []datum
	lane  int
	wave  *wave
	// held is its share of arrayBytes.
	held int
	// pause ends its turn.
	pause func()
}

// wave has what the threads of one launch share.
type wave struct {
	width int
	// outside has the bytes of each expanded block.
	outside map[*Block]*[]byte
}

func (t *thread) slot(v *Var) *datum {
	for v.ID < t.first {
		t = t.outer
	}
	return &t.slots[v.ID-t.first]
}

// launch runs a kernel's threads, and calls finish as each reaches its results.
func (t *thread) launch(s *Stm, count int, finish func(t *thread, index int)) {
	shared := &wave{width: min(count, waveSize), outside: map[*Block]*[]byte{}}
	for _, b := range s.Kernel.Blocks {
		if t.unit.Placement(b).Expanded {
			t.mergedSize(b)
			shared.outside[b] = new([]byte)
		}
	}
	var turns []func() (struct{}, bool)
	for lane := range shared.width {
		worker := &thread{machine: t.machine, outer: t, first: s.firstVar, lane: lane, wave: shared}
		worker.slots = make([]datum, s.endVar-s.firstVar)
		turn, stop := iter.Pull(func(yield func(struct{}) bool) {
			worker.pause = func() { yield(struct{}{}) }
			for index := lane; index < count && t.spend(1); index += shared.width {
				*worker.slot(s.Indexes[0]) = integer(int64(index))
				worker.allocTop(s.Kernel)
				worker.statements(s.Bodies[0])
				finish(worker, index)
				worker.pause()
			}
			t.arrayBytes -= worker.held
		})
		defer stop()
		turns = append(turns, turn)
	}
	for len(turns) > 0 {
		turns = slices.DeleteFunc(turns, func(turn func() (struct{}, bool)) bool {
			_, more := turn()
			return !more
		})
	}
}

// publication is one thread's item of the kernel's list: a tuple if it has several results.
func (t *thread) publication(body *Body) value.Value {
	items := make([]value.Value, len(body.Results))
	for i, result := range body.Results {
		items[i] = t.toOrc(t.eval(result), result)
	}
	if len(items) == 1 {
		return items[0]
	}
	t.publishes(len(items), body.End)
	return &value.Tuple{Items: items}
}

func (t *thread) toOrc(d datum, from *Expr) value.Value {
	switch d.tag {
	case integerTag:
		return value.Int(d.bits)
	case floatTag:
		return value.Double(d.float())
	case boolTag:
		return value.Bool(d.bits != 0)
	case foreignTag:
		t.mistype(from, d, "a number, a boolean or an array")
		return nil
	}
	a := d.array
	if !t.publishes(a.length, from.Span) {
		return nil
	}
	if a.block == nil {
		return value.NewList(a.items[a.offset : a.offset+a.length]...)
	}
	items := make([]value.Value, a.length)
	for i := range items {
		items[i] = t.toOrc(a.load(i), from)
	}
	return value.NewList(items...)
}
