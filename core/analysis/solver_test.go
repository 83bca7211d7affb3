package analysis

import (
	"math/rand/v2"
	"testing"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
)

func TestFactsDoNotDependOnTheOrderOfWork(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(500) {
		text := gen.Program(seed).String()
		p, err := lower.Program(&source.File{Name: "generated.orc", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		s, usual, shuffled := newSolver(p, nil), Analyze(p), &Facts{program: p}
		s.shuffle = func(queue []*unit) {
			chance.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
		}
		shuffled.restart(s.solve())
		for id := range p.Walk(p.Main()) {
			if !usual.Of(id).Equal(shuffled.Of(id)) {
				t.Fatalf("the facts on %s differ in\n%s", ir.Brief(p, id, 60), text)
			}
		}
	}
}
