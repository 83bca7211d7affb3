package analysis

import (
	"sync/atomic"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// keeper is the loser for callers that need not hear of losses.
type keeper struct{}

func (keeper) lose(*Shape) {}

// ofConstant is the set that holds just c.
func ofConstant(c value.Value) *Shape {
	switch c := c.(type) {
	case value.Signal, value.Bool:
		return ofKinds(c.Kind())
	case value.Int:
		cached := &recentIntegers[uint8(c)]
		s := cached.Load()
		if s == nil || s.constant != value.Value(c) {
			s = constantShape(c, 0)
			cached.Store(s)
		}
		return s
	}
	return constantShape(c, maxShapeDepth)
}

// recentIntegers is like recentShapes.
var recentIntegers [256]atomic.Pointer[Shape]

func constantShape(c value.Value, depth int) *Shape {
	s := Shape{Kinds: c.Kind(), open: c.Kind() & detailed}
	switch c := c.(type) {
	case *sites.Site:
		s = *ofTarget(Target{Kind: value.KindSite, Site: c})
	case *value.Tuple:
		if depth > 0 && len(c.Items) <= maxShapeWidth {
			items := make([]*Shape, len(c.Items))
			for i, item := range c.Items {
				items[i] = constantShape(item, depth-1)
			}
			s = *tupleOf(items, keeper{})
		}
	case *value.List:
		if c != nil && depth > 0 {
			s = *listOf(elementsOf(c, depth-1), keeper{})
		}
	}
	if s.Constant() == nil {
		s.constant = c
	}
	return &s
}

// elementsOf looks at no more of a long list than the kinds in it.
func elementsOf(list *value.List, depth int) *Shape {
	var elements *Shape
	var kindsOfRest value.Kind
	for seen := 0; list != nil; list, seen = list.Tail, seen+1 {
		if seen < maxShapeWidth {
			elements = elements.join(constantShape(list.Head, depth), keeper{})
		} else {
			kindsOfRest |= list.Head.Kind()
		}
	}
	return elements.join(ofKinds(kindsOfRest), keeper{})
}

func tupleOf(items []*Shape, l loser) *Shape {
	parts := make([]part, len(items))
	for i, item := range items {
		parts[i] = part{key: partKey{of: value.KindTuple, size: int32(len(items)), index: int32(i)}, shape: item}
	}
	return ofParts(value.KindTuple, parts, l)
}

// listOf is a list that is not empty.
func listOf(elements *Shape, l loser) *Shape {
	return ofParts(value.KindCons, []part{{key: partKey{of: value.KindCons}, shape: elements}}, l)
}
