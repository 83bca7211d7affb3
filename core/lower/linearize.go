package lower

import (
	"slices"

	"github.com/orcx/orcx/core/source"
)

// MaxAncestors bounds how many classes one class inherits from.
const MaxAncestors = 1000

// linearize orders a class and its ancestors by C3, most specific first. Of the
// parents, the rightmost is the most specific.
func linearize(c *class, parents []*class) []*class {
	if len(parents) > MaxAncestors {
		panic(tooManyAncestors(c))
	}
	slices.Reverse(parents)
	var lists [][]*class
	for _, parent := range parents {
		lists = append(lists, parent.order)
	}
	if len(parents) > 0 {
		lists = append(lists, parents)
	}
	// behind counts the lists in which a class is not yet first.
	behind := map[*class]int{}
	for _, list := range lists {
		for _, later := range list[1:] {
			behind[later]++
		}
	}
	order := []*class{c}
	for len(lists) > 0 {
		free := slices.IndexFunc(lists, func(list []*class) bool { return behind[list[0]] == 0 })
		if free < 0 {
			panic(source.Errorf(c.at, "the classes inherited here have no consistent order: %s would have to come both before and after another", lists[0][0].describe()))
		}
		if len(order) > MaxAncestors {
			panic(tooManyAncestors(c))
		}
		next := lists[free][0]
		order = append(order, next)
		lists = withoutFirst(next, lists, behind)
	}
	return order
}

func withoutFirst(first *class, lists [][]*class, behind map[*class]int) [][]*class {
	remaining := lists[:0]
	for _, list := range lists {
		if list[0] != first {
			remaining = append(remaining, list)
		} else if len(list) > 1 {
			behind[list[1]]--
			remaining = append(remaining, list[1:])
		}
	}
	return remaining
}

func (c *class) describe() string {
	if c.name == "" {
		return "an anonymous class"
	}
	return "`" + c.name + "`"
}

func tooManyAncestors(c *class) *source.Error {
	return source.Errorf(c.at, "this passes the inheritance limit of %d ancestors", MaxAncestors)
}
