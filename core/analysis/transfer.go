package analysis

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// world gives the transfer functions their inputs. A kid that cannot run is
// never visited.
type world interface {
	loser
	visit(kid ir.ID) Expr
	bind(*ir.Var, Variable)
	variable(*ir.Var) Variable
	// call describes a call of a def or a declared site.
	call(at ir.ID, callee *ir.Var, args []Variable) Expr
	// field describes a field of the object with that self.
	field(self *ir.Var, label string) (Variable, bool)
	// foreign describes a field of a value that is not followed.
	foreign(label string) Variable
	// applies reports whether a call of some value may be a call of its member apply.
	applies(*Shape) bool
}

// transfer computes the facts on one node.
func transfer(w world, p *ir.Program, id ir.ID) Expr {
	switch n := p.Node(id); n.Kind {
	case ir.Seq:
		return transferSeq(w, n)
	case ir.Par:
		return transferPar(w, n)
	case ir.Force, ir.Resolve:
		return transferWait(w, n)
	case ir.Group:
		return transferGroup(w, p, n)
	default:
		return transferOther(w, id, n).tidy()
	}
}

// transferOther has the nodes that do not form long chains, which keeps the
// stack frames of those that do small.
func transferOther(w world, id ir.ID, n *ir.Node) Expr {
	switch n.Kind {
	case ir.Stop:
		return silent()
	case ir.Publish:
		return transferPublish(atom(w, n.Atoms[0]))
	case ir.Call:
		return transferCall(w, id, n)
	case ir.Otherwise:
		return transferOtherwise(w, n)
	case ir.Trim:
		return trimmed(w.visit(n.Body()))
	case ir.Future:
		return spawned(w.visit(n.Body()))
	case ir.New:
		return transferNew(w, n)
	case ir.Field:
		return transferField(w, n)
	case ir.IfLenient:
		return transferIfLenient(w, n)
	case ir.Kernel:
		return publishes(holding(ofKinds(value.KindList))).orFails()
	}
	body := w.visit(n.Body())
	body.guard = guard{}
	if n.Kind == ir.Clock {
		// The clock calls its order, and holds back the clock around it.
		w.lose(atom(w, n.Atoms[0]).Shape)
		unknown := anything()
		unknown.Count.Hi, unknown.Out = body.Count.Hi, body.Out
		return unknown
	}
	return body
}

func atom(w world, a ir.Atom) Variable {
	if a.Var != nil {
		return w.variable(a.Var)
	}
	return holding(ofConstant(a.Const))
}

func transferPublish(out Variable) Expr {
	if out.Futureness == 0 {
		return unreached()
	}
	return publishes(out)
}

func transferSeq(w world, n *ir.Node) Expr {
	left := w.visit(n.Left())
	if left.Count.Hi == 0 {
		return left
	}
	if x := n.Bound(); x != nil {
		w.bind(x, left.Out)
	}
	return left.then(w.visit(n.Body()))
}

// then is e >> f.
func (e Expr) then(f Expr) Expr {
	seq := Expr{
		Count: e.Count.times(f.Count),
		First: max(e.First, f.First), Halt: max(e.Halt, f.Halt), Settle: max(e.Settle, f.First),
		Lingers: e.Lingers || f.Lingers,
		Effects: e.Effects | f.Effects, Late: e.Late | f.Late,
		Reads: e.Reads.join(f.Reads), Writes: e.Writes.join(f.Writes),
		Out: f.Out,
	}
	switch {
	case e.Count.Hi > 1:
		seq.Late |= f.Effects
		seq.Lingers = seq.Lingers || f.Halt != Nonblocking
	case !e.Lingers:
		seq.Settle = max(e.Settle, f.Settle)
	}
	if g := e.guard; g.subject != nil {
		seq.guard = guard{g.subject, g.passes, timesLo(g.lo, f.Count.Lo), max(g.first, f.First)}
	}
	return seq.tidy()
}

func transferPar(w world, n *ir.Node) Expr {
	left := w.visit(n.Left())
	return beside(w, left, w.visit(n.Body()))
}

// beside is a | b.
func beside(w world, a, b Expr) Expr {
	par := a.join(b, w)
	par.First = min(a.First, b.First)
	par.Count = a.Count.plus(b.Count)
	if g, h := a.guard, b.guard; g.subject != nil && g.subject == h.subject && g.passes&h.passes == 0 {
		par.Count.Hi = max(a.Count.Hi, b.Count.Hi)
		par.guard = guard{g.subject, g.passes | h.passes, min(g.lo, h.lo), max(g.first, h.first)}
		if tested := w.variable(g.subject); !tested.Stops && tested.Shape.kinds().Within(par.guard.passes) {
			par.Count.Lo, par.First = max(par.Count.Lo, par.guard.lo), min(par.First, par.guard.first)
		}
		return par.tidy()
	}
	for _, arms := range [...][2]*Expr{{&a, &b}, {&b, &a}} {
		if publisher, other := arms[0], arms[1]; publisher.Count.Hi > 0 {
			par.Late |= other.Effects
			par.Lingers = par.Lingers || other.Halt != Nonblocking
		}
	}
	return par.tidy()
}

