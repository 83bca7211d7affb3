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

// sweep offers each node of the subtree in a slot to the forms of a plan. It
// loops along last kids, as a chain of bindings may be as long as the program.
func (r *rewriter) sweep(p *plan, slot ir.Slot) {
	start := len(r.entered)
	for {
		id, n := r.descend(p, slot)
		if n == nil {
			break
		}
		r.entered = append(r.entered, entry{slot, r.scope.enter(r.Program, id), len(p.up[n.Kind]) > 0})
		if len(n.Kids) == 0 {
			break
		}
		r.sweepEarlyKids(p, id, n)
		slot = ir.Slot{Parent: id, Index: len(n.Kids) - 1}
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

// descend offers a node to the downward forms, and gives what is then in its slot; nil if the sweep is to leave that.
func (r *rewriter) descend(p *plan, slot ir.Slot) (ir.ID, *ir.Node) {
	for {
		id := r.At(slot)
		n := r.Node(id)
		if len(p.down[n.Kind]) == 0 {
			return id, n
		}
		if fired := r.offer(&p.down, slot); fired == nil {
			return id, n
		} else if fired.when == once {
			return 0, nil
		}
	}
}

func (r *rewriter) sweepEarlyKids(p *plan, id ir.ID, n *ir.Node) {
	for i, kid := range n.Kids[:len(n.Kids)-1] {
		if kind := r.Kind(kid); leaves.has(kind) && len(p.down[kind])+len(p.up[kind]) == 0 {
			continue
		}
		if n.Kind == ir.Seq {
			r.facts.Hold(id)
			r.sweep(p, ir.Slot{Parent: id})
			r.facts.Release(id)
		} else {
			r.sweep(p, ir.Slot{Parent: id, Index: i})
		}
	}
}

const leaves kindSet = 1<<ir.Stop | 1<<ir.Publish | 1<<ir.Call | 1<<ir.Field | 1<<ir.Kernel

// offer fires the first form that applies to the node in a slot.
func (r *rewriter) offer(table *[ir.KindCount][]*Form, slot ir.Slot) *Form {
	id := r.At(slot)
	n := r.Node(id)
	for _, f := range table[n.Kind] {
		if r.offered = f; f.body.fire(r, id, n) {
			return f
		}
	}
	return nil
}
