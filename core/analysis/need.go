package analysis

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// Need is something that a rule wants to be true. It is defined once, by how to
// grant it: it holds where granting changes nothing. Blame grants it to one input
// after another, and a what-if grants it outright.
type Need struct {
	Aspect Aspect
	// Banned are the effects that Without and WithoutLate are about.
	Banned Effects
}

// Aspect is what a Need asks for.
type Aspect uint8

// The aspects. Those from NeverFuture on are about variables only.
const (
	AtMostOnce  Aspect = iota // count ≤ 1
	Silent                    // count = 0
	AtLeastOnce               // count ≥ 1; of a variable, never stopped
	Prompt                    // first publication Nonblocking
	Quick                     // halt time, or value time, Nonblocking
	NeverHalts
	NoLingering // no delay follows the first publication
	Without     // none of the banned effects
	WithoutLate // none of them after the first publication
	Inert       // silent, and none of the banned effects
	NeverFuture
	Constant
	Lenient  // always a def
	Strict   // never a def
	Followed // every callable or object that it may be is known
)

// HoldsFor reports whether facts on an expression meet the need.
func (n Need) HoldsFor(e Expr) bool { return n.grant(e) == e }

// HoldsForVar reports whether facts on a variable meet the need.
func (n Need) HoldsForVar(v Variable) bool { return n.grantVar(v) == v }

func (n Need) grant(e Expr) Expr {
	switch n.Aspect {
	case AtMostOnce:
		e.Count.Hi = min(e.Count.Hi, 1)
	case Silent, Inert:
		e.Count.Hi = 0
	case Prompt:
		e.First, e.Settle = Nonblocking, Nonblocking
		if e.Count.Hi == 0 {
			e.Count.Hi, e.Out = 1, holding(anyShape)
		}
		e.Count.Lo = max(e.Count.Lo, 1)
	case AtLeastOnce:
		e.Count.Lo = max(e.Count.Lo, 1)
	case Quick:
		e.Halt, e.Settle, e.Lingers = Nonblocking, Nonblocking, false
	case NeverHalts:
		e.Count.Lo = Omega
	case NoLingering:
		e.Lingers = false
	}
	if e.Late &^= n.Banned; n.Aspect != WithoutLate {
		e.Effects &^= n.Banned
	}
	return e
}

func (n Need) grantVar(v Variable) Variable {
	switch n.Aspect {
	case AtLeastOnce, NeverHalts:
		v.Stops = false
	case Prompt:
		v.Stops, v.Time = false, Nonblocking
	case Quick:
		v.Time = Nonblocking
	case Without, Inert:
		v.Waits &^= n.Banned
	case NeverFuture:
		v.Futureness = Never
	case Constant:
		v.Shape = keptIf(v.Shape, v.Shape.Constant() != nil)
	case Lenient:
		if !v.Shape.kinds().Within(value.KindDef) {
			v.Shape = ofKinds(value.KindDef)
		}
	case Strict:
		v.Shape = keptIf(v.Shape, v.Shape.kinds()&value.KindDef == 0)
	case Followed:
		v.Shape = keptIf(v.Shape, v.Shape == nil || v.Shape.open&outside == 0)
	}
	return v
}

// keptIf replaces a shape that will not do by a harmless one.
func keptIf(s *Shape, willDo bool) *Shape {
	if willDo {
		return s
	}
	return ofKinds(value.KindSignal)
}

// deeper is the need to ask of a node's inputs when this one is not enough:
// an effect is late because some other arm has it at all.
func (n Need) deeper() (Need, bool) {
	switch n.Aspect {
	case NoLingering:
		return Need{Aspect: Quick}, true
	case WithoutLate:
		return Need{Without, n.Banned}, true
	case Without:
		return Need{Without, n.Banned | Sleeps}, n.Banned&(Awaits|Sleeps) == Awaits
	}
	return n, false
}

// Assumption has the analyses take a need as met, true or not, for a what-if.
// It is about Var if that is set, and otherwise about Node.
type Assumption struct {
	Need Need
	Node ir.ID
	Var  *ir.Var
}

type assumptions []Assumption

func (as assumptions) onExpr(id ir.ID, e Expr) Expr {
	for _, a := range as {
		if a.Var == nil && a.Node == id {
			e = a.Need.grant(e).tidy()
		}
	}
	return e
}

func (as assumptions) onVariable(v *ir.Var, facts Variable) Variable {
	for _, a := range as {
		if a.Var == v {
			facts = a.Need.grantVar(facts)
		}
	}
	return facts
}
