package memgraph

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
)

// Plan is the merges that are chosen for one kernel.
type Plan struct {
	// Blocks and Total are what is left after them. No choice leaves fewer than MinBlocks.
	Blocks, MinBlocks int
	Total             Size
	// MinTotal is a lower bound on the bytes, if ByBytes.
	MinTotal Size
	// ByBytes says that all sizes could be compared, so bytes came before blocks.
	ByBytes bool
	// Optimal says that no choice has fewer bytes, if ByBytes, or else fewer blocks.
	Optimal bool

	hosts map[*kernel.Block]*kernel.Block
}

// Host is the earlier home that a home is to go into, or nil.
func (p *Plan) Host(home *kernel.Block) *kernel.Block { return p.hosts[home] }

// class is what blocks must have in common to merge.
type class struct {
	space    kernel.Space
	elements kernel.ElementSizes
	// alone is set for a block that can merge with none.
	alone *kernel.Block
}

// Choose colours the homes of a kernel. movable says which of them may merge at all.
func Choose(u *kernel.Unit, g *Graph, sizes *Sizer, movable func(*kernel.Block) bool) *Plan {
	plan := &Plan{ByBytes: true, Optimal: !g.TooLarge, hosts: map[*kernel.Block]*kernel.Block{}}
	var totals, floors []Size
	fewest := true
	for _, homes := range classes(u, g, movable) {
		own := make([]Size, len(homes))
		for i, home := range homes {
			own[i] = sizes.OfHome(u, home)
		}
		p, proportional := pose(u, g, homes, own)
		best := p.solve()
		members, floor := make([][]Size, best.cost.colours), make([]Size, len(best.floor))
		hosts := make([]*kernel.Block, best.cost.colours)
		for i, colour := range best.colours {
			if members[colour] = append(members[colour], own[i]); hosts[colour] == nil {
				hosts[colour] = homes[i]
			} else {
				plan.hosts[homes[i]] = hosts[colour]
			}
		}
		merged := make([]Size, len(members))
		for colour := range members {
			merged[colour] = largest(members[colour])
		}
		for k, node := range best.floor {
			floor[k] = own[node]
		}
		// Sizes that are not in proportion were searched at typical values only.
		leastBytes := best.exact && proportional || sum(floor).AtLeast(sum(merged))
		plan.Optimal, fewest = plan.Optimal && (leastBytes || !p.byBytes), fewest && best.fewest
		plan.Blocks, plan.MinBlocks, plan.ByBytes = plan.Blocks+len(members), plan.MinBlocks+len(floor), plan.ByBytes && p.byBytes
		totals, floors = append(totals, merged...), append(floors, floor...)
	}
	if plan.Total, plan.MinTotal = sum(totals), sum(floors); !plan.ByBytes {
		plan.Optimal = fewest && !g.TooLarge
	}
	if g.TooLarge {
		plan.MinBlocks, plan.MinTotal = 1, Size{}
	}
	return plan
}

func classes(u *kernel.Unit, g *Graph, movable func(*kernel.Block) bool) (groups [][]*kernel.Block) {
	// A block that is never written can go with any.
	anyElements := map[kernel.Space]kernel.ElementSizes{}
	for home := range u.Homes(g.Kernel) {
		if elements := u.Elements(home); elements != 0 && !elements.Mixed() && movable(home) {
			anyElements[home.Space()] = elements
		}
	}
	index := map[class]int{}
	for home := range u.Homes(g.Kernel) {
		key := class{space: home.Space()}
		if home.Interleaved() {
			if key.elements = u.Elements(home); key.elements == 0 {
				key.elements = anyElements[key.space]
			}
		}
		if key.elements.Mixed() || g.TooLarge || !movable(home) {
			key.alone = home
		}
		if _, known := index[key]; !known {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], home)
	}
	return groups
}

func pose(u *kernel.Unit, g *Graph, homes []*kernel.Block, sizes []Size) (p *problem, proportional bool) {
	p = &problem{neighbours: make([][]int, len(homes)), byBytes: true}
	for i, home := range homes {
		p.weights = append(p.weights, sizes[i].Typical())
		if len(homes) == 1 {
			break
		}
		for _, member := range u.Members(home) {
			for _, edge := range g.incident[member.Local] {
				if other, found := slices.BinarySearchFunc(homes, u.Home(g.Edges[edge].Other(member)), byPlace); found && other != i {
					p.neighbours[i] = append(p.neighbours[i], other)
				}
			}
		}
		slices.Sort(p.neighbours[i])
		p.neighbours[i] = slices.Compact(p.neighbours[i])
	}
	ranked := slices.SortedFunc(slices.Values(sizes), func(a, b Size) int { return compareTypical(b, a) })
	proportional = true
	for i := 1; i < len(ranked); i++ {
		p.byBytes = p.byBytes && ranked[i-1].AtLeast(ranked[i])
		proportional = proportional && (ranked[i-1].ratio(ranked[i]) > 0 || len(ranked[i].terms) == 0)
	}
	return p, proportional
}
