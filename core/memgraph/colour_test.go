package memgraph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomProblem(chance *rand.Rand, nodes int) *problem {
	p := &problem{neighbours: make([][]int, nodes), byBytes: chance.IntN(2) == 0}
	density := chance.Float64()
	for a := range nodes {
		p.weights = append(p.weights, float64(1+chance.IntN(9)))
		for b := range a {
			if chance.Float64() < density {
				p.neighbours[a], p.neighbours[b] = append(p.neighbours[a], b), append(p.neighbours[b], a)
			}
		}
	}
	return p
}

func (p *problem) costOf(colours []int) (total cost, proper bool) {
	weights := map[int]float64{}
	for node, colour := range colours {
		if weights[colour] = max(weights[colour], p.weights[node]); slices.ContainsFunc(p.neighbours[node], func(other int) bool { return colours[other] == colour }) {
			return total, false
		}
	}
	for _, weight := range weights {
		total = cost{total.weight + weight, total.colours + 1}
	}
	return total, true
}

// eachPartition visits every way to colour some nodes, up to the names of the colours.
func eachPartition(colours []int, nodes, used int, visit func([]int)) {
	if len(colours) == nodes {
		visit(colours)
		return
	}
	for colour := range used + 1 {
		eachPartition(append(colours, colour), nodes, max(used, colour+1), visit)
	}
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		p := randomProblem(chance, 1+chance.IntN(8))
		got := p.solve()
		if total, proper := p.costOf(got.colours); !proper || total != got.cost || !got.exact {
			t.Fatalf("%+v gives %+v", p, got)
		}
		floor := cost{colours: len(got.floor)}
		for _, node := range got.floor {
			floor.weight += p.weights[node]
		}
		eachPartition(nil, len(p.weights), 0, func(colours []int) {
			total, proper := p.costOf(colours)
			if proper && (p.compare(total, got.cost) < 0 || total.weight < floor.weight || total.colours < floor.colours) {
				t.Fatalf("%+v gives %+v, but %v costs %v", p, got, colours, total)
			}
		})
	}
}

func TestPastTheBudgetAColouringIsProperButNotCalledExact(t *testing.T) {
	chance, inexact := rand.New(rand.NewPCG(2, 2)), 0
	for range 10 {
		p := randomProblem(chance, 90)
		got := p.solve()
		if total, proper := p.costOf(got.colours); !proper || total != got.cost {
			t.Fatalf("got %+v", got)
		}
		if !got.exact {
			inexact++
		}
	}
	if inexact == 0 {
		t.Error("no search ran out of budget")
	}
}
