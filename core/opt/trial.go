package opt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

// outcome is what the simplifying rules made of an enabler's copy, in a trial.
type outcome struct {
	steps int
	rules []string
	// removed is what they took out; net, what was left over the size before the copy.
	removed, net ir.Size
}

func (o *outcome) note(rule *Rule) {
	if o.steps++; !slices.Contains(o.rules, rule.Name) {
		o.rules = append(o.rules, rule.Name)
	}
}

// trialSweeps is how often a trial goes over the copy.
const trialSweeps = 3

// try makes a rewrite at a node, cleans up after it, and takes it all back.
func (r *rewriter) try(at ir.ID, copied int, rewrite func()) outcome {
	if r.cleanup == nil {
		var forms []*Form
		for _, rule := range r.rules {
			forms = append(forms, rule.formsIn(Simplify)...)
		}
		r.cleanup = newPlan(forms)
	}
	var result outcome
	slot, before, budget, haste := r.SlotOf(at), r.Size(), r.budget, r.haste
	r.trial, r.haste = &result, true
	r.Trial(func() {
		rewrite()
		grown := r.Size()
		for range trialSweeps {
			steps := result.steps
			if r.sweep(r.cleanup, slot); result.steps == steps {
				break
			}
		}
		result.removed, result.net = grown.Minus(r.Size()), r.Size().Minus(before)
	})
	r.trial, r.haste, r.budget = nil, haste, budget
	if haste {
		// Asking why must not change the answers that follow.
		r.budget.Trials += copied
	}
	return result
}

// How many nodes a copy may leave for each future, force or trim that it removes, and for each call.
const (
	nodesPerWait = 32
	nodesPerCall = 3
)

// pays asks whether a trial removed something, and left no more than that is
// worth. freed is the code that the rewrite makes dead.
func (o outcome) pays(freed ir.Size) verdict {
	gain := o.removed.Futures + o.removed.Forces + o.removed.Trims + o.removed.Calls
	net := o.net.Minus(freed)
	allowed := nodesPerWait*(gain-o.removed.Calls) + nodesPerCall*o.removed.Calls
	waits := net.Futures + net.Forces
	return observed(gain > 0 && waits <= 0 && net.Nodes <= allowed, "a gain", func(*ir.Program) string {
		switch {
		case gain <= 0:
			return "the other rules then remove no future, force, trim or call"
		case waits > 0:
			return fmt.Sprintf("%s, but it adds %d futures or forces", o, waits)
		case net.Nodes > allowed:
			return fmt.Sprintf("%s, but it adds %d nodes", o, net.Nodes)
		}
		return o.String()
	})
}

func (o outcome) String() string {
	var removed []string
	for i, count := range [...]int{o.removed.Futures, o.removed.Forces, o.removed.Trims, o.removed.Calls} {
		if thing := [...]string{"future", "force", "trim", "call"}[i]; count == 1 {
			removed = append(removed, "1 "+thing)
		} else if count > 1 {
			removed = append(removed, fmt.Sprintf("%d %ss", count, thing))
		}
	}
	return fmt.Sprintf("%s go by %s", strings.Join(removed, ", "), strings.Join(o.rules, ", "))
}

// copyable is code that an enabler would copy, with its size up to the limit.
type copyable struct {
	code ir.ID
	size ir.Size
}

func (r *rewriter) copyable(code ir.ID, limit int) copyable {
	size, _ := r.SizeOf(code, limit)
	return copyable{code, size}
}

func (c copyable) within(limit int) verdict {
	return observed(c.size.Nodes <= limit, fmt.Sprint("at most ", limit), func(p *ir.Program) string {
		if c.size.Nodes > limit {
			return fmt.Sprintf("cost(%s) is over %d nodes", brief(p, c.code), limit)
		}
		return fmt.Sprintf("cost(%s) = %d nodes", brief(p, c.code), c.size.Nodes)
	}).at(c.code)
}

// duplication is a match of an enabler.
type duplication interface {
	matched
	// copies is the code that it would copy.
	copies() ir.ID
	// frees is what would then be dead, given the size of that code.
	frees(r *rewriter, copied ir.Size) ir.Size
}

// earnsItsPlace are the last conditions of every enabler that needs a trial.
// Those on the code come once it is known to be small.
func earnsItsPlace[M duplication](rewrite func(*rewriter, M), onCode ...need[M]) []need[M] {
	return slices.Insert([]need[M]{
		{"cost", "the copy is not large", Required, func(r *rewriter, m M) verdict {
			return r.copyable(m.copies(), analysis.LargeCost).within(analysis.LargeCost)
		}},
		{"budget", "the growth budget has room", Profit, func(r *rewriter, m M) verdict {
			return r.budget.affordsTrial(r.copyable(m.copies(), analysis.LargeCost).size.Nodes)
		}},
		{"enables", "other rules then remove a future, force, trim or call", Profit, func(r *rewriter, m M) verdict {
			size := r.copyable(m.copies(), analysis.LargeCost).size
			return r.try(m.where().focus, size.Nodes, func() { rewrite(r, m) }).pays(m.frees(r, size))
		}},
	}, 1, onCode...)
}

// copyOf copies code for use at a node, and charges the growth budget.
func (r *rewriter) copyOf(m duplication, code ir.ID, rename map[*ir.Var]ir.Atom) ir.ID {
	size := r.copyable(code, analysis.LargeCost).size
	r.budget.Growth += size.Minus(m.frees(r, size)).Nodes
	via := r.Node(m.where().focus).UserSpan()
	return r.Copy(code, rename, &via)
}
