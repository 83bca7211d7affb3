package analysis

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// Expr is all that is known of an expression.
type Expr struct {
	Count Count
	// First is the time to the first publication, Halt the time to halting, and
	// Settle the time to whichever comes first.
	First, Halt, Settle Time
	// Lingers says that halting may be delayed after the first publication.
	Lingers bool
	// Late is the part of Effects that may follow the first publication.
	Effects, Late Effects
	Reads, Writes Place
	// Out describes what is published.
	Out   Variable
	guard guard
}

// guard says that an expression starts by testing a variable, and does nothing
// unless its kind is in passes. It lets `|` see that its arms are alternatives.
type guard struct {
	subject *ir.Var
	passes  value.Kind
	// lo and first hold if the test passes.
	lo    int32
	first Time
}

// unreached is the least Expr: that of code that no run gets to.
func unreached() Expr { return Expr{Count: Count{Omega, 0}} }

func silent() Expr { return Expr{First: Forever} }

func publishes(out Variable) Expr { return Expr{Count: Count{1, 1}, Out: out} }

// fails is a call that is known to report an error.
func fails() Expr { return Expr{First: Forever, Effects: Console | MayFail} }

// anything is the greatest Expr.
func anything() Expr {
	return Expr{
		Count: Count{0, Omega}, First: Forever, Halt: Forever, Settle: Forever, Lingers: true,
		Effects: allEffects, Late: allEffects, Reads: elsewhere, Writes: elsewhere, Out: holding(anyShape),
	}
}

// EffectTime says when the effects proper may happen.
func (e Expr) EffectTime() EffectTime {
	switch {
	case e.Late&Proper != 0:
		return Anytime
	case e.Effects&Proper != 0:
		return BeforeFirstPublication
	}
	return NoEffect
}

// join describes code that behaves as one or the other.
func (e Expr) join(f Expr, l loser) Expr {
	return Expr{
		Count: e.Count.Join(f.Count),
		First: e.First.Join(f.First), Halt: e.Halt.Join(f.Halt), Settle: e.Settle.Join(f.Settle),
		Lingers: e.Lingers || f.Lingers,
		Effects: e.Effects.Join(f.Effects), Late: e.Late.Join(f.Late),
		Reads: e.Reads.join(f.Reads), Writes: e.Writes.join(f.Writes),
		Out: e.Out.join(f.Out, l),
	}
}

// orSilent allows the expression to halt without publishing.
func (e Expr) orSilent() Expr {
	e.Count.Lo, e.First = 0, Forever
	return e
}

// orFails allows the expression to report an error instead.
func (e Expr) orFails() Expr {
	e.Effects |= MayFail
	return e.orSilent()
}

// tidy draws the conclusions that one field allows about another.
func (e Expr) tidy() Expr {
	e.Settle = min(e.Settle, e.First, e.Halt)
	if e.Count.Lo > 0 {
		e.First = e.Settle
	}
	if e.Count.Hi == 0 {
		e.Late, e.Lingers, e.Out = 0, false, Variable{}
	}
	return e
}

// Equal reports whether two sets of facts say the same.
func (e Expr) Equal(f Expr) bool {
	if !e.Out.Equal(f.Out) {
		return false
	}
	f.Out = e.Out
	return e == f
}

// Variable is all that is known of a variable, or of something published.
type Variable struct {
	Futureness Futureness
	// Time is how long a force can wait.
	Time Time
	// Stops says that it may be a stopped future.
	Stops bool
	// Waits is what forcing it amounts to: Awaits, Follows or Spins.
	Waits Effects
	// Shape describes the value, once there is one; nil if there never is.
	Shape *Shape
}

func holding(s *Shape) Variable {
	if s == nil {
		return Variable{}
	}
	return Variable{Futureness: Never, Shape: s}
}

// anyVariable is the greatest Variable.
func anyVariable() Variable {
	return Variable{Sometimes, Forever, true, Awaits | Follows | Spins, anyShape}
}

// futureOf describes the future that a body's first publication binds.
func futureOf(body Expr) Variable {
	v := Variable{Always, body.Settle, body.Count.Lo == 0, body.Effects & (Awaits | Follows | Spins), body.Out.Shape}
	if body.Effects&Sleeps != 0 {
		v.Waits |= Awaits
	}
	if body.Effects&(Proper|MayFail) != 0 {
		v.Waits |= Follows
	}
	// A future that is bound to a future stands for that one too.
	v.Time, v.Stops, v.Waits = max(v.Time, body.Out.Time), v.Stops || body.Out.Stops, v.Waits|body.Out.Waits
	return v
}

// killed allows for a future that a trim stopped before it was bound.
func (v Variable) killed() Variable {
	v.Stops = v.Stops || v.Futureness.Possible()
	return v
}

func (v Variable) join(u Variable, l loser) Variable {
	return Variable{
		v.Futureness.Join(u.Futureness), v.Time.Join(u.Time), v.Stops || u.Stops,
		v.Waits.Join(u.Waits), v.Shape.join(u.Shape, l),
	}
}

// Equal reports whether two sets of facts say the same.
func (v Variable) Equal(u Variable) bool {
	if !v.Shape.equal(u.Shape) {
		return false
	}
	u.Shape = v.Shape
	return v == u
}
