package gen_test

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
)

func load(t *testing.T, text string) *ir.Program {
	t.Helper()
	file, err := source.Decode("generated.orc", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	program, err := lower.Program(file)
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, text)
	}
	return program
}

func TestProgramsAreRepeatableAndVaried(t *testing.T) {
	const programs = 1000
	seen := map[string]int{}
	for seed := range uint64(programs) {
		text := gen.Program(seed).String()
		if text != gen.Program(seed).String() {
			t.Fatalf("seed %d gives two programs", seed)
		}
		did := map[string]bool{}
		note := func(e interp.Event) { did[e.Kind.String()] = true }
		result := interp.Run(t.Context(), load(t, text), interp.Options{Budget: 10_000, Emit: note})
		did[result.End.String()], did["wait"] = true, result.Time > 0
		for what, happened := range did {
			if happened {
				seen[what]++
			}
		}
	}
	for _, what := range []string{"publish", "print", "error", "wait", "halted", "blocked"} {
		if seen[what] < programs/20 {
			t.Errorf("of %d runs, only %d have %q: %v", programs, seen[what], what, seen)
		}
	}
}

func TestShrinkKeepsTheFailureAndTheScopes(t *testing.T) {
	for seed := range uint64(100) {
		divides := func(term *gen.Term) bool {
			load(t, term.String())
			return strings.Contains(term.String(), " / ")
		}
		if term := gen.Program(seed); divides(term) {
			if got := gen.Shrink(term, divides).String(); got != "(1 / 1)" {
				t.Errorf("seed %d shrinks to %s", seed, got)
			}
		}
	}
}

func TestShapesHaveTheirSizeAndRun(t *testing.T) {
	const lines = 200
	for _, shape := range gen.Shapes() {
		text := shape.Program(lines)
		if got := strings.Count(text, "\n"); got < lines || got > lines+10 {
			t.Errorf("%s has %d lines", shape.Name, got)
		}
		events := map[interp.EventKind]int{}
		result := interp.Run(t.Context(), load(t, text), interp.Options{Emit: func(e interp.Event) { events[e.Kind]++ }})
		if result.End != interp.Halted || events[interp.Published] == 0 || events[interp.Failed] > 0 {
			t.Errorf("%s ends %s after %v", shape.Name, result.End, events)
		}
	}
}
