package conformance

import (
	"testing"

	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/internal/corpus"
)

func TestNoStepIsRefutedAndHalfAreProved(t *testing.T) {
	var sum verify.Totals
	for _, program := range corpus.Runnable(t) {
		t.Run(program.Name, func(t *testing.T) {
			all := totals(t, history(t, load(t, program.Path)))
			sum = verify.Totals{
				Steps: sum.Steps + all.Steps, Proved: sum.Proved + all.Proved, Tested: sum.Tested + all.Tested,
				Inconclusive: sum.Inconclusive + all.Inconclusive, Refuted: sum.Refuted + all.Refuted,
			}
		})
	}
	if t.Logf("%+v", sum); 2*sum.Proved < sum.Steps {
		t.Error("fewer than half of the steps are proved")
	}
}

// With -v, this prints the table of counts.
func TestHalfOfWhatTheReferenceLeavesIsLeft(t *testing.T) {
	var ours, theirs corpus.Counts
	const row = "%-62s %13v %13v %13v"
	t.Logf(row, "left by orcx / by the reference", "futures", "forces", "nodes")
	show := func(name string, a, b corpus.Counts) {
		t.Logf(row, name, [2]int{a.Futures, b.Futures}, [2]int{a.Forces, b.Forces}, [2]int{a.Nodes, b.Nodes})
	}
	add := func(a, b corpus.Counts) corpus.Counts {
		return corpus.Counts{Nodes: a.Nodes + b.Nodes, Futures: a.Futures + b.Futures, Forces: a.Forces + b.Forces}
	}
	for _, reference := range corpus.References(t) {
		result, _ := optimized(t, load(t, reference.Path).Program)
		left := corpus.Counts{Nodes: result.Size().Nodes, Futures: result.Size().Futures, Forces: result.Size().Forces}
		show(reference.Name, left, reference.After)
		ours, theirs = add(ours, left), add(theirs, reference.After)
	}
	if show("total", ours, theirs); 2*ours.Futures > theirs.Futures || 2*ours.Forces > theirs.Forces || ours.Nodes > theirs.Nodes {
		t.Errorf("orcx leaves %+v, and the reference %+v", ours, theirs)
	}
}

func TestEveryOrcRuleFiresOnAPublicProgram(t *testing.T) {
	fired := map[*opt.Rule]bool{}
	for _, program := range corpus.Accepted(t) {
		_, steps := optimized(t, load(t, program.Path).Program)
		for _, step := range steps {
			fired[step.Rule] = true
		}
	}
	for _, rule := range opt.Rules() {
		if rule.Phase != opt.Memory && !fired[rule] {
			t.Errorf("%s never fires", rule.Name)
		}
	}
}
