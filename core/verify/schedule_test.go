package verify

import (
	"slices"
	"testing"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
)

// A schedule that the reduction wrongly skips would make "proved" and "refuted" both unsafe.
func TestEverySeededRunIsAmongThoseExplored(t *testing.T) {
	compared := 0
	for seed := range uint64(programs) {
		text := gen.Program(seed).String()
		p, err := lower.Program(&source.File{Name: "generated.orc", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		x := explore(interp.Prepare(p), StepBudget, 0)
		if x.gap != "" || x.cut != "" || x.modelled != 0 {
			continue
		}
		for schedule := range uint64(20) {
			seen, past := &run{}, (*interp.Past)(nil)
			result := interp.Run(t.Context(), p, interp.Options{Seed: schedule, Budget: StepBudget, Emit: func(e interp.Event) {
				past = past.With(len(seen.events))
				seen.events = append(seen.events, event{e, labelOf(e), len(seen.events), past})
			}})
			if result.Err != nil {
				break
			}
			budget := int64(PairBudget)
			olds := slices.DeleteFunc(slices.Clone(x.runs), func(r *run) bool { return (r.end == Halts) != (result.End == interp.Halted) })
			in := inclusion{now: seen, olds: olds, optional: func(*run, event) bool { return false }, budget: &budget}
			if _, missing := in.counterexample(); missing {
				t.Fatalf("program %d, under schedule %d, does what none of %d runs does:\n%s", seed, schedule, len(x.runs), text)
			}
			compared++
		}
	}
	if compared < 10*programs {
		t.Errorf("only %d runs were compared", compared)
	}
}

const programs = 1500
