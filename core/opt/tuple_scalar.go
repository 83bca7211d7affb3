package opt

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// projection takes one part out of a tuple, a list, an option or a record.
type projection struct {
	spot
	whole *ir.Var
	takes sites.Role
	// key is the index or the field's name.
	key value.Value
}

// Tuples are strict, so the forces before one is built stay where they are, and
// with them its waiting and halting.
func tupleScalar() *Rule {
	return newRule("tuple-scalar", "Takes a part of a tuple, list, option or record from where it was put in.",
		form[projection]{
			name: "part", pattern: "Tuple(a, b) >t> … Item(t, 0) → Tuple(a, b) >t> … a", on: kinds(ir.Call, ir.Field),
			match: matchProjection,
			needs: []need[projection]{
				{"built", "$ is built in this scope, from known parts", Required, func(r *rewriter, m projection) verdict {
					source, _ := r.builder(m.whole)
					if source != 0 {
						return observed(true, "", func(p *ir.Program) string { return brief(p, source) + " builds it" })
					}
					return stated(false, "a call that builds it", m.whole.Name+" is built elsewhere").at(r.Binder(m.whole))
				}},
				{"present", "$ has that part", Required, func(r *rewriter, m projection) verdict {
					_, ok := r.partOf(m)
					return stated(ok, "it has", "it has no such part")
				}},
			},
			rewrite: func(r *rewriter, m projection) {
				a, _ := r.partOf(m)
				r.Collapse(m.focus, ir.Publish, a)
			},
		}.build())
}

func matchProjection(r *rewriter, id ir.ID, n *ir.Node, _ int) (projection, bool) {
	m := projection{whole: n.Atoms[0].Var}
	switch site := siteCalled(n); {
	case n.Kind == ir.Field:
		if !r.isAlways(m.whole, value.KindRecord) {
			return m, false
		}
		m.takes, m.key = sites.TakeField, value.String(n.Label)
	case site == nil:
		if len(n.Args()) != 1 || !r.isAlways(m.whole, value.KindTuple) {
			return m, false
		}
		m.takes, m.key = sites.TakeItem, n.Args()[0].Const
	default:
		m.takes = site.Meta.Role
		keyed := m.takes == sites.TakeItem || m.takes == sites.TakeField
		plain := m.takes == sites.TakeHead || m.takes == sites.TakeTail || m.takes == sites.TakeSome
		if args := n.Args(); keyed && len(args) == 2 {
			m.whole, m.key = args[0].Var, args[1].Const
		} else if plain && len(args) == 1 {
			m.whole = args[0].Var
		}
	}
	if m.whole == nil {
		return m, false
	}
	m.spot = spot{focus: id, subject: m.whole.Name}
	return m, true
}

func (r *rewriter) isAlways(v *ir.Var, kind value.Kind) bool {
	if v == nil {
		return false
	}
	shape := r.facts.OfVar(v).Shape
	return shape != nil && shape.Kinds == kind
}

// builder is the call that made the data in v, if v is bound to it directly.
func (r *rewriter) builder(v *ir.Var) (ir.ID, *ir.Node) {
	id, n := r.source(v)
	if site := siteCalled(n); site != nil {
		switch site.Meta.Role {
		case sites.Narrow:
			// A test passes on the very value that it is given.
			if args := n.Args(); len(args) > 0 {
				return r.builder(args[0].Var)
			}
		case sites.MakeTuple, sites.MakeList, sites.MakeCons, sites.MakeRecord, sites.MakeSome:
			return id, n
		}
	}
	return 0, nil
}

func (r *rewriter) partOf(m projection) (ir.Atom, bool) {
	_, call := r.builder(m.whole)
	parts, index := call.Args(), -1
	switch makes := siteCalled(call).Meta.Role; {
	case m.takes == sites.TakeItem && makes == sites.MakeTuple:
		if i, ok := m.key.(value.Int); ok && i < value.Int(len(parts)) {
			index = int(i)
		}
	case m.takes == sites.TakeHead && (makes == sites.MakeCons || makes == sites.MakeList),
		m.takes == sites.TakeSome && makes == sites.MakeSome:
		index = 0
	case m.takes == sites.TakeTail && makes == sites.MakeCons:
		index = 1
	case m.takes == sites.TakeField && makes == sites.MakeRecord:
		index = lastField(parts, m.key)
	}
	if index < 0 || index >= len(parts) {
		return ir.Atom{}, false
	}
	return parts[index], true
}

// lastField finds the value for a label among a record's arguments; the last one wins.
func lastField(args []ir.Atom, label value.Value) int {
	for i, a := range slices.Backward(args) {
		switch name, known := a.Const.(value.String); {
		case i%2 == 1:
		case !known:
			return -1
		case name == label:
			return i + 1
		}
	}
	return -1
}
