package opt

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// The bounds that make every run end.
const (
	// MaxRounds is the most sweeps that one phase makes of each rule in a row.
	MaxRounds = 24
	// BaseSteps, and StepsPerNode for each node of the input, is the step limit.
	BaseSteps    = 200_000
	StepsPerNode = 20
)

// RuleError is a panic in a rule or an analysis. The steps before it stand.
type RuleError struct {
	// Rule is empty if the first analysis failed.
	Rule, Cause, Stack string
}

func (e *RuleError) Error() string {
	if e.Rule == "" {
		return "the analysis failed: " + e.Cause
	}
	return fmt.Sprintf("the rule %s failed: %s", e.Rule, e.Cause)
}

// Run optimizes p in place and tells emit of each step, with p as that step left
// it. After an error p may be in the middle of a step, but the patches hold.
func Run(ctx context.Context, p *ir.Program, options Options, emit func(Step)) error {
	rules, err := options.Enabled()
	if err != nil || len(rules) == 0 {
		return err
	}
	return runRules(ctx, p, options, rules, emit)
}

// Optimize gives the optimized program and the steps to it, and leaves p as it is.
func Optimize(p *ir.Program, options Options) (*ir.Program, []Step, error) {
	var steps []Step
	result := p.Clone()
	err := Run(context.Background(), result, options, func(s Step) { steps = append(steps, s) })
	return result, steps, err
}

// driver takes a rewriter through the phases.
type driver struct {
	*rewriter
	ctx context.Context
	// steps and passes count from the start; solvedAt is the step that the facts were solved for.
	steps, passes, solvedAt int
	stepLimit               int
}

// abort carries an error out of a sweep, however deep it is.
type abort struct{ error }

func runRules(ctx context.Context, p *ir.Program, options Options, rules []*Rule, emit func(Step)) (err error) {
	d := &driver{ctx: ctx, stepLimit: BaseSteps + StepsPerNode*p.Size().Nodes}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.error
		default:
			err = &RuleError{d.current(), fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	d.rewriter = newRewriter(p, options, rules, NewBudget(p))
	d.haste = true
	d.emit = func(s Step) {
		s.Pass = d.passes
		emit(s)
		if d.steps++; d.steps > d.stepLimit {
			panic(abort{source.Errorf(s.Span, "optimization stopped at the step limit of %d, in %s", d.stepLimit, s.Rule.Name)})
		}
		d.stopIfCancelled()
	}
	d.simplify()
	for d.budget.Rounds < MaxEnablerRounds && d.round(Enable) {
		d.budget.Rounds++
		d.simplify()
	}
	d.round(Memory)
	return nil
}

// current names the rule that is at work, if any is.
func (d *driver) current() string {
	if d.rewriter == nil || d.offered == nil {
		return ""
	}
	return d.offered.rule.Name
}

func (d *driver) stopIfCancelled() {
	if err := d.ctx.Err(); err != nil {
		panic(abort{err})
	}
}

func (d *driver) simplify() {
	for range MaxRounds {
		if d.refresh(); !d.round(Simplify) {
			return
		}
	}
}

func (d *driver) refresh() {
	if d.solvedAt != d.steps {
		d.offered = nil
		d.facts.Refresh()
		d.solvedAt = d.steps
	}
}

// possible lists the forms of a rule for which the program has the kinds of node.
func (d *driver) possible(rule *Rule, phase Phase) []*Form {
	forms := rule.formsIn(phase)
	if slices.ContainsFunc(forms, func(f *Form) bool { return f.on.anyIn(d.Program) && f.with.anyIn(d.Program) }) {
		return forms
	}
	return nil
}

// round sweeps the program with each rule of a phase, and reports whether any fired.
func (d *driver) round(phase Phase) bool {
	start := d.steps
	for _, rule := range d.rules {
		forms := d.possible(rule, phase)
		if forms == nil {
			continue
		}
		d.stopIfCancelled()

		before := d.steps
		if d.sweep(newPlan(forms), ir.Slot{Parent: ir.RootID}); d.steps > before {
			d.passes++
		}
	}
	return d.steps > start
}

func (r *Rule) formsIn(phase Phase) []*Form {
	var forms []*Form
	for _, f := range r.Forms {
		if f.early && phase == Simplify || !f.early && phase == r.Phase {
			forms = append(forms, f)
		}
	}
	return forms
}
