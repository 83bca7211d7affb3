package opt_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
)

// Each file in testdata/rules is named after a rule, and holds Orc programs named
// "FORM fires" or "FORM stopped by CONDITION". A first line "-- passes: a,b" picks the pipeline.

// testedApart are the conditions that no short Orc program can fail.
var testedApart = []string{"budget", "level", "orc"}

type ruleCase struct {
	rule, form, condition string
	program               *ir.Program
	options               opt.Options
}

func lowered(t testing.TB, text string) *ir.Program {
	t.Helper()
	p, err := lower.Program(&source.File{Name: "case.orc", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func optimize(t testing.TB, p *ir.Program, options opt.Options) (*ir.Program, []opt.Step) {
	t.Helper()
	result, steps, err := opt.Optimize(p, options)
	if err != nil {
		t.Fatal(err)
	}
	return result, steps
}

func TestEachFormFiresAndEachConditionStopsIt(t *testing.T) {
	title := regexp.MustCompile(`^(\S+) (?:fires|stopped by ([\w-]+))(?:, .*)?$`)
	for _, rule := range opt.Rules() {
		archive, err := txtar.ParseFile(filepath.Join("testdata", "rules", rule.Name+".txtar"))
		if err != nil {
			t.Error(err)
			continue
		}
		covered := map[[2]string]bool{}
		for _, file := range archive.Files {
			t.Run(rule.Name+"/"+file.Name, func(t *testing.T) {
				parts := title.FindStringSubmatch(file.Name)
				c := ruleCase{rule: rule.Name, form: parts[1], condition: parts[2], program: lowered(t, string(file.Data))}
				if first, _, _ := strings.Cut(string(file.Data), "\n"); strings.HasPrefix(first, "-- passes: ") {
					c.options.Passes = strings.Split(strings.TrimPrefix(first, "-- passes: "), ",")
				}
				covered[[2]string{c.form, c.condition}] = true
				c.check(t)
			})
		}
		for _, form := range rule.Forms {
			if !covered[[2]string{form.Name, ""}] {
				t.Errorf("no case has %s/%s fire", rule.Name, form.Name)
			}
			for _, c := range form.Conditions {
				if !covered[[2]string{form.Name, c.Name}] && !slices.Contains(testedApart, c.Name) {
					t.Errorf("no case has %s/%s stopped by %s", rule.Name, form.Name, c.Name)
				}
			}
		}
	}
}

func (c ruleCase) check(t *testing.T) {
	result, steps := optimize(t, c.program, c.options)
	if step := refuted(t, c.program, steps); step != nil {
		t.Fatalf("%s/%s is refuted", step.Rule.Name, step.Form.Name)
	}
	if c.condition == "" {
		if !slices.ContainsFunc(steps, c.isOwn) {
			t.Errorf("it did not fire, and the result is:\n%s", ir.Print(result))
		}
		return
	}
	finding, stopped := c.refusal(t, result, opt.NewBudget(c.program))
	if !stopped {
		t.Fatalf("the condition stops nothing in:\n%s", ir.Print(result))
	}
	if finding.Condition.Role != opt.Soundness {
		return
	}
	c.options.Waive = []opt.Waiver{{Rule: c.rule, Form: c.form, Condition: c.condition}}
	for _, other := range finding.profits {
		c.options.Waive = append(c.options.Waive, opt.Waiver{Rule: c.rule, Form: c.form, Condition: other})
	}
	wrong, steps := optimize(t, result, c.options)
	if step := refuted(t, result, steps); step == nil || !c.isOwn(*step) {
		t.Errorf("with the condition switched off, the checker does not refute:\n%s\nto\n%s", ir.Print(result), ir.Print(wrong))
	}
}

func (c ruleCase) isOwn(step opt.Step) bool {
	return step.Rule.Name == c.rule && step.Form.Name == c.form
}

// refusal is a failed condition, with the names of its form's conditions that only judge profit.
type refusal struct {
	opt.Finding
	profits []string
}

func (c ruleCase) refusal(t *testing.T, p *ir.Program, budget opt.Budget) (found refusal, stopped bool) {
	inspector, err := opt.NewInspector(p, c.options, budget)
	if err != nil {
		t.Fatal(err)
	}
	for id := range p.Walk(p.Main()) {
		for _, a := range inspector.Attempts(id) {
			at := slices.IndexFunc(a.Findings, func(f opt.Finding) bool { return !f.Holds && f.Condition.Name == c.condition })
			if a.Rule.Name != c.rule || a.Form.Name != c.form || at < 0 {
				continue
			}
			found.Finding = a.Findings[at]
			if found.Found(p) == "" || found.Needed() == "" || inspector.Because(a, found.Finding).Root().Span.File == nil {
				t.Error("the refusal is not explained")
			}
			for _, other := range a.Form.Conditions {
				if other.Role == opt.Profit {
					found.profits = append(found.profits, other.Name)
				}
			}
			return found, true
		}
	}
	return found, false
}

// refuted checks that each step is well formed, and gives the first that the checker refutes.
func refuted(t *testing.T, input *ir.Program, steps []opt.Step) *opt.Step {
	t.Helper()
	p, checker := input.Clone(), verify.NewChecker(input, len(steps))
	for _, step := range steps {
		p.Apply(step.Patch)
		if err := ir.Check(p); err != nil {
			t.Fatalf("%s/%s: %v", step.Rule.Name, step.Form.Name, err)
		}
		if checker.Step(step.Patch).Outcome == verify.Refuted {
			return &step
		}
	}
	return nil
}

// A spent budget is given here, since no short program spends it.
func TestASpentBudgetStopsEachFormThatHasOne(t *testing.T) {
	p := lowered(t, `def small(n) = n + n
		def down(n) = Ift(n :> 0) >> down(n - 1)
		val x = Rtime() >u> Rwait(u) # (1 | 2) >y> Rtime() >> small(y) >> down(3)`)
	for _, rule := range opt.Rules() {
		for _, form := range rule.Forms {
			if !slices.ContainsFunc(form.Conditions, func(c *opt.Condition) bool { return c.Name == "budget" }) {
				continue
			}
			c := ruleCase{rule: rule.Name, form: form.Name, condition: "budget"}
			if _, stopped := c.refusal(t, p, opt.Budget{Rounds: opt.MaxEnablerRounds}); !stopped {
				t.Errorf("a spent budget does not stop %s/%s", rule.Name, form.Name)
			}
			if _, stopped := c.refusal(t, p, opt.NewBudget(p)); stopped {
				t.Errorf("a fresh budget stops %s/%s", rule.Name, form.Name)
			}
		}
	}
}

func TestBlocksOfTwoLevelsNeverMerge(t *testing.T) {
	p := lowered(t, `SegMapGroup(g < 2) {
		let outer = alloc 16
		let a@outer = SegMap(i < 2) { let inner = alloc 8  let b@inner = [i for j < 1]  in sum(b) }
		in sum(a)
	}`)
	inspector, err := opt.NewInspector(p, opt.Options{}, opt.NewBudget(p))
	if err != nil {
		t.Fatal(err)
	}
	blocks := p.Node(p.Main()).Kernel.Blocks
	attempt := inspector.Pair(p.Main(), blocks[0], blocks[1])
	if last := attempt.Findings[len(attempt.Findings)-1]; attempt.Holds || last.Holds || last.Condition.Name != "level" {
		t.Errorf("the last finding is %q: %s", last.Text(), last.Found(p))
	}
}
