package ir_test

import (
	"testing"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
)

// snapshot is a clone made in the middle of an optimization, and its text at that time.
type snapshot struct {
	*ir.Program
	text string
}

// eachHistory optimizes programs of one page and of many, and clones them after every step.
func eachHistory(t *testing.T, test func([]snapshot)) {
	var texts []string
	for seed := range uint64(60) {
		texts = append(texts, gen.Program(seed).String(), gen.Kernel(seed))
	}
	for _, shape := range gen.Shapes() {
		texts = append(texts, shape.Program(40))
	}
	for _, text := range texts {
		p, err := lower.Program(&source.File{Name: "generated.orc", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		var history []snapshot
		keep := func(opt.Step) { history = append(history, snapshot{p.Clone(), ir.Print(p)}) }
		keep(opt.Step{})
		if err := opt.Run(t.Context(), p, opt.Options{}, keep); err != nil {
			t.Fatal(err)
		}
		test(history)
	}
}

func TestAProgramAndItsCloneChangeApart(t *testing.T) {
	eachHistory(t, func(history []snapshot) {
		if _, _, err := opt.Optimize(history[0].Program, opt.Options{}); err != nil {
			t.Fatal(err)
		}
		for step, s := range history {
			if err := ir.Check(s.Program); err != nil || ir.Print(s.Program) != s.text {
				t.Fatalf("the clone after step %d has changed (%v) from\n%s", step, err, s.text)
			}
		}
	})
}

func TestADiffShowsEveryRowOnceAndMarksEveryChange(t *testing.T) {
	var drafter ir.Drafter
	eachHistory(t, func(history []snapshot) {
		for step, now := range history {
			for _, old := range []snapshot{history[max(step-1, 0)], history[len(history)-1-step]} {
				if fault := faultOfDiff(drafter.Listing(old.Program, nil), drafter.Listing(now.Program, nil)); fault != "" {
					t.Fatalf("%s in the diff of\n%s\nand\n%s", fault, old.text, now.text)
				}
			}
		}
	})
}

func faultOfDiff(before, after *ir.Listing) string {
	d, old, now := ir.Compare(before, after), 0, 0
	for index := range d.Len() {
		left, right := d.Sides(index)
		switch row := d.Row(index); {
		case left >= 0 && left != old, right >= 0 && right != now, left < 0 && right < 0:
			return "a row is out of order"
		case !row.Changed && (left < 0 || right < 0 || row.Before.Code() != row.After.Code()):
			return "a change is not marked"
		case d.AfterFrom(index) != min(now, after.Len()-1), right >= 0 && d.Aligned(right) != index:
			return "a row is not found where it stands"
		}
		old, now = max(old, left+1), max(now, right+1)
	}
	if old != before.Len() || now != after.Len() {
		return "rows are missing"
	}
	return ""
}
