package explore

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
)

// Outcome is what a rule made of a place.
type Outcome string

// The outcomes.
const (
	Fired   Outcome = "fired"    // at Step
	Later   Outcome = "later"    // it fires at Step, after the state that was asked
	Refused Outcome = "refused"  // a condition fails
	Off     Outcome = "off"      // the pattern matches, but the pipeline leaves the rule out
	Ready   Outcome = "ready"    // every condition holds, yet no step takes it
	NoMatch Outcome = "no-match" // the pattern does not match; see Nearest
)

// Answer is what one form of a rule made of one place.
type Answer struct {
	Outcome Outcome
	Rule    *opt.Rule
	// Form is nil for NoMatch.
	Form *opt.Form
	Node ir.ID
	Span source.Span
	// Code shows the node on one line; Subject names the variable, def or block.
	Code, Subject string
	Conditions    []Condition
	// Step is when it fires; for Ready, when another rule takes the code away, or 0.
	Step int
	// Nearest, for NoMatch, is the closest place at which the rule matches or fired, if any.
	Nearest *Answer
	// Minor marks a refusal that few ask about, such as that of stop-equiv on code that publishes.
	Minor bool
}

// Condition is what one condition found.
type Condition struct {
	Name, Text string
	Role       opt.Role
	// Waived says that it fails, and that a what-if lets the form go on.
	Holds, Waived bool
	Found, Needed string
	// Because leads from a failed condition down to the code that is responsible.
	Because []*analysis.Link
	// Query is what the analyses were asked, if they were.
	Query *analysis.Query
}

// codeWidth is how much of an expression an answer quotes.
const codeWidth = 48

func conditionsOf(findings []opt.Finding, p *ir.Program) []Condition {
	conditions := make([]Condition, len(findings))
	for i, f := range findings {
		conditions[i] = Condition{
			Name: f.Condition.Name, Text: f.Text(), Role: f.Condition.Role,
			Holds: f.Holds, Waived: f.Waived, Found: f.Found(p), Needed: f.Needed(),
		}
		if query, asked := f.Query(); asked {
			conditions[i].Query = &query
		}
	}
	return conditions
}

func firedAnswer(step Step, before *ir.Program) Answer {
	return Answer{
		Outcome: Fired, Rule: step.Rule, Form: step.Form, Node: step.At, Span: step.Span, Step: step.Number,
		Code: ir.Brief(before, step.At, codeWidth), Subject: step.Subject, Conditions: conditionsOf(step.Findings, before),
	}
}

func attemptAnswer(in *opt.Inspector, a opt.Attempt) Answer {
	p := in.Program()
	answer := Answer{
		Outcome: Refused, Rule: a.Rule, Form: a.Form, Node: a.At, Span: a.Span,
		Code: ir.Brief(p, a.At, codeWidth), Subject: a.Subject, Conditions: conditionsOf(a.Findings, p),
		Minor: !a.Holds && !removes(a, p.Node(a.At).Kind),
	}
	for i, f := range a.Findings {
		answer.Conditions[i].Because = in.Because(a, f).Chain()
	}
	switch {
	case a.Off:
		answer.Outcome = Off
	case a.Holds:
		answer.Outcome = Ready
	}
	return answer
}

// removes reports whether an attempt is one that people expect to remove or improve such a node.
func removes(a opt.Attempt, kind ir.Kind) bool {
	if !a.Holds && (a.Form.Name == "unused" || a.Form.Name == "in-scope") {
		return false
	}
	var names []string
	switch kind {
	case ir.Future:
		names = []string{"future-elim"}
	case ir.Force, ir.Resolve:
		names = []string{"force-elim", "field-force-elim"}
	case ir.Trim:
		names = []string{"trim-elim", "trim-choice"}
	case ir.Call:
		return a.Rule.Name == "inline" || a.Rule.Name == "const-prop" && a.Form.Name == "call"
	case ir.IfLenient:
		names = []string{"call-resolve"}
	case ir.New:
		names = []string{"object-scalar"}
	case ir.Kernel:
		names = []string{"alloc-hoist", "mem-merge"}
	}
	return slices.Contains(names, a.Rule.Name)
}

// mayRemove reports whether removes holds of a form's refusal at any kind of node.
func mayRemove(rule *opt.Rule, form *opt.Form) bool {
	for kind := range ir.Kind(ir.KindCount) {
		if removes(opt.Attempt{Rule: rule, Form: form}, kind) {
			return true
		}
	}
	return false
}

// Summary says the outcome in words that follow the rule's name.
func (a Answer) Summary() string {
	failed := 0
	for _, c := range a.Conditions {
		if !c.Holds {
			failed++
		}
	}
	switch {
	case a.Outcome == Fired:
		return fmt.Sprintf("fired at step %d", a.Step)
	case a.Outcome == Later:
		return fmt.Sprintf("fires later, at step %d", a.Step)
	case a.Outcome == Refused:
		return "is refused by " + Counted(failed, "condition")
	case a.Outcome == Off && failed > 0:
		return "is switched off, and would be refused"
	case a.Outcome == Off:
		return "is switched off, and would fire"
	case a.Outcome == Ready && a.Step > 0:
		return fmt.Sprintf("could fire, but step %d takes the code away first", a.Step)
	case a.Outcome == Ready:
		return "could fire, but the pipeline does not come back to it"
	case a.Nearest != nil:
		return fmt.Sprintf("matches nothing here; the nearest match is on line %d", a.Nearest.Span.Line())
	}
	return "matches nothing here, nor anywhere near"
}

// Counted is a number with its noun, as in "2 forces".
func Counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
