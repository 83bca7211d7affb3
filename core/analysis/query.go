package analysis

import (
	"fmt"

	"github.com/orcx/orcx/core/ir"
)

// Query asks whether a need is met by an expression or a variable.
type Query struct {
	Need Need
	// Node is the expression; or, with Var, the place where the variable is wanted.
	Node ir.ID
	Var  *ir.Var
	// Supposing, if its Future is set, asks about Node under that supposition.
	Supposing Supposition
}

// Answer is a Query with the fact that decided it. It is small, so that every
// step can keep its own, and turns into text only when it is read.
type Answer struct {
	Query
	Holds bool
	found fact
}

// fact keeps the plain fields of an Expr or a Variable.
type fact struct {
	count         Count
	first, halt   Time
	effects, late Effects
	lingers       bool
	futureness    Futureness
	shape         *Shape
}

func factOf(e Expr) fact {
	return fact{e.Count, e.First, e.Halt, e.Effects, e.Late, e.Lingers, e.Out.Futureness, e.Out.Shape}
}

func factOfVar(v Variable) fact {
	f := fact{count: Count{1, 1}, first: v.Time, halt: v.Time, effects: v.Waits, futureness: v.Futureness, shape: v.Shape}
	if v.Stops {
		f.count.Lo = 0
	}
	return f
}

// Ask answers a query. In haste it may stop at the first evidence against, which
// leaves the verdict as it is and the fact found less sharp.
func (f *Facts) Ask(q Query, haste bool) Answer {
	if q.Var != nil {
		v := f.OfVar(q.Var)
		return Answer{q, q.Need.HoldsForVar(v), factOfVar(v)}
	}
	var e Expr
	switch {
	case q.Supposing.Future == nil:
		e = f.Of(q.Node)
	case haste:
		e = f.Supposing(q.Supposing, q.Node, q.Need.Banned)
	default:
		e = f.Supposing(q.Supposing, q.Node, 0)
	}
	return Answer{q, q.Need.HoldsFor(e), factOf(e)}
}

// briefWidth is how much of an expression a fact quotes.
const briefWidth = 36

// Found states the fact that was found, given the program that was asked about.
func (a Answer) Found(p *ir.Program) string {
	if x := a.Supposing.Future; x != nil {
		return a.foundSupposing(x.Name)
	}
	if a.Var != nil {
		return a.found.ofVariable(a.Need, a.Var.Name)
	}
	return a.found.ofExpr(a.Need, ir.Brief(p, a.Node, briefWidth))
}

func (a Answer) foundSupposing(x string) string {
	e := Expr{Count: a.found.count, Effects: a.found.effects}
	var text string
	switch {
	case a.Need.Aspect == Quick:
		return fmt.Sprintf("halt-time = %s once %s is stopped", a.found.halt, x)
	case a.Supposing.Stopped:
		text = fmt.Sprintf("dependence(%s) = %t", x, dependenceOf(e))
	default:
		text = fmt.Sprintf("forcing(%s) = %s", x, forcingOf(e))
	}
	if banned := e.Effects & a.Need.Banned; banned != 0 && banned&Proper == 0 {
		text += fmt.Sprintf(", but first: %s", banned)
	}
	return text
}

func (f fact) ofExpr(n Need, e string) string {
	switch n.Aspect {
	case AtMostOnce, Silent, AtLeastOnce:
		return fmt.Sprintf("count(%s) = %s", e, f.count)
	case Prompt:
		return fmt.Sprintf("first-publication(%s) = %s", e, f.first)
	case Quick, NeverHalts, NoLingering:
		return fmt.Sprintf("halt-time(%s) = %s", e, f.halt)
	case Inert:
		if f.effects&n.Banned == 0 {
			return fmt.Sprintf("count(%s) = %s", e, f.count)
		}
	case WithoutLate:
		if f.late&n.Banned == 0 || f.late&n.Banned&Proper != 0 {
			return fmt.Sprintf("effect-time(%s) = %s", e, Expr{Effects: f.effects, Late: f.late}.EffectTime())
		}
	case Without:
	default:
		return f.ofVariable(n, e)
	}
	return fmt.Sprintf("effect-types(%s) = %s", e, shownEffects(f.effects, n.Banned))
}

// shownEffects has the effects proper, or failing those, what else is in the way.
func shownEffects(found, banned Effects) Effects {
	if found&banned&Proper != 0 {
		return found & Proper
	}
	return found & (Proper | banned)
}

func (f fact) ofVariable(n Need, x string) string {
	switch n.Aspect {
	case NeverFuture:
		return fmt.Sprintf("futureness(%s) = %s", x, f.futureness)
	case Constant:
		return fmt.Sprintf("constant(%s) = %s", x, constantText(f.shape))
	case Lenient, Strict, Followed:
		return fmt.Sprintf("callable(%s) = %s", x, callableText(f.shape))
	case Without, Inert:
		return fmt.Sprintf("forcing %s: %s", x, f.effects&n.Banned)
	case AtLeastOnce, NeverHalts, Prompt:
		if f.count.Lo == 0 {
			return x + " may be stopped"
		}
		if n.Aspect != Prompt {
			return x + " is never stopped"
		}
	}
	return fmt.Sprintf("value-time(%s) = %s", x, f.halt)
}

// Needed states the fact that would do, given what is in the way.
func (a Answer) Needed() string {
	if banned := a.found.effects & a.Need.Banned; a.Supposing.Future != nil && banned != 0 && banned&Proper == 0 {
		return a.Query.Needed() + ", with none of that first"
	}
	return a.Query.Needed()
}

// Needed states the fact that would do.
func (q Query) Needed() string {
	if q.Supposing.Future != nil {
		switch {
		case q.Need.Aspect == Quick:
			return "Nonblocking"
		case q.Need.Aspect == NeverHalts:
			return "Halting"
		case q.Supposing.Stopped:
			return "true"
		}
		return "Publication and Effects"
	}
	if q.Var != nil && q.Need.Aspect == AtLeastOnce {
		return "never stopped"
	}
	banned := "none of " + shownEffects(q.Need.Banned, q.Need.Banned).String()
	if Proper&^q.Need.Banned == 0 {
		banned = "no effects"
	}
	return [...]string{
		AtMostOnce: "at most 1", Silent: "[0,0]", AtLeastOnce: "at least 1", Prompt: "Nonblocking", Quick: "Nonblocking",
		NeverHalts: "never halts", NoLingering: "Nonblocking once it has published",
		Without: banned, WithoutLate: "BeforeFirstPublication at most", Inert: "silent, with " + banned,
		NeverFuture: "Never", Constant: "one constant", Lenient: "only defs", Strict: "no def", Followed: "known targets",
	}[q.Need.Aspect]
}
