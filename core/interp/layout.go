package interp

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// Code is a program made ready to run. It does its work as runs reach each def,
// so it is cheap to make. The program must not change while the Code is in use,
// and one goroutine uses it at a time.
type Code struct {
	*ir.Program
	// slots numbers the variables so that each def body, and the right side of
	// each sequence, has a range of its own above all that it can see.
	slots     []int32
	extents   []extent
	slotCount int32
	members   map[ir.ID]map[string]int
	// contended has the futures and forces that a Stepper has found in a race.
	contended map[ir.ID]bool
}

// extent is a range of slots. The zero extent has not been laid out yet.
type extent struct{ start, end int32 }

// Prepare makes a program ready to run.
func Prepare(p *ir.Program) *Code {
	return &Code{
		Program:   p,
		slots:     make([]int32, p.VarLimit()),
		extents:   make([]extent, p.IDLimit()),
		slotCount: 1,
		members:   map[ir.ID]map[string]int{},
		contended: map[ir.ID]bool{},
	}
}

// LearnFrom takes over the races found in another version of the program, which
// saves finding them again.
func (c *Code) LearnFrom(other *Code) {
	for id := range other.contended {
		c.contended[id] = true
	}
}

// bodyExtent is the range of the root, or of a def or site.
func (c *Code) bodyExtent(id ir.ID) extent {
	if c.extents[id].start == 0 {
		n, start := c.Node(id), c.slotCount
		if n.IsFunc() {
			c.number(n.Params())
		}
		c.layOut(n.Body())
		c.extents[id] = extent{start, c.slotCount}
	}
	return c.extents[id]
}

func (c *Code) number(vars []*ir.Var) {
	for _, v := range vars {
		c.slots[v.ID] = c.slotCount
		c.slotCount++
	}
}

// layOut numbers the variables of one body, leaving out the defs inside it.
func (c *Code) layOut(body ir.ID) {
	type stage uint8
	const (
		enter stage = iota
		beforeRight
		afterRight
	)
	type visit struct {
		id ir.ID
		stage
	}
	pending := append(make([]visit, 0, 64), visit{body, enter})
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		n := c.Node(v.id)
		switch {
		case v.stage == beforeRight:
			c.extents[v.id].start = c.slotCount
			c.number(n.Vars)
			pending = append(pending, visit{v.id, afterRight}, visit{n.Body(), enter})
		case v.stage == afterRight:
			c.extents[v.id].end = c.slotCount
		case n.Kind == ir.Seq:
			pending = append(pending, visit{v.id, beforeRight}, visit{n.Left(), enter})
		case n.IsFunc():
			c.number(n.Vars[:1])
		default:
			c.number(n.Vars)
			for _, kid := range slices.Backward(n.Kids) {
				pending = append(pending, visit{kid, enter})
			}
		}
	}
}

// memberIndex finds a label among the members of a New.
func (c *Code) memberIndex(object ir.ID, label string) (int, bool) {
	indexes := c.members[object]
	if indexes == nil {
		indexes = map[string]int{}
		for i, member := range c.Node(object).Kids {
			indexes[c.Node(member).Label] = i
		}
		c.members[object] = indexes
	}
	i, ok := indexes[label]
	return i, ok
}

// frame holds the variables of one extent. Each slot is written once, so the
// arms of a parallel share a frame.
type frame struct {
	start  int32
	slots  []value.Value
	parent *frame
}

func (m *machine) newFrame(e extent, parent *frame) *frame {
	size := e.end - e.start
	if size == 0 {
		return parent
	}
	m.work += int64(size / slotsPerWork)
	return &frame{e.start, make([]value.Value, size), parent}
}

func (c *Code) read(f *frame, a ir.Atom) value.Value {
	if a.Var == nil {
		return a.Const
	}
	slot := c.slots[a.Var.ID]
	for slot < f.start {
		f = f.parent
	}
	return f.slots[slot-f.start]
}

func (m *machine) bind(f *frame, v *ir.Var, content value.Value) {
	f.slots[m.slots[v.ID]-f.start] = content
	if m.observer != nil {
		m.tell(Note{Kind: Binds, Var: v, Value: content})
	}
}
