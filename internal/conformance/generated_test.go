package conformance

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/tui/present"
)

var (
	programs  = flag.Uint64("programs", 400, "how many programs to generate")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first")
)

// verdicts counts the steps by outcome, to show how much the checker could say.
var verdicts [verify.Refuted + 1]atomic.Int64

// holds checks every property on one program.
func holds(text string) error {
	input, err := lower.Program(&source.File{Name: "generated.orc", Text: text})
	if err != nil {
		return err
	}
	result, steps, err := opt.Optimize(input, opt.Options{})
	if failure, ok := errors.AsType[*opt.RuleError](err); ok {
		return fmt.Errorf("%w\n%s", err, failure.Stack)
	} else if err != nil {
		return err
	}
	if err := stepsAreSound(input, steps); err != nil {
		return err
	}
	if err := incrementalFactsAreFresh(input, steps); err != nil {
		return err
	}
	return errors.Join(refusalsAreExplained(input), refusalsAreExplained(result), factsHoldInRuns(input), factsHoldInRuns(result))
}

// stepsAreSound asks for the least budget, as there are many programs.
func stepsAreSound(input *ir.Program, steps []opt.Step) error {
	p, checker := input.Clone(), verify.NewChecker(input, verify.HistoryBudget/verify.StepBudget)
	for i, step := range steps {
		p.Apply(step.Patch)
		if err := ir.Check(p); err != nil {
			return fmt.Errorf("step %d, %s/%s: %w", i+1, step.Rule.Name, step.Form.Name, err)
		}
		verdict := checker.Step(step.Patch)
		if verdicts[verdict.Outcome].Add(1); verdict.Outcome == verify.Refuted {
			lines := []string{verdict.Reason}
			for _, line := range present.Witness(verdict.Witness) {
				lines = append(lines, line.String())
			}
			return fmt.Errorf("step %d, %s/%s, is refuted: %s", i+1, step.Rule.Name, step.Form.Name, strings.Join(lines, "\n"))
		}
	}
	return nil
}

func refusalsAreExplained(p *ir.Program) error {
	h, err := explore.Optimize(context.Background(), &explore.Input{Program: p}, explore.Options{Passes: []string{}})
	if err != nil {
		return err
	}
	var nodes []ir.ID
	for id := range p.Walk(p.Main()) {
		nodes = append(nodes, id)
	}
	answers, err := h.Last().Why(nodes, nil)
	if failure, ok := errors.AsType[*opt.RuleError](err); ok {
		return fmt.Errorf("%w\n%s", err, failure.Stack)
	}
	for _, a := range answers {
		for _, c := range a.Conditions {
			if !c.Holds && (len(c.Because) == 0 || slices.ContainsFunc(c.Because, func(l *analysis.Link) bool { return l.Span.File == nil || l.Span.InPrelude() })) {
				return fmt.Errorf("%s on %s: the chain for %q does not stay in the user's code", a.Rule.Name, a.Code, c.Text)
			}
		}
	}
	return err
}

func incrementalFactsAreFresh(input *ir.Program, steps []opt.Step) error {
	editor := ir.NewEditor(input.Clone())
	facts := analysis.Follow(editor)
	for i, step := range steps {
		for _, change := range step.Patch {
			if change.New == nil {
				editor.Drop(change.ID)
			} else {
				editor.Set(change.ID, *change.New)
			}
		}
		if step.Rule.Phase == opt.Enable || step.Rule.Name == "inline" {
			facts.Refresh()
		}
		scratch := facts.Scratch()
		for id := range editor.Walk(editor.Main()) {
			if !facts.Of(id).Equal(scratch.Of(id)) {
				return fmt.Errorf("after step %d, %s, the facts on %s are stale", i+1, step.Rule.Name, ir.Brief(editor.Program, id, 60))
			}
		}
	}
	return nil
}

func TestGeneratedProgramsKeepEveryProperty(t *testing.T) {
	t.Cleanup(func() {
		proved, tested, open := verdicts[verify.Proved].Load(), verdicts[verify.Tested].Load(), verdicts[verify.Inconclusive].Load()
		if t.Logf("steps: %d proved, %d tested, %d inconclusive", proved, tested, open); proved < tested+open {
			t.Error("too few steps are proved to show much")
		}
	})
	workers := uint64(runtime.GOMAXPROCS(0))
	for worker := range workers {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			const mostReported = 6
			failures := 0
			for seed := *firstSeed + worker; seed < *firstSeed+*programs && failures < mostReported; seed += workers {
				if program := gen.Program(seed); holds(program.String()) != nil {
					small := gen.Shrink(program, func(simpler *gen.Term) bool { return holds(simpler.String()) != nil })
					t.Errorf("seed %d shrinks to\n%s\n%v", seed, small, holds(small.String()))
					failures++
				}
			}
		})
	}
}

// Each line of the file is a shrunk program that once broke a property.
func TestShrunkProgramsKeepEveryProperty(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("testdata", "shrunk.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if err := holds(line); err != nil {
			t.Errorf("%s%v", line, err)
		}
	}
}
