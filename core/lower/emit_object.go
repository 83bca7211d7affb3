package lower

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

// object flattens a class and its ancestors into one New. An overridden member
// still runs, in a hidden field, and so does each meaning of super.x.
func (e *emitter) object(c *class) ir.ID {
	self := e.derived("self", c.at)
	if aliased := slices.IndexFunc(c.order, func(a *class) bool { return a.group == nil && a.body != nil && a.body.Self != nil }); aliased >= 0 {
		self = e.named(c.order[aliased].self)
	}
	winners := winningMembers(c)
	labelOf := func(m *member) string {
		if m.label != "" && winners[m.label] == m {
			return m.label
		}
		return m.hiddenLabel()
	}
	var fields []ir.ID
	inherited := map[string]*member{}
	for _, ancestor := range slices.Backward(c.order) {
		for _, label := range slices.Compact(slices.Sorted(slices.Values(ancestor.superLabels))) {
			if m := inherited[label]; m != nil {
				mark := e.mark()
				forwarded := e.close(mark, e.publish(m.at, e.readField(m.at, ir.Use(self), labelOf(m))))
				fields = append(fields, e.futureField(m.at, ancestor.superLabel(label), forwarded))
			}
		}
		for _, m := range ancestor.members {
			inherited[m.label] = m
			fields = append(fields, e.futureField(m.at, labelOf(m), e.memberOf(self, m)))
		}
	}
	return e.add(ir.Node{Kind: ir.New, Vars: []*ir.Var{self}, Kids: fields, Span: c.at})
}

// winningMembers finds the most specific definition of each label.
func winningMembers(c *class) map[string]*member {
	winners := map[string]*member{}
	for _, ancestor := range slices.Backward(c.order) {
		for _, m := range ancestor.members {
			winners[m.label] = m
		}
	}
	return winners
}

func (e *emitter) futureField(at source.Span, label string, body ir.ID) ir.ID {
	return e.add(ir.Node{Kind: ir.Member, Label: label, Kids: []ir.ID{e.node(ir.Future, at, body)}, Span: at})
}

// memberOf is the expression that computes a member of the object self.
func (e *emitter) memberOf(self *ir.Var, m *member) ir.ID {
	switch {
	case m.initializer != nil:
		return e.apply(m.at, m.initializer.name.atom, ir.Use(self))
	case m.whole == nil:
		return e.memberBody(self, m)
	}
	mark := e.mark()
	packet := e.rawField(m.at, ir.Use(self), m.whole.hiddenLabel())
	if m.size == 1 {
		return e.close(mark, e.publish(m.at, e.force(m.at, packet)[0]))
	}
	return e.close(mark, e.callStrictly(m.at, builtIn("Item"), packet, constant(value.Int(m.index))))
}

func (e *emitter) memberBody(self *ir.Var, m *member) ir.ID {
	m.class.self.operand = operand{atom: ir.Use(self)}
	if m.val != nil {
		return e.valBody(m.val)
	}
	return e.closure(e.named(&binding{name: m.label, at: m.clauses[0].Name.Span()}), m.clauses, m.waits)
}

// initializer emits the def that computes a member of a declared class. It waits
// for nothing, so it sees the defs of its own component as outsiders do: as futures.
func (e *emitter) initializer(u *unit, component []*unit, futures []ir.Atom) ir.ID {
	e.names.enter()
	mark, self := e.mark(), e.named(u.member.class.self)
	plain := map[*unit]operand{}
	for _, needed := range u.needs {
		_, delayed := plain[needed]
		if _, inside := slices.BinarySearchFunc(component, needed, byIndex); inside && !delayed {
			plain[needed] = needed.name.operand
			e.delay(needed, futures)
		}
	}
	body := e.close(mark, e.memberBody(self, u.member))
	for needed, name := range plain {
		needed.name.operand = name
	}
	e.names.leave()
	return e.add(ir.Node{Kind: ir.Def, Vars: []*ir.Var{u.name.atom.Var, self}, Kids: []ir.ID{body}, Span: u.member.at})
}
