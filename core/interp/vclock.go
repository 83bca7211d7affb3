package interp

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// maxOrderWork bounds one call of a def that orders the times of a Vclock.
const maxOrderWork = 1_000_000

// clock is the virtual clock of a Vclock expression.
type clock struct {
	order value.Value
	// now is nil until the clock first moves.
	now   value.Value
	scope *scope
	outer *clock
	// inner counts the clocks that are running directly under this one.
	inner int
	// sleepers are in order of time, then of arrival.
	sleepers []sleeper
}

type sleeper struct {
	time value.Value
	call *blockedCall
}

func (*clock) isRole() {}

func (m *machine) startClock(t *task, order value.Value) {
	c := &clock{order: order, outer: m.clockOf(t.scope), scope: m.enter(t, clockScope)}
	c.scope.role = c
	if c.outer != nil {
		c.outer.inner++
	}
	m.clocks = append(m.clocks, c)
}

func (m *machine) stopClock(c *clock) {
	if c.outer != nil {
		c.outer.inner--
	}
	m.clocks = slices.DeleteFunc(m.clocks, func(other *clock) bool { return other == c })
}

// clockOf finds the innermost clock around a scope, if any.
func (m *machine) clockOf(s *scope) *clock {
	for ; s != nil && len(m.clocks) > 0; s = s.parent {
		m.work++
		if c, ok := s.role.(*clock); ok {
			return c
		}
	}
	return nil
}

func (h *host) Vtime() sites.Reply {
	c := h.clockOf(h.current.scope)
	if c == nil || c.now == nil {
		return sites.Reply{Outcome: sites.Silent}
	}
	return sites.Reply{Value: c.now}
}

func (h *host) Vawait(time value.Value) sites.Reply {
	c := h.clockOf(h.current.scope)
	if c == nil {
		return sites.Reply{Outcome: sites.Silent}
	}
	if _, ok := h.compare(c, time, time); !ok {
		return sites.Reply{Outcome: sites.Failed, Message: "the clock's order gives no number for this time"}
	}
	if c.now != nil {
		switch sign, _ := h.compare(c, time, c.now); {
		case sign < 0:
			return sites.Reply{Outcome: sites.Silent}
		case sign == 0:
			return sites.Reply{Value: value.Bool(false)}
		}
	}
	at, _ := slices.BinarySearchFunc(c.sleepers, time, func(s sleeper, time value.Value) int {
		if sign, _ := h.compare(c, s.time, time); sign > 0 {
			return 1
		}
		return -1
	})
	c.sleepers = slices.Insert(c.sleepers, at, sleeper{time, h.suspend()})
	return sites.Reply{Outcome: sites.Blocked}
}

// compare asks a clock's order about two times, and reports whether it answered with a number.
func (m *machine) compare(c *clock, a, b value.Value) (sign int, ok bool) {
	var answer value.Value
	if order, defined := c.order.(*closure); defined {
		answer = m.callAside(order, ir.Const(a), ir.Const(b))
	} else if site, builtIn := c.order.(*sites.Site); builtIn && site.Pure() {
		answer = sites.Call(nil, site, []value.Value{a, b}).Value
	}
	if answer == nil || IsFuture(answer) || !answer.Kind().Within(value.KindNumber) {
		return 0, false
	}
	return value.Sign(answer), true
}

// callAside runs a closure on a machine of its own, with no clock and no
// console, and gives its first publication.
func (m *machine) callAside(c *closure, args ...ir.Atom) value.Value {
	aside := &machine{Code: m.Code, root: &scope{live: 1}, turnCalls: callsPerTurn, workLimit: maxOrderWork, draw: m.draw, emit: func(Event) {}}
	result := &future{}
	t := task{node: c.node, scope: open(aside.root, futureScope, c.node)}
	t.scope.role = result
	if aside.callClosure(&t, c, args) {
		aside.push(t)
	}
	for aside.busy() && !result.resolved && aside.stop == nil && aside.work < maxOrderWork {
		aside.turn()
	}
	m.work += aside.work
	return result.value
}

// advanceClocks moves the first clock that can move and is not in use.
func (m *machine) advanceClocks(inUse map[*clock]bool) bool {
	for _, c := range m.clocks {
		if c.inner == 0 && !inUse[c] && m.advance(c) {
			m.endTurn()
			return true
		}
	}
	return false
}

// advance wakes the calls that wait for the earliest time, if any wait.
func (m *machine) advance(c *clock) (moved bool) {
	for ; len(c.sleepers) > 0; c.sleepers = c.sleepers[1:] {
		s := c.sleepers[0]
		if !s.call.Alive() {
			continue
		}
		if !moved {
			c.now = s.time
		} else if sign, _ := m.compare(c, s.time, c.now); sign != 0 {
			break
		}
		s.call.Resume(sites.Reply{Value: value.Bool(!moved)})
		moved = true
	}
	return moved
}

// advanceIdleClock keeps code outside a clock from holding it up for ever.
func (m *machine) advanceIdleClock() {
	if len(m.clocks) == 0 {
		return
	}
	inUse := map[*clock]bool{}
	for _, t := range m.queue {
		inUse[m.clockOf(t.scope)] = true
	}
	m.advanceClocks(inUse)
}
