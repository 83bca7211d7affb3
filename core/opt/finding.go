package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// Finding is what one condition found at one place.
type Finding struct {
	Condition *Condition
	Holds     bool
	// Waived says that it failed, and that a Waiver let the form go on.
	Waived bool

	subject string
	verdict
}

// verdict is a condition's answer: from an analysis, or, if found is set, from
// the shape of the code.
type verdict struct {
	holds  bool
	answer analysis.Answer
	found  func(*ir.Program) string
	needed string
	// blame is the code that found speaks of; 0 for the match itself.
	blame ir.ID
	// behind, if set, finds the code that is responsible for that, and says how.
	behind func() (ir.ID, string)
	// span, if it has a file, is the statement of a kernel that found speaks of.
	span source.Span
}

// Text states the condition.
func (f Finding) Text() string { return f.Condition.Text(f.subject) }

// Found states the fact that decided, given the program that it was found in:
// for a step, the one before it.
func (f Finding) Found(p *ir.Program) string {
	if f.found != nil {
		return f.found(p)
	}
	return f.answer.Found(p)
}

// Needed states the fact that would do.
func (f Finding) Needed() string {
	if f.found != nil {
		return f.needed
	}
	return f.answer.Needed()
}

// Query is the question that was put to the analyses, if there was one.
func (f Finding) Query() (analysis.Query, bool) { return f.answer.Query, f.found == nil }

// observed is a verdict that no analysis gave. The text is made only if it is read.
func observed(holds bool, needed string, found func(*ir.Program) string) verdict {
	return verdict{holds: holds, needed: needed, found: found}
}

// stated is an observed verdict with one fixed text for each outcome.
func stated(holds bool, yes, no string) verdict {
	if holds {
		return observed(true, yes, func(*ir.Program) string { return yes })
	}
	return observed(false, yes, func(*ir.Program) string { return no })
}

func (v verdict) at(blame ir.ID) verdict {
	v.blame = blame
	return v
}

func (v verdict) owingTo(behind func() (ir.ID, string)) verdict {
	v.behind = behind
	return v
}

func (v verdict) in(span source.Span) verdict {
	v.span = span
	return v
}

// briefWidth is how much of an expression a finding quotes.
const briefWidth = 36

func brief(p *ir.Program, id ir.ID) string { return ir.Brief(p, id, briefWidth) }

func (r *rewriter) ask(q analysis.Query) verdict {
	answer := r.facts.Ask(q, r.haste)
	return verdict{holds: answer.Holds, answer: answer}
}

// is asks whether an expression has an aspect.
func (r *rewriter) is(id ir.ID, aspect analysis.Aspect) verdict {
	return r.ask(analysis.Query{Need: analysis.Need{Aspect: aspect}, Node: id})
}

// lacks asks whether an expression has none of some effects.
func (r *rewriter) lacks(id ir.ID, banned analysis.Effects) verdict {
	return r.ask(analysis.Query{Need: analysis.Need{Aspect: analysis.Without, Banned: banned}, Node: id})
}

// varMeets asks about an atom of the node at. A constant is a value from the start.
func (r *rewriter) varMeets(a ir.Atom, at ir.ID, need analysis.Need) verdict {
	if a.Var == nil {
		return stated(need.HoldsForVar(r.facts.OfAtom(a)), "it is such a constant", "it is a constant of another kind")
	}
	return r.ask(analysis.Query{Need: need, Node: at, Var: a.Var})
}

func (r *rewriter) varIs(a ir.Atom, at ir.ID, aspect analysis.Aspect) verdict {
	return r.varMeets(a, at, analysis.Need{Aspect: aspect})
}

// instant asks whether waiting for an atom can neither take time nor put one
// effect after another.
func (r *rewriter) instant(a ir.Atom, at ir.ID) verdict {
	if quick := r.varIs(a, at, analysis.Quick); !quick.holds {
		return quick
	}
	return r.varMeets(a, at, analysis.Need{Aspect: analysis.Without, Banned: analysis.Follows})
}

// forAll gives the first verdict that fails, or else the last.
func forAll[T any](items []T, check func(T) verdict) verdict {
	last := verdict{holds: true, found: func(*ir.Program) string { return "there is none" }}
	for _, item := range items {
		if last = check(item); !last.holds {
			break
		}
	}
	return last
}

// nameOf names an atom for a step's subject.
func nameOf(a ir.Atom) string {
	if a.Var != nil {
		return a.Var.Name
	}
	return "a constant"
}
