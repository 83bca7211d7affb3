package interp

import (
	"errors"
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

var errOutOfWork = errors.New("out of work")

// call runs a Call node.
func (m *machine) call(t *task, n *ir.Node) bool {
	if !t.resumed {
		m.counts.Calls++
	}
	target := m.read(t.frame, n.Atoms[0])
	if c, ok := target.(*closure); ok && c.home == nil {
		return m.callClosure(t, c, n.Args())
	}
	target, ready := m.applied(t, target)
	if !ready {
		return target == nil && t.halts()
	}
	if c, ok := target.(*closure); ok && c.home == nil {
		return m.callClosure(t, c, n.Args())
	}
	args := m.readAll(t.frame, n.Args())
	if IsFuture(target) || slices.ContainsFunc(args, IsFuture) {
		return m.fail(t, EffectFault, unforced)
	}
	if c, ok := target.(*closure); ok {
		return m.callDeclared(t, c, n.Args())
	}
	return m.callBuiltIn(t, target, args)
}

// readAll gives values that last until it is next called.
func (m *machine) readAll(f *frame, atoms []ir.Atom) []value.Value {
	m.args = m.args[:0]
	for _, a := range atoms {
		m.args = append(m.args, m.read(f, a))
	}
	m.work += int64(len(atoms) / slotsPerWork)
	return m.args
}

// maxApplyDepth ends a chain of apply members that leads back to itself.
const maxApplyDepth = 1000

// applied follows the apply members of records and objects to what is really
// called. If it is not ready, then either the task now waits for a member, or
// the member is stopped and the target is nil.
func (m *machine) applied(t *task, target value.Value) (callee value.Value, ready bool) {
	for range maxApplyDepth {
		var member value.Value
		switch owner := target.(type) {
		case *value.Record:
			member, _ = owner.Get("apply")
		case *object:
			if i, ok := m.memberIndex(owner.node, "apply"); ok {
				member = owner.fields[i]
			}
		}
		if f, ok := member.(*future); ok {
			m.inspect(t, f)
			if !f.resolved {
				w := &waiter{task: *t, missing: 1}
				w.task.resumed = true
				m.enlist(f, w)
				m.note(t, Note{Kind: Waits})
				return f, false
			}
			if t.past, member = t.past.Join(f.past), f.value; member == nil {
				return nil, false
			}
		}
		if member == nil {
			break
		}
		m.work++
		target = member
	}
	return target, true
}

// branch runs an IfLenient node.
func (m *machine) branch(t *task, n *ir.Node) bool {
	target, ready := m.applied(t, m.read(t.frame, n.Atoms[0]))
	if !ready && target != nil {
		return false
	}
	// A call of a stopped member halts without waiting for its arguments.
	if target == nil || target.Kind() == value.KindDef {
		return t.evaluates(n.Left())
	}
	return t.evaluates(n.Body())
}

func (m *machine) callClosure(t *task, c *closure, args []ir.Atom) bool {
	def := m.Node(c.node)
	params := def.Params()
	if len(params) != len(args) {
		return m.fail(t, PureFault, fmt.Sprintf("wrong number of arguments: the call has %d, and what it calls takes %d", len(args), len(params)))
	}
	body := m.newFrame(m.bodyExtent(c.node), c.frame)
	for i, param := range params {
		m.bind(body, param, m.read(t.frame, args[i]))
	}
	t.frame = body
	t.evaluates(def.Body())
	if m.callsLeft--; m.callsLeft <= 0 {
		return m.yield(t)
	}
	return true
}

// callDeclared calls a site that the program declared.
func (m *machine) callDeclared(t *task, c *closure, args []ir.Atom) bool {
	// A body that would be killed with its caller anyway can run there, as a def does.
	nearby := c.home.trim == t.scope.trim && len(m.clocks) == 0 && m.observer == nil
	if nearby || len(args) != len(m.Node(c.node).Params()) {
		return m.callClosure(t, c, args)
	}
	if m.stepper != nil && m.stepper.holds(t, c, false) {
		return false
	}
	if c.home.dead {
		return t.halts()
	}
	c.home.live++
	body := open(c.home, siteScope, t.node)
	body.role, body.next = t.scope, t.next
	body.gated = m.stepper != nil && !m.within(t.scope, body.trim)
	t.scope, t.next = body, nil
	return m.callClosure(t, c, args)
}

func (m *machine) callBuiltIn(t *task, target value.Value, args []value.Value) bool {
	object, effects := sites.Touches(target)
	if m.stepper != nil {
		if object != nil && m.stepper.holds(t, object, effects&sites.Write != 0) {
			return false
		}
		if m.stepper.setup.Excuse != 0 && effects == 0 && slices.Contains(args, value.Value(probe{})) {
			return m.stepper.spread(t, target)
		}
	}
	if effects != 0 {
		m.note(t, Note{Kind: Acts, Effects: effects})
	}
	if m.emitEffects && object != nil && effects&sites.Write != 0 {
		m.emit(m.event(Effect, t.node, callText(target, args)))
	}
	m.host = host{machine: m, target: target, object: object}
	reply := sites.Call(&m.host, target, args)
	m.chargeFor(reply.Value)
	switch {
	case reply.Outcome == sites.Blocked:
		return false
	case reply.Outcome == sites.Unsupported:
		if _, imported := target.(sites.Import); imported && m.stepper != nil {
			m.stepper.callOpaque(t, callText(target, args))
		} else {
			m.stop = &source.Error{Span: m.here(), Message: reply.Message}
		}
		return false
	case reply.Outcome == sites.Failed:
		return m.fail(t, faultOf(target, effects, args), reply.Message)
	case reply.Outcome != sites.Published:
		return t.halts()
	case m.host.wrote:
		t.publishes(reply.Value)
		return m.announce(t, m.event(Printed, t.node, m.host.text))
	}
	return t.publishes(reply.Value)
}

// chargeFor counts the work of making a long string or a long number.
func (m *machine) chargeFor(made value.Value) {
	switch made := made.(type) {
	case value.String:
		m.work += int64(len(made) / bytesPerWork)
	case *value.Big:
		for size := bytesPerWork; !value.Fits(made, size); size *= 2 {
			m.work += int64(size)
		}
	}
}

func faultOf(target value.Value, effects sites.Effects, args []value.Value) Fault {
	if site, ok := target.(*sites.Site); ok && site.Meta.Result == 0 && site.Meta.Signatures[0].Accepts(args) {
		return Raised
	}
	if effects&(sites.Console|sites.Write) != 0 {
		return EffectFault
	}
	return PureFault
}

func calleeName(target value.Value) string {
	if method, ok := target.(sites.Bound); ok {
		return method.Receiver.Kind().String() + "." + method.Method.Name
	}
	return value.Format(target)
}

// maxArgumentSize bounds what is shown of each argument of a call.
const maxArgumentSize = 1000

func callText(target value.Value, args []value.Value) string {
	text, separator := calleeName(target)+"(", ""
	for _, arg := range args {
		shown := "…"
		if value.Fits(arg, maxArgumentSize) {
			shown = value.Format(arg)
		}
		text, separator = text+separator+shown, ", "
	}
	return text + ")"
}
