package lower

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
	"github.com/orcx/orcx/core/value"
)

// plainVariable is the name of a pattern that is only a variable, or else nil.
func plainVariable(p syntax.Pattern) *syntax.Name {
	if as, ok := p.(*syntax.AsPattern); ok && as.Inner == nil {
		return as.Name
	}
	return nil
}

func isCompound(p syntax.Pattern) bool { return plainVariable(p) == nil }

// core is a pattern without the `as x` around it; nil if it matches anything.
func core(p syntax.Pattern) syntax.Pattern {
	for {
		switch outer := p.(type) {
		case *syntax.AsPattern:
			p = outer.Inner
		case *syntax.WildcardPattern:
			return nil
		default:
			return p
		}
	}
}

func isStrict(p syntax.Pattern) bool { return core(p) != nil }

func ignoresValue(p syntax.Pattern) bool {
	_, named := p.(*syntax.AsPattern)
	return !named && !isStrict(p)
}

// subject makes a variable for what a pattern matches, with its name if it has one.
func (e *emitter) subject(at source.Span, p syntax.Pattern) *ir.Var {
	if as, ok := p.(*syntax.AsPattern); ok {
		return e.named(e.bound(as.Name))
	}
	return e.derived(temporary, at)
}

// alias makes the names that a pattern gives to its whole subject stand for an operand.
func (e *emitter) alias(p syntax.Pattern, whole operand) {
	for as, ok := p.(*syntax.AsPattern); ok; as, ok = as.Inner.(*syntax.AsPattern) {
		e.bound(as.Name).operand = whole
	}
}

// matchEach opens `left >p>`.
func (e *emitter) matchEach(at source.Span, left ir.ID, p syntax.Pattern) {
	if ignoresValue(p) {
		e.then(at, left)
		return
	}
	whole := e.bind(at, left, e.subject(at, p))
	e.alias(p, operand{atom: whole, sort: variable})
	e.match(core(p), whole)
}

// project matches a part of a value, which a call takes out without failing.
func (e *emitter) project(p syntax.Pattern, call ...ir.Atom) {
	if !ignoresValue(p) {
		e.matchEach(p.Span(), e.apply(p.Span(), call...), p)
	}
}

// match opens the tests and bindings of the core of a pattern, on a value.
func (e *emitter) match(p syntax.Pattern, subject ir.Atom) {
	switch p := p.(type) {
	case *syntax.LiteralPattern:
		e.matchLiteral(p.Span(), subject, p.Value)
	case *syntax.TuplePattern:
		e.matchItems(p.Span(), subject, p.Items)
	case *syntax.ListPattern:
		e.matchList(p, subject)
	case *syntax.RecordPattern:
		e.matchRecord(p, subject)
	case *syntax.CallPattern:
		e.matchCall(p, subject)
	}
}

func (e *emitter) matchLiteral(at source.Span, subject ir.Atom, literal value.Value) {
	equal := e.let(at, e.apply(at, builtIn("="), subject, ir.Const(literal)))
	e.then(at, e.apply(at, builtIn("Ift"), equal))
}

func (e *emitter) matchTuple(at source.Span, subject ir.Atom, size int) ir.ID {
	return e.apply(at, builtIn("MatchTuple"), subject, integer(size))
}

func (e *emitter) matchItems(at source.Span, subject ir.Atom, items []syntax.Pattern) {
	tuple := e.let(at, e.matchTuple(at, subject, len(items)))
	for i, item := range items {
		e.project(item, builtIn("Item"), tuple, integer(i))
	}
}

func (e *emitter) matchList(p *syntax.ListPattern, list ir.Atom) {
	at := p.Span()
	for i, item := range p.Items {
		cell := e.let(at, e.apply(at, builtIn("MatchCons"), list))
		e.project(item, builtIn("Head"), cell)
		if p.Rest != nil && i == len(p.Items)-1 {
			e.project(p.Rest, builtIn("Tail"), cell)
			return
		}
		list = e.let(at, e.apply(at, builtIn("Tail"), cell))
	}
	e.then(at, e.apply(at, builtIn("MatchNil"), list))
}

func (e *emitter) matchRecord(p *syntax.RecordPattern, subject ir.Atom) {
	at := p.Span()
	if len(p.Fields) == 0 {
		e.then(at, e.apply(at, builtIn("MatchRecord"), subject))
	}
	for _, field := range p.Fields {
		e.matchEach(at, e.apply(at, builtIn("MatchField"), subject, ir.Const(value.String(field.Label))), field.Value)
	}
}

func (e *emitter) matchCall(p *syntax.CallPattern, subject ir.Atom) {
	at := p.Span()
	switch {
	case e.isBuiltIn(p, "Some", 1):
		e.matchEach(at, e.apply(at, builtIn("MatchSome"), subject), p.Args[0])
		return
	case e.isBuiltIn(p, "None", 0):
		e.then(at, e.apply(at, builtIn("MatchNone"), subject))
		return
	}
	parts := e.apply(at, e.readField(at, e.value(p.Extractor), "unapply"), subject)
	switch len(p.Args) {
	case 0:
		e.matchLiteral(at, e.let(at, parts), value.Signal{})
	case 1:
		e.matchEach(at, parts, p.Args[0])
	default:
		e.matchItems(at, e.let(at, parts), p.Args)
	}
}

func (e *emitter) isBuiltIn(p *syntax.CallPattern, site string, arity int) bool {
	return len(p.Args) == arity && e.bound(p.Extractor).atom == builtIn(site)
}

// pack publishes the values of matched variables as one: signal, the value, or a tuple.
// The variables are then bound anew from the packet, and those get the user's names.
func (e *emitter) pack(at source.Span, names []*syntax.Name) ir.ID {
	atoms := []ir.Atom{builtIn("Tuple")}
	for _, name := range names {
		atoms = append(atoms, e.bound(name).atom)
		e.names.demote(e.bound(name).atom.Var)
	}
	switch len(names) {
	case 0:
		return e.publish(at, ir.Const(value.Signal{}))
	case 1:
		return e.publish(at, atoms[1])
	}
	return e.apply(at, atoms...)
}

// unpack opens the bindings of the variables in each packet that left publishes.
func (e *emitter) unpack(at source.Span, left ir.ID, names []*syntax.Name) {
	rebind := func(name *syntax.Name, left ir.ID) {
		b := e.bound(name)
		b.operand = operand{atom: e.bind(b.at, left, e.named(b)), sort: variable}
	}
	if len(names) == 1 {
		rebind(names[0], left)
		return
	}
	packet := e.let(at, left)
	for i, name := range names {
		rebind(name, e.apply(name.Span(), builtIn("Item"), packet, integer(i)))
	}
}
