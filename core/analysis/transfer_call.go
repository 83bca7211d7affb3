package analysis

import (
	"iter"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// outside has the kinds whose calls and fields may be anything at all when the
// value is not one of a shape's targets.
const outside = value.KindDef | value.KindSite | value.KindObject | value.KindRecord | value.KindOpaque

func transferCall(w world, id ir.ID, n *ir.Node) Expr {
	args := make([]Variable, len(n.Args()))
	for i, a := range n.Args() {
		args[i] = atom(w, a)
	}
	if site, ok := n.Atoms[0].Const.(*sites.Site); ok {
		call := callSite(w, id, Target{Site: site}, args)
		if site.Meta.Passes != 0 && len(args) > 0 {
			call.guard = guardOf(site, n.Args()[0].Var, args, call)
		}
		return call
	}
	return callAny(w, id, atom(w, n.Atoms[0]).Shape, args)
}

// callAny joins the calls of everything that a callee may be.
func callAny(w world, id ir.ID, callee *Shape, args []Variable) Expr {
	if callee == nil {
		return unreached()
	}
	result := unreached()
	for _, t := range callee.Targets {
		switch {
		case t.Site != nil:
			result = result.join(callSite(w, id, t, args), w)
		case t.Kind == value.KindDef:
			result = result.join(w.call(id, t.Var, args), w)
		case t.Kind == value.KindSite:
			result = result.join(callDeclaredSite(w, id, t.Var, args), w)
		}
	}
	if callee.open&outside != 0 || callee.Kinds&(value.KindObject|value.KindRecord) != 0 {
		// A member named apply is not followed.
		w.lose(callee.only(value.KindObject | value.KindRecord))
		loseAll(w, args)
		return result.join(anything(), w)
	}
	for kind := range eachKind(callee.Kinds &^ (value.KindDef | value.KindSite)) {
		result = result.join(callData(w, id, callee.only(kind), args), w)
	}
	return result
}

func callDeclaredSite(w world, id ir.ID, site *ir.Var, args []Variable) Expr {
	values := make([]Variable, len(args))
	for i, arg := range args {
		values[i] = holding(arg.Shape)
	}
	call := w.call(id, site, values)
	call.Effects |= Detaches
	return call
}

// callData calls a value of one kind that is not itself code.
func callData(w world, id ir.ID, callee *Shape, args []Variable) Expr {
	if callee.Kinds == value.KindTuple && len(args) == 1 {
		return takeItem(w, callee, args[0].Shape)
	}
	if apply := sites.Method(callee.Kinds, "apply"); apply != nil {
		return callSite(w, id, Target{Site: apply, Made: callee.place()}, args)
	}
	return fails()
}

func transferField(w world, n *ir.Node) Expr {
	object := atom(w, n.Atoms[0]).Shape
	if object == nil {
		return unreached()
	}
	result := unreached()
	for _, t := range object.Targets {
		if t.Kind != value.KindObject {
			continue
		}
		if field, ok := w.field(t.Var, n.Label); ok {
			result = result.join(transferPublish(field), w)
		} else {
			result = result.join(fails(), w)
		}
	}
	if object.open&outside != 0 {
		w.lose(object.only(value.KindRecord))
		return result.join(publishes(w.foreign(n.Label)).orFails(), w)
	}
	for kind := range eachKind(object.Kinds &^ value.KindObject) {
		result = result.join(builtInField(w, object.only(kind), n.Label), w)
	}
	return result
}

// builtInField reads a field of a value of one kind that is not an object.
func builtInField(w world, object *Shape, label string) Expr {
	key := partKey{of: value.KindRecord, label: label}
	if at := object.find(key); at >= 0 {
		field := publishes(holding(object.parts[at].shape))
		if object.mayLack(key) {
			return field.join(publishes(holding(anyShape)).orFails(), w)
		}
		return field
	}
	if method := sites.Method(object.Kinds, label); method != nil {
		return publishes(holding(ofTarget(Target{Kind: value.KindSite, Site: method, Made: object.place()})))
	}
	// Probably an error, which must stay; but a few fields are not methods.
	return publishes(holding(anyShape)).join(fails(), w)
}

// place is where the mutable values in the set were allocated.
func (s *Shape) place() Place {
	if s.open != 0 {
		return elsewhere
	}
	var made Place
	for _, t := range s.Targets {
		made = made.join(t.Made)
	}
	return made
}

func loseAll(l loser, args []Variable) {
	for _, arg := range args {
		l.lose(arg.Shape)
	}
}

func eachKind(kinds value.Kind) iter.Seq[value.Kind] {
	return func(yield func(value.Kind) bool) {
		for rest := kinds; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}
