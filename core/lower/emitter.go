package lower

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
	"github.com/orcx/orcx/core/value"
)

// operand is an atom, with what the form of its declaration says about it.
type operand struct {
	atom ir.Atom
	sort variableSort
	call callStyle
}

type variableSort uint8

const (
	settled  variableSort = iota // a constant, a def, or a value made by lowering: used as it is
	variable                     // a user's variable that holds a value; reading it is a force all the same
	future                       // may be a future
)

type callStyle uint8

const (
	unknownCall callStyle = iota
	lenientCall
	strictCall
)

func constant(c value.Value) operand { return operand{atom: ir.Const(c), call: strictCall} }

func builtIn(name string) ir.Atom { return ir.Const(sites.Lookup(name)) }

func integer(n int) ir.Atom { return ir.Const(value.Int(n)) }

// emitter builds the IR. A binding such as `e >x>` or `force x' = x in` is opened
// before its body exists, and closed around it later, so a chain needs no recursion.
type emitter struct {
	*resolution
	program *ir.Program
	pending []ir.Node // the open bindings, outermost first
	heights []int32   // by ID
	via     *source.Span
	names   naming
	// forced holds, by VarID, the values of the force being built.
	forced []*ir.Var
}

func emit(tree syntax.Expr, resolved *resolution) *ir.Program {
	e := &emitter{resolution: resolved, program: ir.NewProgram(), names: newNaming()}
	for _, component := range resolved.prelude.components {
		e.via = component[0].via
		e.component(component)
	}
	e.via = nil
	main := e.close(0, e.expr(tree))
	e.names.assign()
	e.program.SetMain(main)
	return e.program
}

func (e *emitter) bound(name *syntax.Name) *binding { return e.bindings[name.Index] }

func (e *emitter) add(n ir.Node) ir.ID {
	if n.Via == nil {
		n.Via = e.via
	}
	id := e.program.Add(n)
	e.heights = ir.Grown(e.heights, int(id))
	for _, kid := range n.Kids {
		e.heights[id] = max(e.heights[id], e.heights[kid]+1)
	}
	if int(id)+len(e.pending) > MaxNodes {
		panic(tooLarge(n.UserSpan()))
	}
	if int(e.heights[id])+len(e.pending) > MaxDepth {
		panic(source.Errorf(n.UserSpan(), "the lowered program passes the depth limit of %d nested bindings and combinators", MaxDepth))
	}
	return id
}

func (e *emitter) node(kind ir.Kind, at source.Span, kids ...ir.ID) ir.ID {
	return e.add(ir.Node{Kind: kind, Kids: kids, Span: at})
}

func (e *emitter) publish(at source.Span, atom ir.Atom) ir.ID {
	return e.add(ir.Node{Kind: ir.Publish, Atoms: []ir.Atom{atom}, Span: at})
}

func (e *emitter) apply(at source.Span, targetAndArgs ...ir.Atom) ir.ID {
	return e.add(ir.Node{Kind: ir.Call, Atoms: targetAndArgs, Span: at})
}

// open starts a node whose last kid is whatever is emitted until its close.
func (e *emitter) open(n ir.Node) {
	n.Via = e.via
	e.pending = append(e.pending, n)
}

func (e *emitter) mark() int { return len(e.pending) }

// close wraps body in the nodes opened since a mark.
func (e *emitter) close(mark int, body ir.ID) ir.ID {
	for len(e.pending) > mark {
		last := len(e.pending) - 1
		n := e.pending[last]
		e.pending = e.pending[:last]
		n.Kids = append(n.Kids, body)
		body = e.add(n)
	}
	return body
}

// then opens `left >>`.
func (e *emitter) then(at source.Span, left ir.ID) {
	e.open(ir.Node{Kind: ir.Seq, Kids: firstOfTwo(left), Span: at})
}

// bind opens `left >x>`.
func (e *emitter) bind(at source.Span, left ir.ID, x *ir.Var) ir.Atom {
	e.open(ir.Node{Kind: ir.Seq, Kids: firstOfTwo(left), Vars: []*ir.Var{x}, Span: at})
	return ir.Use(x)
}

func firstOfTwo(left ir.ID) []ir.ID { return append(make([]ir.ID, 0, 2), left) }

// let opens `left >t>` for a new temporary.
func (e *emitter) let(at source.Span, left ir.ID) ir.Atom {
	return e.bind(at, left, e.derived(temporary, at))
}

// graft opens `future { body } >x>`.
func (e *emitter) graft(at source.Span, body ir.ID, x *ir.Var) operand {
	return operand{atom: e.bind(at, e.node(ir.Future, at, body), x), sort: future}
}

// force opens one joint force of the operands that need it, and gives their values.
func (e *emitter) force(at source.Span, operands ...operand) []ir.Atom {
	values := make([]ir.Atom, len(operands))
	n := ir.Node{Kind: ir.Force, Span: at}
	for i, o := range operands {
		values[i] = o.atom
		if o.sort == settled {
			continue
		}
		x := o.atom.Var
		e.forced = ir.Grown(e.forced, int(x.ID))
		if e.forced[x.ID] == nil {
			e.forced[x.ID] = e.primed(x, x.Span)
			n.Atoms, n.Vars = append(n.Atoms, o.atom), append(n.Vars, e.forced[x.ID])
		}
		values[i] = ir.Use(e.forced[x.ID])
	}
	for _, a := range n.Atoms {
		e.forced[a.Var.ID] = nil
	}
	if n.Atoms != nil {
		e.open(n)
	}
	return values
}

// callStrictly forces the arguments together, and then calls a value.
func (e *emitter) callStrictly(at source.Span, target ir.Atom, args ...operand) ir.ID {
	mark := e.mark()
	return e.close(mark, e.apply(at, slices.Insert(e.force(at, args...), 0, target)...))
}

// awaiting publishes an atom once some futures are resolved.
func (e *emitter) awaiting(at source.Span, futures []ir.Atom, result ir.Atom) ir.ID {
	published := e.publish(at, result)
	if len(futures) == 0 {
		return published
	}
	return e.add(ir.Node{Kind: ir.Resolve, Atoms: futures, Kids: []ir.ID{published}, Span: at})
}

// futuresAmong lists, once each, the atoms of the names that may be futures.
func futuresAmong(names []*binding) []ir.Atom {
	var futures []ir.Atom
	seen := map[*ir.Var]bool{}
	for _, b := range names {
		if b.sort == future && !seen[b.atom.Var] {
			seen[b.atom.Var] = true
			futures = append(futures, b.atom)
		}
	}
	return futures
}
