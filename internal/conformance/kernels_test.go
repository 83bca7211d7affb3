package conformance

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
)

func TestGeneratedKernelsGiveTheSameResultAfterEveryStep(t *testing.T) {
	merges, failing := 0, 0
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text := gen.Kernel(seed)
		input, err := explore.FromSource(&source.File{Name: "generated.orc", Text: text})
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		h, want := history(t, input), output(t, input.Program, 0)
		for step := 1; step <= h.Len(); step++ {
			if got := output(t, h.At(step).Program, 0); got != want {
				t.Fatalf("seed %d gives %s after step %d, and %s before:\n%s", seed, got, step, want, h.At(step).Text())
			}
		}
		totals(t, h)
		readsBack(t, h.Last().Program)
		if again := history(t, &explore.Input{File: input.File, Program: h.Settled().Program}); again.Stats().Rules["mem-merge"] > 0 {
			t.Errorf("a second run merges more:\n%s", h.Settled().Text())
		}
		if t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, text)
		}
		if merges += h.Stats().Rules["mem-merge"]; strings.HasPrefix(want, "Error") {
			failing++
		}
	}
	if t.Logf("%d merges", merges); merges < int(*programs)/2 || failing > 0 {
		t.Errorf("the kernels test too little: %d merges, and %d kernels fail", merges, failing)
	}
}
