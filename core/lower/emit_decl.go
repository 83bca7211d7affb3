package lower

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/syntax"
	"github.com/orcx/orcx/core/value"
)

func (e *emitter) block(x *syntax.Block) ir.ID {
	for rest := x.Decls; len(rest) > 0; {
		taken := 1
		switch d := rest[0].(type) {
		case *syntax.Val:
			e.val(d)
		case *syntax.Import:
			e.bound(d.Name).operand = constant(sites.Import{Name: d.Name.Text, Path: d.Path, Class: d.Class})
		case *syntax.Datatype:
			e.datatype(d)
		case *syntax.Clause, *syntax.Class:
			taken = e.groups[d].length
			e.group(e.groups[d])
		}
		rest = rest[taken:]
	}
	return e.tail(x.Body)
}

// val makes each variable of the pattern a future, so the scope starts at once.
func (e *emitter) val(d *syntax.Val) {
	at, body, names := d.Span(), e.valBody(d), variables(d.Pattern)
	switch len(names) {
	case 0:
		e.then(at, e.node(ir.Future, at, body))
	case 1:
		b := e.bound(names[0])
		b.operand = e.graft(at, body, e.named(b))
	default:
		packet := e.graft(at, body, e.derived(temporary, at))
		for i, name := range names {
			b := e.bound(name)
			b.operand = e.graft(b.at, e.callStrictly(b.at, builtIn("Item"), packet, constant(value.Int(i))), e.named(b))
		}
	}
}

// valBody publishes the pattern's variables, packed, for each value that matches.
func (e *emitter) valBody(d *syntax.Val) ir.ID {
	at, body, names := d.Pattern.Span(), e.expr(d.Value), variables(d.Pattern)
	if !isStrict(d.Pattern) && len(names) <= 1 {
		return body
	}
	mark := e.mark()
	if tuple, ok := d.Pattern.(*syntax.TuplePattern); ok && !slices.ContainsFunc(tuple.Items, isCompound) {
		// A tuple of plain variables is its own packet.
		return e.close(mark, e.matchTuple(at, e.let(at, body), len(tuple.Items)))
	}
	e.matchEach(at, body, d.Pattern)
	return e.close(mark, e.pack(at, names))
}

func (e *emitter) datatype(d *syntax.Datatype) {
	for _, constructor := range d.Constructors {
		b := e.bound(constructor.Name)
		made := e.apply(b.at, builtIn("Constructor"), ir.Const(value.String(b.name)), integer(constructor.Arity))
		b.operand = operand{atom: e.bind(b.at, made, e.named(b)), call: strictCall}
	}
}

func (e *emitter) group(g *group) {
	for _, component := range g.components {
		e.component(component)
	}
}

// component opens the Group of some mutually recursive units. Outside it, the name
// of a def is a future that is bound once all their free variables are resolved.
func (e *emitter) component(units []*unit) {
	at := units[0].name.at
	var waits []*binding
	for _, u := range units {
		u.name.operand = operand{atom: ir.Use(e.named(u.name)), call: u.callStyle()}
		waits = append(waits, u.waits...)
	}
	futures := futuresAmong(waits)
	if len(units) > 1 && len(futures) > 1 {
		ready := e.awaiting(at, futures, ir.Const(value.Signal{}))
		futures = []ir.Atom{e.graft(at, ready, e.derived("ready", at)).atom}
	}
	functions := make([]ir.ID, len(units), len(units)+1)
	for i, u := range units {
		if u.member != nil {
			functions[i] = e.initializer(u, units, futures)
		} else {
			functions[i] = e.function(u.name.atom.Var, u.clauses)
		}
	}
	e.open(ir.Node{Kind: ir.Group, Kids: functions, Span: e.program.Node(functions[0]).Span})
	for _, u := range units {
		e.delay(u, futures)
	}
}

func (u *unit) callStyle() callStyle {
	if u.clauses != nil && u.clauses[0].Site {
		return strictCall
	}
	return lenientCall
}

// delay rebinds the name of a def to a future that waits for other futures.
func (e *emitter) delay(u *unit, futures []ir.Atom) {
	if u.clauses == nil || len(futures) == 0 {
		return
	}
	at, plain := u.clauses[0].Span(), u.name.atom
	u.name.operand = e.graft(at, e.awaiting(at, futures, plain), e.primed(plain.Var, u.name.at))
	u.name.call = lenientCall
}

// closure declares a lambda or a method, and publishes it when it is ready.
func (e *emitter) closure(name *ir.Var, clauses []*syntax.Clause, waits []*binding) ir.ID {
	at, function := clauses[0].Span(), e.function(name, clauses)
	return e.node(ir.Group, at, function, e.awaiting(at, futuresAmong(waits), ir.Use(name)))
}
