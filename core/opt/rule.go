package opt

import (
	"strings"

	"github.com/orcx/orcx/core/ir"
)

// Rule is a named optimization.
type Rule struct {
	Name string
	// Summary says in one sentence what it does.
	Summary string
	Forms   []*Form
	// Phase and Reason come from the rule's row in the pipeline.
	Phase  Phase
	Reason string

	index int
}

// Form is one way in which a rule applies.
type Form struct {
	Name string
	// Pattern shows the rewrite, as "before → after".
	Pattern    string
	Conditions []*Condition

	rule  *Rule
	on    kindSet
	with  kindSet
	left  kindSet
	when  timing
	early bool
	body  formBody
}

// Condition is one thing that must be so for a form to fire.
type Condition struct {
	Name string
	Role Role
	// text has a $ where the subject's name goes.
	text string
}

// Text states the condition about a variable, def or block; "" gives x.
func (c *Condition) Text(subject string) string {
	if subject == "" {
		subject = "x"
	}
	return strings.ReplaceAll(c.text, "$", subject)
}

// Role says what would go wrong without a condition.
type Role uint8

// The roles.
const (
	Soundness Role = iota // the program could behave differently
	Profit                // the rewrite would be sound, but not worth making
	Required              // the new code could not be built; it cannot be waived
)

func (r Role) String() string { return [...]string{"soundness", "profit", "required"}[r] }

// timing says when a sweep offers a node to a form.
type timing uint8

const (
	// downward forms come before the node's kids, and see the result again.
	downward timing = iota
	// upward forms come after the node's kids.
	upward
	// once is downward, but the sweep then leaves the result for the next round.
	once
)

type kindSet uint32

func kinds(list ...ir.Kind) kindSet {
	var set kindSet
	for _, k := range list {
		set |= 1 << k
	}
	return set
}

func (s kindSet) has(k ir.Kind) bool { return s&(1<<k) != 0 }

// suits rules out a node by the kind of its first kid, which is quicker to find than a match.
func (f *Form) suits(p *ir.Program, id ir.ID) bool {
	return f.left == 0 || f.left.has(p.Kind(p.At(ir.Slot{Parent: id})))
}

// anyIn reports whether a program has a node of one of the kinds.
func (s kindSet) anyIn(p *ir.Program) bool {
	for kind := range ir.Kind(ir.KindCount) {
		if s.has(kind) && p.Has(kind) {
			return true
		}
	}
	return false
}

func newRule(name, summary string, forms ...*Form) *Rule {
	rule := &Rule{Name: name, Summary: summary, Forms: forms}
	for _, f := range forms {
		f.rule = rule
	}
	return rule
}
