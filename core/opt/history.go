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
	// At is the node that matched, in the program before the step.
	At ir.ID
	// Span is the place in the user's files that answers for the step.
	Span source.Span
	// Subject names the variable, def or block that the step is about, if any.
	Subject string
	// Findings has what each of the form's conditions found when it decided.
	Findings []Finding
	Patch    ir.Patch
	// Size is that of the program after the step.
	Size ir.Size
	// Spent is how much of the growth budget is gone after the step.
	Spent int
}