func transferOtherwise(w world, n *ir.Node) Expr {
	left := w.visit(n.Left())
	left.guard = guard{}
	if left.Count.Lo > 0 {
		return left
	}
	right := w.visit(n.Body())
	either := left.join(right, w)
	either.First, either.Count.Lo = max(left.Settle, right.First), right.Count.Lo
	if left.Count.Hi > 0 {
		either.Count.Lo = min(1, right.Count.Lo)
	}
	return either
}

// race is the effect of keeping only the first publication, if which that is may depend on when a future is bound.
func (e Expr) race() Effects {
	if e.Lingers && e.Effects&Awaits != 0 {
		return Races
	}
	return 0
}

// trimmed is {| e |}.
func trimmed(e Expr) Expr {
	e.Effects |= e.race()
	if e.Count.Hi > 0 {
		e.Count = Count{min(e.Count.Lo, 1), 1}
	}
	if e.Effects&Detaches == 0 {
		e.Late = 0
	}
	e.Halt, e.Lingers, e.Out, e.guard = e.Settle, false, e.Out.killed(), guard{}
	return e
}

// spawned is future { e }.
func spawned(e Expr) Expr {
	e.Effects |= e.race()
	future := publishes(futureOf(e))
	if e.Count.Lo == Omega {
		future.Count.Lo = Omega
	}
	future.Halt, future.Lingers = e.Halt, e.Halt != Nonblocking
	future.Effects, future.Late = e.Effects, e.Effects
	future.Reads, future.Writes = e.Reads, e.Writes
	return future
}

func transferWait(w world, n *ir.Node) Expr {
	wait := waitFor(w, n)
	if wait.Count.Hi == 0 {
		return wait
	}
	body := w.visit(n.Body())
	whole := wait.then(body)
	if g := body.guard; len(n.Vars) == 1 && g.subject == n.Vars[0] && n.Atoms[0].Var != nil {
		whole.guard = guard{n.Atoms[0].Var, g.passes, g.lo, max(g.first, wait.Settle)}
	}
	return whole
}

// waitFor describes the waiting in a force or resolve, as an expression that
// publishes when the body starts, and binds the forced variables.
func waitFor(w world, n *ir.Node) Expr {
	wait := publishes(holding(anyShape))
	passes, givesUp, waitsToGiveUp := true, Forever, allEffects
	for i, a := range n.Atoms {
		v := atom(w, a)
		if v.Futureness == 0 {
			return unreached()
		}
		wait.Effects |= v.Waits
		wait.Halt = max(wait.Halt, v.Time)
		if n.Kind == ir.Resolve {
			passes = passes && (v.Shape != nil || v.Stops)
			continue
		}
		w.bind(n.Vars[i], holding(v.Shape))
		if v.Stops {
			wait.Count.Lo = 0
		}
		if v.Shape == nil {
			passes, givesUp = false, min(givesUp, v.Time)
			if v.Stops && v.Time == Nonblocking {
				waitsToGiveUp = v.Waits
			}
		}
	}
	if !passes {
		wait.Count.Hi, wait.Halt = 0, min(wait.Halt, givesUp)
		wait.Effects &= waitsToGiveUp
		if wait.Count.Lo > 0 {
			wait.Count.Lo = Omega
		}
	}
	wait.First, wait.Settle = Forever, wait.Halt
	return wait.tidy()
}

func transferGroup(w world, p *ir.Program, n *ir.Node) Expr {
	for _, id := range n.Funcs() {
		f := p.Node(id)
		w.bind(f.Bound(), declared(f))
	}
	scope := w.visit(n.Body())
	scope.guard = guard{}
	if p.Node(n.Left()).Kind == ir.Site {
		// A site may be called for as long as its declaration is not killed.
		scope.Count.Lo, scope.Halt, scope.Settle, scope.Lingers = Omega, Forever, scope.First, true
		scope.Effects |= Awaits
	}
	return scope.tidy()
}

// declared is the variable that a Def, Site or New binds to what it makes.
func declared(n *ir.Node) Variable {
	kind := value.KindObject
	switch n.Kind {
	case ir.Def:
		kind = value.KindDef
	case ir.Site:
		kind = value.KindSite
	}
	return holding(ofTarget(Target{Kind: kind, Var: n.Bound()}))
}

func transferNew(w world, n *ir.Node) Expr {
	self := declared(n)
	w.bind(n.Bound(), self)
	object := publishes(self)
	for _, id := range n.Kids {
		member := w.visit(id)
		object.Halt, object.Lingers = max(object.Halt, member.Halt), object.Lingers || member.Lingers
		object.Effects |= member.Effects
		object.Reads, object.Writes = object.Reads.join(member.Reads), object.Writes.join(member.Writes)
	}
	object.Late = object.Effects
	return object
}

func transferIfLenient(w world, n *ir.Node) Expr {
	target := atom(w, n.Atoms[0]).Shape
	kinds, result := target.kinds(), unreached()
	if w.applies(target) {
		// The member may be a def, and may have to be waited for.
		kinds, result = value.KindAny, anything()
	}
	if kinds&value.KindDef != 0 {
		result = result.join(w.visit(n.Left()), w)
	}
	if kinds&^value.KindDef != 0 {
		result = result.join(w.visit(n.Body()), w)
	}
	return result
}
