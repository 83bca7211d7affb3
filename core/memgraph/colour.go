package memgraph

import (
	"cmp"
	"slices"
)

// SearchBudget is the most search nodes that one colouring may take.
const SearchBudget = 50_000

// problem is a graph to colour. A colour weighs as much as its heaviest node.
type problem struct {
	weights    []float64
	neighbours [][]int
	// byBytes puts the total weight before the number of colours.
	byBytes bool
}

type cost struct {
	weight  float64
	colours int
}

// colouring is the best that the search found.
type colouring struct {
	colours []int
	cost    cost
	// floor has, for each k, a node that the kth heaviest colour of any colouring weighs at least as much as.
	floor []int
	// exact says that no colouring costs less; fewest, that none has fewer colours.
	exact, fewest bool
}

func (p *problem) compare(a, b cost) int {
	if p.byBytes {
		return cmp.Or(cmp.Compare(a.weight, b.weight), a.colours-b.colours)
	}
	return cmp.Or(a.colours-b.colours, cmp.Compare(a.weight, b.weight))
}

func (p *problem) solve() colouring {
	inText := make([]int, len(p.weights))
	for i := range inText {
		inText[i] = i
	}
	heaviestFirst, backwards := slices.Clone(inText), slices.Clone(inText)
	slices.SortStableFunc(heaviestFirst, p.heavier)
	slices.Reverse(backwards)
	s := search{problem: p, order: heaviestFirst, best: p.firstFit(heaviestFirst), budget: SearchBudget}
	for _, order := range [][]int{inText, backwards} {
		if c := p.firstFit(order); p.compare(c.cost, s.best.cost) < 0 {
			s.best = c
		}
	}
	floor := p.floor()
	s.rest = make([]float64, len(floor)+1)
	for k, node := range slices.Backward(floor) {
		s.rest[k] = s.rest[k+1] + p.weights[node]
	}
	s.colours = slices.Repeat([]int{-1}, len(inText))
	s.extend(0, cost{})
	s.best.floor, s.best.exact = floor, s.budget > 0
	s.best.fewest = s.best.cost.colours == len(floor) || s.best.exact && !p.byBytes
	return s.best
}

func (p *problem) heavier(a, b int) int { return cmp.Compare(p.weights[b], p.weights[a]) }

// firstFit leaves no two colours that could be one: each node of a colour has a neighbour in every lower one.
func (p *problem) firstFit(order []int) colouring {
	c := colouring{colours: slices.Repeat([]int{-1}, len(order))}
	var weights []float64
	barredFor := slices.Repeat([]int{-1}, len(order)+1)
	for _, node := range order {
		for _, other := range p.neighbours[node] {
			if c.colours[other] >= 0 {
				barredFor[c.colours[other]] = node
			}
		}
		colour := slices.IndexFunc(barredFor, func(n int) bool { return n != node })
		if c.colours[node] = colour; colour == len(weights) {
			weights = append(weights, 0)
		}
		weights[colour] = max(weights[colour], p.weights[node])
	}
	for _, w := range weights {
		c.cost = cost{c.cost.weight + w, c.cost.colours + 1}
	}
	return c
}

// floor grows a clique round each node. The members of a clique have different colours.
func (p *problem) floor() (floor []int) {
	adjacent, work := make([]int, len(p.weights)), 0
	for node := range p.weights {
		candidates, clique := slices.SortedStableFunc(slices.Values(p.neighbours[node]), p.heavier), []int{node}
		for len(candidates) > 0 {
			next := candidates[0]
			clique, work = append(clique, next), work+len(p.neighbours[next])+1
			for _, other := range p.neighbours[next] {
				adjacent[other] = work
			}
			candidates = slices.DeleteFunc(candidates, func(other int) bool { return adjacent[other] != work })
		}
		slices.SortStableFunc(clique, p.heavier)
		for k, member := range clique {
			if k == len(floor) {
				floor = append(floor, member)
			} else if p.weights[member] > p.weights[floor[k]] {
				floor[k] = member
			}
		}
		if work > MaxWork {
			break
		}
	}
	return floor
}

// search colours the heaviest nodes first, so only a new colour costs anything.
type search struct {
	*problem
	order, colours []int
	// rest is the least that the colours from the kth on weigh.
	rest   []float64
	best   colouring
	budget int
}

func (s *search) extend(done int, spent cost) {
	needed := len(s.rest) - 1
	least := cost{spent.weight + s.rest[min(spent.colours, needed)], max(spent.colours, needed)}
	if s.budget <= 0 || s.compare(least, s.best.cost) >= 0 {
		return
	}
	if done == len(s.order) {
		s.best = colouring{colours: slices.Clone(s.colours), cost: spent}
		return
	}
	node := s.order[done]
	s.budget -= 1 + len(s.neighbours[node])/16
	barred := make([]bool, spent.colours+1)
	for _, other := range s.neighbours[node] {
		if s.colours[other] >= 0 {
			barred[s.colours[other]] = true
		}
	}
	for colour, isBarred := range barred {
		if s.colours[node] = colour; colour == spent.colours {
			s.extend(done+1, cost{spent.weight + s.weights[node], colour + 1})
		} else if !isBarred {
			s.extend(done+1, spent)
		}
	}
	s.colours[node] = -1
}
