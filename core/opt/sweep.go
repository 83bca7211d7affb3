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
	entered []entry
	offered *Form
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
		table := [...]*[ir.KindCount][]*Form{downward: &p.down, once: &p.down, upward: &p.up}[f.when]
		for kind := range ir.KindCount {
			if f.on.has(ir.Kind(kind)) {
				table[kind] = append(table[kind], f)
			}
		}
	}
	return p
}

// sweep offers each node of the subtree in a slot to the forms of a plan. It
// loops along last kids, as a chain of bindings may be as long as the program.
func (r *rewriter) sweep(p *plan, slot ir.Slot) {
	start := len(r.entered)
	for {
		id := r.descend(p, slot)
		if id == 0 {
			break
		}
		r.entered = append(r.entered, entry{slot, r.scope.enter(r.Program, id), len(p.up[r.Kind(id)]) > 0})
		last := r.KidCount(id) - 1
		if last < 0 {
			break
		}
		for index := range last {
			r.sweepEarlyKid(p, ir.Slot{Parent: id, Index: index})
		}
		slot = ir.Slot{Parent: id, Index: last}
	}
	for len(r.entered) > start {
		last := r.entered[len(r.entered)-1]
		r.entered = r.entered[:len(r.entered)-1]
		r.scope.leave(last.mark)
		for last.offered && r.offer(&p.up, last.slot) != nil {
			continue
		}
	}
}

// entry is a node that a sweep is inside, and whether forms wait for it on the way up.
type entry struct {
	slot    ir.Slot
	mark    int
	offered bool
}

// descend offers a node to the downward forms, and gives what is then in its slot; 0 if the sweep is to leave that.
func (r *rewriter) descend(p *plan, slot ir.Slot) ir.ID {
	for {
		id := r.At(slot)
		if len(p.down[r.Kind(id)]) == 0 {
			return id
		}
		if fired := r.offer(&p.down, slot); fired == nil {
			return id
		} else if fired.when == once {
			return 0
		}
	}
}

func (r *rewriter) sweepEarlyKid(p *plan, slot ir.Slot) {
	switch kid := r.At(slot); {
	case r.KidCount(kid)+len(p.down[r.Kind(kid)])+len(p.up[r.Kind(kid)]) == 0:
	case r.Kind(slot.Parent) == ir.Seq:
		r.facts.Hold(slot.Parent)
		r.sweep(p, slot)
		r.facts.Release(slot.Parent)
	default:
		r.sweep(p, slot)
	}
}

// offer fires the first form that applies to the node in a slot.
func (r *rewriter) offer(table *[ir.KindCount][]*Form, slot ir.Slot) *Form {
	id := r.At(slot)
	n := r.Node(id)
	for _, f := range table[r.Kind(id)] {
		if r.offered = f; f.suits(r.Program, id) && f.body.fire(r, id, n) {
			return f
		}
	}
	return nil
}
