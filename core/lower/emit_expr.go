package lower

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
	"github.com/orcx/orcx/core/value"
)

func (e *emitter) expr(x syntax.Expr) ir.ID {
	mark := e.mark()
	return e.close(mark, e.tail(x))
}

// tail emits an expression, and leaves open the bindings that it starts with.
func (e *emitter) tail(x syntax.Expr) ir.ID {
	at := x.Span()
	switch x := x.(type) {
	case *syntax.Literal, *syntax.Name:
		return e.publish(at, e.value(x))
	case *syntax.Stop:
		return e.node(ir.Stop, at)
	case *syntax.Call:
		return e.call(x)
	case *syntax.Field:
		return e.publish(at, e.readField(at, e.value(x.Object), x.Label))
	case *syntax.Super:
		return e.publish(at, e.readField(at, e.supers[x].self.atom, e.supers[x].superLabel(x.Label)))
	case *syntax.Tuple:
		return e.callStrictly(at, builtIn("Tuple"), e.operands(x.Items)...)
	case *syntax.List:
		return e.list(x)
	case *syntax.Record:
		return e.record(x)
	case *syntax.Sequence:
		return e.sequence(x)
	case *syntax.Parallel:
		return e.joined(ir.Par, at, x.Arms)
	case *syntax.Otherwise:
		return e.joined(ir.Otherwise, at, x.Arms)
	case *syntax.Trim:
		return e.node(ir.Trim, at, e.expr(x.Body))
	case *syntax.If:
		return e.conditional(x)
	case *syntax.Lambda:
		return e.closure(e.derived("fn", at), []*syntax.Clause{x.Clause}, e.lambdas[x].waits)
	case *syntax.Block:
		return e.block(x)
	case *syntax.New:
		return e.object(e.objects[x])
	case *syntax.Kernel:
		return e.kernel(x)
	}
	panic(fmt.Sprintf("lower: no translation for %T", x))
}

// operand deflates an expression: anything but a name or a literal is grafted.
func (e *emitter) operand(x syntax.Expr) operand {
	switch x := x.(type) {
	case *syntax.Literal:
		return constant(x.Value)
	case *syntax.Name:
		b := e.bound(x)
		if b.object != nil {
			return e.rawField(x.Span(), b.object.atom, b.name)
		}
		return b.operand
	case *syntax.List:
		if len(x.Items) == 0 {
			return constant(value.NewList())
		}
	}
	return e.graft(x.Span(), e.expr(x), e.derived(temporary, x.Span()))
}

func (e *emitter) operands(all []syntax.Expr) []operand {
	operands := make([]operand, len(all))
	for i, x := range all {
		operands[i] = e.operand(x)
	}
	return operands
}

// value deflates an expression and forces it.
func (e *emitter) value(x syntax.Expr) ir.Atom { return e.force(x.Span(), e.operand(x))[0] }

func (e *emitter) rawField(at source.Span, object ir.Atom, label string) operand {
	return operand{atom: e.bind(at, e.field(at, object, label), e.derived(label, at)), sort: future}
}

func (e *emitter) field(at source.Span, object ir.Atom, label string) ir.ID {
	return e.add(ir.Node{Kind: ir.Field, Atoms: []ir.Atom{object}, Label: label, Span: at})
}

func (e *emitter) readField(at source.Span, object ir.Atom, label string) ir.Atom {
	return e.force(at, e.rawField(at, object, label))[0]
}

func (e *emitter) call(x *syntax.Call) ir.ID {
	at, callee := x.Span(), e.operand(x.Target)
	args := e.operands(x.Args)
	target := e.force(at, callee)[0]
	if callee.call == strictCall {
		return e.callStrictly(at, target, args...)
	}
	atoms := append(make([]ir.Atom, 0, 1+len(args)), target)
	for _, arg := range args {
		atoms = append(atoms, arg.atom)
	}
	lenient := e.apply(at, atoms...)
	if callee.call == lenientCall || !slices.ContainsFunc(args, func(arg operand) bool { return arg.sort != settled }) {
		return lenient
	}
	arms := []ir.ID{lenient, e.callStrictly(at, target, args...)}
	return e.add(ir.Node{Kind: ir.IfLenient, Atoms: []ir.Atom{target}, Kids: arms, Span: at})
}

func (e *emitter) list(x *syntax.List) ir.ID {
	if len(x.Items) == 0 {
		return e.publish(x.Span(), e.value(x))
	}
	return e.callStrictly(x.Span(), builtIn("List"), e.operands(x.Items)...)
}

// record waits for every field, but of those with one label keeps only the last.
func (e *emitter) record(x *syntax.Record) ir.ID {
	fields, last := make([]operand, len(x.Fields)), map[string]int{}
	for i, field := range x.Fields {
		fields[i], last[field.Label] = e.operand(field.Value), i
	}
	atoms := []ir.Atom{builtIn("Record")}
	for i, held := range e.force(x.Span(), fields...) {
		if label := x.Fields[i].Label; last[label] == i {
			atoms = append(atoms, ir.Const(value.String(label)), held)
		}
	}
	return e.apply(x.Span(), atoms...)
}

func (e *emitter) sequence(x *syntax.Sequence) ir.ID {
	for _, stage := range x.Stages {
		if name, order := clockForm(stage); name != nil && e.bound(name) == nil {
			e.open(ir.Node{Kind: ir.Clock, Atoms: []ir.Atom{e.value(order)}, Span: stage.Span()})
		} else {
			e.matchEach(stage.Span(), e.expr(stage.Source), stage.Pattern)
		}
	}
	return e.tail(x.Last)
}

// joined nests the arms of `|` or `;` to the left.
func (e *emitter) joined(kind ir.Kind, at source.Span, arms []syntax.Expr) ir.ID {
	all := e.expr(arms[0])
	for _, arm := range arms[1:] {
		all = e.node(kind, at.To(arm.Span()), all, e.expr(arm))
	}
	return all
}

func (e *emitter) conditional(x *syntax.If) ir.ID {
	test := e.operand(x.Test)
	arm := func(site string, branch syntax.Expr) ir.ID {
		mark, at := e.mark(), x.Test.Span()
		e.then(at, e.apply(at, builtIn(site), e.force(at, test)[0]))
		return e.close(mark, e.tail(branch))
	}
	return e.node(ir.Par, x.Span(), arm("Ift", x.Then), arm("Iff", x.Else))
}

func (e *emitter) kernel(x *syntax.Kernel) ir.ID {
	return e.add(ir.Node{Kind: ir.Kernel, Kernel: x.Unit, Atoms: e.force(x.Span(), e.operands(x.Free)...), Span: x.Span()})
}
