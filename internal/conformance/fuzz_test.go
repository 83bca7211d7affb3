package conformance

import (
	"errors"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/futhark"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/samples"
)

// survives takes bytes as far as they go: a refusal must have a place, and what loads must optimize soundly and print.
func survives(t *testing.T, name string, data []byte) {
	file, err := source.Decode(name, data)
	var input *explore.Input
	if err == nil {
		input, err = explore.FromSource(file)
	}
	if err != nil {
		if refusal, ok := errors.AsType[*source.Error](err); !ok || refusal.Span.Line() < 1 || refusal.Render() == "" {
			t.Fatalf("the refusal has no place: %v", err)
		}
		return
	}
	result, steps := optimized(t, input.Program)
	checkSteps(t, input.Program, steps)
	settled := history(t, input).Settled()
	settled.Ranked()
	if _, err := settled.Causes(); err != nil {
		t.Fatal(err)
	}
	if !input.IsDump() {
		readsBack(t, input.Program)
		readsBack(t, result)
		return
	}
	if _, err := futhark.Read(&source.File{Name: name, Text: settled.Text()}); err != nil {
		t.Fatal(err)
	}
	for _, verdict := range settled.History.Check(t.Context(), 1) {
		if verdict.Outcome == verify.Refuted {
			t.Fatal(verdict.Reason)
		}
	}
}

func orcSeeds() (texts []string) {
	for _, sample := range samples.All() {
		texts = append(texts, sample.Source)
	}
	for seed := range uint64(20) {
		texts = append(texts, gen.Program(seed).String(), gen.Kernel(seed))
	}
	return append(texts, "type T = A(_) | B()\nclass C { val x  def f(A(y)) = super.f(y) }\nnew C with { val x = 1.5e3 } >{. a = [h, _] .}> \"\\u{41}\" :: T")
}

func FuzzOrc(f *testing.F) {
	for _, text := range orcSeeds() {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { survives(t, "/nowhere/fuzz.orc", data) })
}

func FuzzOrcIR(f *testing.F) {
	for _, text := range orcSeeds() {
		input, err := explore.FromSource(&source.File{Name: "seed.orc", Text: text})
		if err != nil {
			f.Fatal(err)
		}
		result, _ := optimized(f, input.Program)
		f.Add([]byte(ir.Print(input.Program)))
		f.Add([]byte(ir.Print(result)))
	}
	f.Fuzz(func(t *testing.T, data []byte) { survives(t, "fuzz.orcir", data) })
}

func FuzzFuthark(f *testing.F) {
	f.Add([]byte(gen.Dump))
	f.Fuzz(func(t *testing.T, data []byte) { survives(t, "fuzz"+futhark.Extension, data) })
}
