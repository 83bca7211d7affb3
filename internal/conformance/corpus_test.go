// Package conformance holds the whole pipeline to the public programs and to generated ones.
package conformance

import (
	"errors"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/corpus"
)

func load(t testing.TB, path string) *explore.Input {
	t.Helper()
	input, err := explore.Load(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func optimized(t testing.TB, p *ir.Program) (*ir.Program, []opt.Step) {
	t.Helper()
	result, steps, err := opt.Optimize(p, opt.Options{})
	if failure, ok := errors.AsType[*opt.RuleError](err); ok {
		t.Fatal(err, "\n", failure.Stack)
	} else if err != nil {
		t.Fatal(err)
	}
	return result, steps
}

func output(t testing.TB, p *ir.Program, seed uint64) string {
	t.Helper()
	var text strings.Builder
	result := interp.Run(t.Context(), p, interp.Options{Seed: seed, Budget: 1e9, Emit: func(e interp.Event) { text.WriteString(e.Output()) }})
	if result.Err != nil {
		t.Fatal(result.Err)
	}
	return text.String()
}

func TestRejectedProgramsAreRefusedNearTheirFault(t *testing.T) {
	for _, program := range corpus.Programs(t, corpus.Reject) {
		_, err := explore.Load(program.Path, nil)
		refusal, ok := errors.AsType[*source.Error](err)
		if !ok {
			t.Errorf("%s: got %v, want a refusal", program.Name, err)
		} else if line := refusal.Span.Line(); program.Line != 0 && (line < program.Line-2 || line > program.Line+2) {
			t.Errorf("%v; want line %d", err, program.Line)
		}
	}
}

func TestProgramsGiveTheirOutputWithAndWithoutOptimization(t *testing.T) {
	for _, program := range corpus.Runnable(t) {
		t.Run(program.Name, func(t *testing.T) {
			t.Parallel()
			input := load(t, program.Path)
			if got := output(t, input.Program, 0); !corpus.Allows(input.File.Text, got) {
				t.Fatalf("as lowered, it printed:\n%.600s", got)
			}
			result, _ := optimized(t, input.Program)
			if got := output(t, result, 0); !corpus.Allows(input.File.Text, got) {
				t.Errorf("optimized, it printed:\n%.600s", got)
			}
		})
	}
}

func TestTrapsHoldUnderAHundredSeeds(t *testing.T) {
	for _, trap := range corpus.Traps(t) {
		input := load(t, trap.Path)
		result, _ := optimized(t, input.Program)
		for seed := range uint64(100) {
			for _, p := range []*ir.Program{input.Program, result} {
				if got := output(t, p, seed); !corpus.Allows(input.File.Text, got) {
					t.Fatalf("%s, seed %d, printed:\n%s", trap.Name, seed, got)
				}
			}
		}
	}
}

func TestEveryStepIsWellFormedAndShowsAChange(t *testing.T) {
	for _, program := range corpus.Accepted(t) {
		t.Run(program.Name, func(t *testing.T) {
			t.Parallel()
			input := load(t, program.Path)
			_, steps := optimized(t, input.Program)
			checkSteps(t, input.Program, steps)
		})
	}
}

func checkSteps(t testing.TB, input *ir.Program, steps []opt.Step) {
	t.Helper()
	before, after := input.Clone(), input.Clone()
	if err := ir.Check(before); err != nil {
		t.Fatal(err)
	}
	for i, step := range steps {
		after.Apply(step.Patch)
		if err := ir.Check(after); err != nil {
			t.Fatalf("step %d, %s/%s: %v", i+1, step.Rule.Name, step.Form.Name, err)
		}
		if was, now := ir.Texts(ir.DiffOf(step.Patch, before, after)); was == now {
			t.Fatalf("step %d, %s/%s, line %d, shows no change: %q", i+1, step.Rule.Name, step.Form.Name, step.Span.Line(), was)
		}
		before.Apply(step.Patch)
	}
}

func readsBack(t testing.TB, p *ir.Program) {
	t.Helper()
	text := ir.Print(p)
	again, err := ir.Read(&source.File{Name: "printed.orcir", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if ir.Print(again) != text || again.Size() != p.Size() {
		t.Errorf("the text reads back as another program:\n%.2000s", text)
	}
}

func TestPrintedIRReadsBackAndRepeats(t *testing.T) {
	for _, program := range corpus.Accepted(t) {
		t.Run(program.Name, func(t *testing.T) {
			t.Parallel()
			input := load(t, program.Path)
			first, _ := optimized(t, input.Program)
			second, _ := optimized(t, load(t, program.Path).Program)
			readsBack(t, input.Program)
			readsBack(t, first)
			if ir.Print(first) != ir.Print(second) {
				t.Error("two runs differ")
			}
		})
	}
}
