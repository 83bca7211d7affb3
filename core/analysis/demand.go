package analysis

import (
	"strings"

	"github.com/orcx/orcx/core/ir"
)

// The forcing and dependence analyses need no transfer functions of their own.
// What always follows x's resolution is what cannot happen while x is pending,
// and what depends on x is what cannot happen once x is stopped. So both
// evaluate the expression with x supposed to be in that state.

// Supposition fixes the state of one future.
type Supposition struct {
	Future *ir.Var
	// Stopped supposes that it is stopped; otherwise, that it stays pending.
	Stopped bool
}

func (s Supposition) variable() Variable {
	if s.Stopped {
		return Variable{Futureness: Always, Stops: true}
	}
	return Variable{Futureness: Always, Time: Forever, Waits: Awaits}
}

// Supposing gives the facts on an expression under a supposition. It looks at
// DemandFuel nodes at most, and assumes the worst of the rest. It also stops
// looking once it has seen one of the effects in enough.
func (f *Facts) Supposing(s Supposition, id ir.ID, enough Effects) Expr {
	f.catchUp()
	p := f.newProbe(DemandFuel)
	p.enough = enough
	p.suppose(s.Future, s.variable())
	return p.visit(id)
}

// Forcing is a set of events that always follow a variable's resolution.
type Forcing uint8

// The events.
const (
	ForcesPublication Forcing = 1 << iota
	ForcesHalting
	ForcesEffects
)

// Join implements Lattice: only what both promise is kept.
func (f Forcing) Join(g Forcing) Forcing { return f & g }

// Names lists the members.
func (f Forcing) Names() []string {
	names := []string{}
	for bit, name := range [...]string{"Publication", "Halting", "Effects"} {
		if f&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (f Forcing) String() string { return "{" + strings.Join(f.Names(), ", ") + "}" }

// forcingOf reads the facts found while a future is pending.
func forcingOf(pending Expr) Forcing {
	var f Forcing
	if pending.Count.Hi == 0 {
		f |= ForcesPublication
	}
	if pending.Count.Lo == Omega {
		f |= ForcesHalting
	}
	if pending.Effects&Proper == 0 {
		f |= ForcesEffects
	}
	return f
}

// dependenceOf reads the facts found while a future is stopped.
func dependenceOf(stopped Expr) bool { return stopped.Count.Hi == 0 && stopped.Effects&Proper == 0 }
