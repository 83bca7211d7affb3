package interp

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// evaluate starts the task's node.
func (m *machine) evaluate(t *task) bool {
	n := m.Node(t.node)
	if m.observer != nil {
		m.watch(t)
	}
	switch n.Kind {
	case ir.Publish:
		return t.publishes(m.read(t.frame, n.Atoms[0]))
	case ir.Call:
		return m.call(t, n)
	case ir.Seq:
		t.next = &sequel{seq: t.node, frame: t.frame, next: t.next}
		return t.evaluates(n.Left())
	case ir.Par:
		right := *t
		right.node = n.Body()
		m.fork(right)
		return t.evaluates(n.Left())
	case ir.Otherwise:
		m.enter(t, otherwiseScope).frame = t.frame
		return t.evaluates(n.Left())
	case ir.Trim:
		s := m.enter(t, trimScope)
		s.trim = s
		return t.evaluates(n.Body())
	case ir.Future:
		// The body goes first, so that most futures are bound before they are forced.
		f, body := m.startFuture(t, t.node)
		t.publishes(f)
		m.push(*t)
		*t = body
		return true
	case ir.Force, ir.Resolve:
		return m.await(t, n)
	case ir.Group:
		m.declare(t, n)
		return t.evaluates(n.Body())
	case ir.New:
		return m.construct(t, n)
	case ir.Field:
		return m.field(t, n)
	case ir.IfLenient:
		return m.branch(t, n)
	case ir.Clock:
		if m.stepper != nil {
			m.stepper.modelled |= VirtualClocks
		}
		m.startClock(t, m.read(t.frame, n.Atoms[0]))
		return t.evaluates(n.Body())
	case ir.Kernel:
		return m.runKernel(t, n)
	default:
		return t.halts()
	}
}

// publish hands the task's value to what waits for it.
func (m *machine) publish(t *task) bool {
	next := t.next
	if next == nil {
		return m.leave(t)
	}
	seq := m.Node(next.seq)
	t.frame, t.next = next.frame, next.next
	if next.used {
		t.frame = m.newFrame(m.extents[next.seq], next.frame)
	}
	next.used = true
	if len(seq.Vars) > 0 {
		m.bind(t.frame, seq.Vars[0], t.value)
	}
	t.value = nil
	return t.evaluates(seq.Body())
}

// declare makes the closures of a Group.
func (m *machine) declare(t *task, group *ir.Node) {
	for _, id := range group.Funcs() {
		m.work++
		n := m.Node(id)
		c := &closure{node: id, frame: t.frame}
		if n.Kind == ir.Site {
			// A count that is never given back: the scope can no longer halt.
			c.home = t.scope
			t.scope.live++
		}
		m.bind(t.frame, n.Bound(), c)
	}
}

func (m *machine) construct(t *task, n *ir.Node) bool {
	self := &object{t.node, make([]value.Value, len(n.Kids))}
	m.bind(t.frame, n.Bound(), self)
	bodies := make([]task, 0, len(n.Kids))
	for i, member := range n.Kids {
		m.work++
		id := m.Node(member).Body()
		for ; m.Node(id).Kind == ir.Group; id = m.Node(id).Body() {
			m.declare(t, m.Node(id))
		}
		if m.Node(id).Kind == ir.Publish {
			self.fields[i] = m.read(t.frame, m.Node(id).Atoms[0])
			continue
		}
		f, body := m.startFuture(t, id)
		self.fields[i] = f
		bodies = append(bodies, body)
	}
	t.publishes(self)
	m.push(*t)
	for i := len(bodies) - 1; i >= 0; i-- {
		m.push(bodies[i])
	}
	return false
}

func (m *machine) field(t *task, n *ir.Node) bool {
	switch owner := m.read(t.frame, n.Atoms[0]).(type) {
	case *object:
		if i, ok := m.memberIndex(owner.node, n.Label); ok {
			return t.publishes(owner.fields[i])
		}
		return m.fail(t, PureFault, "the object has no member "+n.Label)
	case *future:
		return m.fail(t, PureFault, unforced)
	default:
		member, ok := sites.Member(owner, n.Label)
		if !ok {
			return m.fail(t, PureFault, "the "+owner.Kind().String()+" has no member "+n.Label)
		}
		return t.publishes(member)
	}
}
