package opt

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// Step is one rule applied at one place. Step K turns program K-1 into program
// K; program 0 is the input.
type Step struct {
	Rule *Rule
	Form *Form
	// Pass numbers the runs of steps made by one sweep of one rule, from 0.
	Pass int
	// At is the node that the step is about, in the program before the step.
	At ir.ID
	// Span is the place in the user's files that answers for the step.
	Span source.Span
	// Subject names the variable, def or block that the step is about, if any.
	Subject string
	// Findings has what each of the form's conditions found when it decided. A
	// step that takes several variables at once has findings for each.
	Findings []Finding
	Patch    ir.Patch
	// Size and Budget are those after the step.
	Size   ir.Size
	Budget Budget
}
