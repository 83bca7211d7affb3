package opt

import (
	"errors"
	"testing"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
)

func TestARuleThatPanicsIsNamedAndTheEarlierStepsStand(t *testing.T) {
	p, err := lower.Program(&source.File{Name: "case.orc", Text: "val x = Rtime() # Println(x)"})
	if err != nil {
		t.Fatal(err)
	}
	broken := newRule("broken", "", form[node]{on: kinds(ir.Call), match: matchAny, rewrite: func(r *rewriter, m node) {
		r.Drop(m.focus)
		panic("half done")
	}}.build())
	replayed, steps := p.Clone(), 0
	err = runRules(t.Context(), p, Options{}, []*Rule{RuleNamed("future-elim"), broken}, func(s Step) {
		replayed.Apply(s.Patch)
		steps++
	})
	if failure, ok := errors.AsType[*RuleError](err); !ok || failure.Error() != "the rule broken failed: half done" || steps != 1 || ir.Check(replayed) != nil {
		t.Errorf("got %v after %d steps", err, steps)
	}
}
