package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// rewriter is what patterns, conditions and rewrites work with.
type rewriter struct {
	*ir.Editor
	facts   *analysis.Facts
	options Options
	rules   []*Rule
	scope   scope
	budget  Budget
	// haste lets a condition stop at the first evidence against.
	haste    bool
	findings []Finding
	// emit hears of each step that is not part of a trial.
	emit func(Step)

	trial   *outcome
	cleanup *plan
	members map[*ir.Node]map[string]ir.ID
	kernels map[kernelAt]*kernelFacts
	last    firing
}

// firing is the variant of a form that fired at a node.
type firing struct {
	form    *Form
	node    ir.ID
	variant int
}

func newRewriter(p *ir.Program, options Options, rules []*Rule, budget Budget) *rewriter {
	editor := ir.NewEditor(p)
	return &rewriter{
		Editor: editor, facts: analysis.Follow(editor, options.Assume...),
		options: options, rules: rules, budget: budget, members: map[*ir.Node]map[string]ir.ID{},
		kernels: map[kernelAt]*kernelFacts{},
	}
}

func (r *rewriter) spanOf(s spot) source.Span {
	if s.span.File != nil {
		return s.span
	}
	return r.Node(s.focus).UserSpan()
}

func (r *rewriter) finish(step Step) {
	if r.trial != nil {
		r.trial.note(step.Rule)
		return
	}
	step.Patch, step.Size, step.Budget = r.Commit(), r.Size(), r.budget
	r.emit(step)
}

// plan has the forms of one sweep, by the kind of node that they match.
type plan struct {
	down, up [ir.KindCount][]*Form
}

func newPlan(forms []*Form) *plan {
	p := &plan{}
	for _, f := range forms {
		table := &p.down
		if f.when == upward {
			table = &p.up
		}
		for kind := range ir.KindCount {
			if f.on.has(ir.Kind(kind)) {
				table[kind] = append(table[kind], f)
			}
		}
	}
	return p
}

// sweep offers each node of the subtree in a slot to the forms of a plan.
func (r *rewriter) sweep(p *plan, slot ir.Slot) {
	for fired := r.offer(&p.down, slot); fired != nil; fired = r.offer(&p.down, slot) {
		if fired.when == once {
			return
		}
	}
	id := r.At(slot)
	n := r.Node(id)
	mark := r.scope.enter(r.Program, id)
	for i := range n.Kids {
		if x := n.Bound(); i == 0 && n.Kind == ir.Seq && x != nil {
			r.facts.Hold(x)
			r.sweep(p, ir.Slot{Parent: id})
			r.facts.Release(x)
		} else {
			r.sweep(p, ir.Slot{Parent: id, Index: i})
		}
	}
	r.scope.leave(mark)
	for r.offer(&p.up, slot) != nil {
		continue
	}
}

// offer fires the first form that applies to the node in a slot.
func (r *rewriter) offer(table *[ir.KindCount][]*Form, slot ir.Slot) *Form {
	id := r.At(slot)
	n := r.Node(id)
	for _, f := range table[n.Kind] {
		if f.body.fire(r, id, n) {
			return f
		}
	}
	return nil
}
