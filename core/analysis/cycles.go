package analysis

import "slices"

// markCycles finds the strongly connected groups of units, by Tarjan's method,
// and returns the units whose group is new or has grown.
func markCycles(units []*unit) []*unit {
	search := cycleSearch{number: map[*unit]int{}, done: map[*unit]bool{}}
	for _, u := range units {
		if u != nil && len(u.needs) > 0 && search.number[u] == 0 {
			search.from(u)
		}
	}
	return search.changed
}

type cycleSearch struct {
	number         map[*unit]int
	done           map[*unit]bool
	stack, changed []*unit
}

// from returns the lowest number that u reaches among the unfinished units.
func (c *cycleSearch) from(u *unit) int {
	c.number[u] = len(c.number) + 1
	lowest, start := c.number[u], len(c.stack)
	c.stack = append(c.stack, u)
	for _, next := range u.needs {
		switch {
		case c.number[next] == 0:
			lowest = min(lowest, c.from(next))
		case !c.done[next]:
			lowest = min(lowest, c.number[next])
		}
	}
	if lowest == c.number[u] {
		c.finish(c.stack[start:])
		c.stack = c.stack[:start]
	}
	return lowest
}

func (c *cycleSearch) finish(group []*unit) {
	first := group[0]
	for _, u := range group {
		c.done[u] = true
	}
	isNews := func(u *unit) bool { return !u.recursive || u.cycle != first.cycle }
	if len(group) == 1 && !slices.Contains(first.needs, first) || !slices.ContainsFunc(group, isNews) {
		return
	}
	for _, u := range group {
		u.recursive, u.cycle = true, int(first.id)
	}
	c.changed = append(c.changed, group...)
}
