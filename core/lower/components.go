package lower

import (
	"math"
	"slices"
)

// components splits a group by Tarjan's algorithm. Each component comes after
// those that it needs, and keeps its units in the order of the text.
func components(units []*unit) [][]*unit {
	const finished = math.MaxInt
	var (
		found [][]*unit
		stack []*unit
		// lowest is the lowest height in the stack that a unit reaches; 0 if unvisited.
		lowest = make([]int, len(units))
		visit  func(u *unit)
	)
	visit = func(u *unit) {
		stack = append(stack, u)
		height := len(stack)
		lowest[u.index] = height
		for _, needed := range u.needs {
			if lowest[needed.index] == 0 {
				visit(needed)
			}
			lowest[u.index] = min(lowest[u.index], lowest[needed.index])
		}
		if lowest[u.index] < height {
			return
		}
		component := slices.Clone(stack[height-1:])
		stack = stack[:height-1]
		for _, member := range component {
			lowest[member.index] = finished
		}
		slices.SortFunc(component, byIndex)
		found = append(found, component)
	}
	for _, u := range units {
		if lowest[u.index] == 0 {
			visit(u)
		}
	}
	return found
}

func byIndex(a, b *unit) int { return a.index - b.index }
