package lower

import (
	"maps"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

// binding is one declared name.
type binding struct {
	name string
	at   source.Span
	// closures is how many closures were open at the declaration.
	closures int
	// waiter is the last closure that was found to wait for this name.
	waiter *closure
	unit   *unit    // set for a name that a recursive group declares
	object *binding // set for a bare member name: its `this`
	used   bool

	// operand is what the name stands for at the place being emitted.
	operand
}

// closure lists the outer names that a def or lambda waits for. A name that an
// enclosing closure has already waited for is left out.
type closure struct{ waits []*binding }

// namespace maps names to their innermost declarations.
type namespace[T any] struct {
	visible map[string]*T
	hidden  []shadowing[T]
}

type shadowing[T any] struct {
	name  string
	outer *T
}

func newNamespace[T any]() namespace[T] { return namespace[T]{visible: map[string]*T{}} }

func (n *namespace[T]) declare(name string, meaning *T) {
	n.hidden = append(n.hidden, shadowing[T]{name, n.visible[name]})
	n.visible[name] = meaning
}

func (n *namespace[T]) mark() int { return len(n.hidden) }

// leave ends the scope of everything declared since a mark.
func (n *namespace[T]) leave(mark int) {
	for _, s := range slices.Backward(n.hidden[mark:]) {
		if s.outer == nil {
			delete(n.visible, s.name)
		} else {
			n.visible[s.name] = s.outer
		}
	}
	n.hidden = n.hidden[:mark]
}

// newBinding makes a binding that is not yet in scope.
func (r *resolver) newBinding(name string, at source.Span) *binding {
	return &binding{name: name, at: at, closures: len(r.open)}
}

// define makes the binding that a declaring occurrence of a name stands for.
func (r *resolver) define(name *syntax.Name) *binding {
	b := r.newBinding(name.Text, name.Span())
	r.record(name, b)
	return b
}

func (r *resolver) declare(bindings ...*binding) {
	for _, b := range bindings {
		r.values.declare(b.name, b)
	}
}

func (r *resolver) record(name *syntax.Name, b *binding) {
	r.bindings = ir.Grown(r.bindings, name.Index)
	r.bindings[name.Index] = b
}

// name resolves a use of a name.
func (r *resolver) name(name *syntax.Name) {
	b := r.values.visible[name.Text]
	if b == nil {
		b = r.global(name)
	}
	r.record(name, b)
	r.use(b)
}

func (r *resolver) use(b *binding) {
	b.used = true
	if b.closures < len(r.open) {
		if outermost := r.open[b.closures]; b.waiter != outermost {
			b.waiter = outermost
			outermost.waits = append(outermost.waits, b)
		}
	}
	if b.unit != nil {
		if user := b.unit.group.current; user != nil {
			user.needs = append(user.needs, b.unit)
		}
	}
}

// global resolves a name that the program does not declare.
func (r *resolver) global(name *syntax.Name) *binding {
	switch name.Text {
	case syntax.This:
		panic(source.Errorf(name.Span(), "`this` has a meaning only inside a class or `new { … }`"))
	case virtualClock:
		panic(source.Errorf(name.Span(), "`Vclock` can be used only as `Vclock(order) >> e`"))
	}
	site := sites.Public(name.Text)
	if name.Span().InPrelude() {
		site = sites.Lookup(name.Text)
	}
	b := r.globals[name.Text]
	switch {
	case b != nil && (b.unit != nil || site != nil):
		return b
	case site != nil:
		b = &binding{name: name.Text, operand: constant(site)}
	default:
		b = r.reachPrelude(name)
	}
	r.globals[name.Text] = b
	return b
}

func (r *resolver) unbound(name *syntax.Name) *source.Error {
	if r.classes.visible[name.Text] != nil {
		return source.Errorf(name.Span(), "`%s` is a class, not a value: make an object with `new %[1]s`", name.Text)
	}
	known := slices.AppendSeq(slices.Collect(sites.PublicNames()), maps.Keys(r.values.visible))
	known = slices.AppendSeq(known, maps.Keys(preludeIndex()))
	return source.Errorf(name.Span(), "`%s` is not defined%s", name.Text, source.Suggest(name.Text, slices.Values(known)))
}
