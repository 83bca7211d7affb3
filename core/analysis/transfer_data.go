package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// builds describes the sites that make immutable data.
func builds(l loser, role sites.Role, args []Variable) (Expr, bool) {
	var made *Shape
	switch {
	case role == sites.MakeTuple && len(args) > 1:
		items := make([]*Shape, len(args))
		for i, arg := range args {
			items[i] = arg.Shape
		}
		made = tupleOf(items, l)
	case role == sites.MakeList && len(args) > 0:
		var elements *Shape
		for _, arg := range args {
			elements = elements.join(arg.Shape, l)
		}
		made = listOf(elements, l)
	case role == sites.MakeCons && len(args) == 2:
		made = listOf(args[0].Shape.join(args[1].Shape.take(value.KindCons, nil, l), l), l)
	case role == sites.MakeSome && len(args) == 1:
		made = ofParts(value.KindSome, []part{{key: partKey{of: value.KindSome}, shape: args[0].Shape}}, l)
	case role == sites.MakeRecord && len(args)%2 == 0 && len(args) <= 2*maxShapeWidth:
		made = recordOf(l, args)
	}
	return publishes(holding(made)), made != nil
}

// recordOf is nil if a label is not known.
func recordOf(l loser, args []Variable) *Shape {
	var fields []part
	for pair := range slices.Chunk(args, 2) {
		label, ok := pair[0].Shape.Constant().(value.String)
		if !ok {
			return nil
		}
		key := partKey{of: value.KindRecord, label: string(label)}
		fields = slices.DeleteFunc(fields, func(p part) bool { return p.key == key })
		fields = append(fields, part{key: key, shape: pair[1].Shape})
	}
	return ofParts(value.KindRecord, fields, l)
}

// takesApart describes the sites that look into immutable data.
func takesApart(l loser, meta *sites.Meta, args []Variable) (Expr, bool) {
	if len(args) == 0 {
		return Expr{}, false
	}
	whole := args[0].Shape
	switch role := meta.Role; {
	case role == sites.Narrow && len(args) == 2:
		return matchTuple(whole.only(value.KindTuple), args[1].Shape), true
	case role == sites.Narrow:
		return publishesShape(whole.only(meta.Passes)), true
	case role == sites.TakeItem && len(args) == 2:
		return takeItem(l, whole, args[1].Shape), true
	case role == sites.TakeHead:
		return publishesShape(whole.take(value.KindCons, nil, l)), true
	case role == sites.TakeTail:
		return publishesShape(whole.only(value.KindCons).join(ofKinds(value.KindNil), l)), true
	case role == sites.TakeSome:
		return publishesShape(whole.take(value.KindSome, nil, l)), true
	case role == sites.TakeField && len(args) == 2:
		return matchField(l, whole, args[1].Shape), true
	}
	return Expr{}, false
}

// matchTuple keeps the tuples of one size. A tuple too wide or deep to follow
// keeps an open shape, and so may fail to match again.
func matchTuple(tuples, size *Shape) Expr {
	n, known := size.Constant().(value.Int)
	if tuples == nil || !known || tuples.open != 0 {
		return publishesShape(tuples).orSilent()
	}
	otherSize := func(p part) bool { return value.Int(p.key.size) != n }
	if !slices.ContainsFunc(tuples.parts, otherSize) {
		return publishesShape(tuples)
	}
	matching := *tuples
	if matching.parts = slices.DeleteFunc(slices.Clone(tuples.parts), otherSize); len(matching.parts) == 0 {
		return silent()
	}
	return publishesShape(&matching).orSilent()
}

func takeItem(l loser, tuple, index *Shape) Expr {
	i, known := index.Constant().(value.Int)
	item := tuple.take(value.KindTuple, func(key partKey) bool { return !known || value.Int(key.index) == i }, l)
	tooShort := func(p part) bool { return value.Int(p.key.size) <= i }
	switch {
	case item == nil:
		return fails()
	case !known || tuple.Kinds != value.KindTuple || tuple.open != 0 || slices.ContainsFunc(tuple.parts, tooShort):
		return publishesShape(item).orFails()
	}
	return publishesShape(item)
}

func matchField(l loser, record, name *Shape) Expr {
	label, known := name.Constant().(value.String)
	field := publishesShape(record.take(value.KindRecord, func(key partKey) bool { return !known || key.label == string(label) }, l))
	if !known || record.Kinds != value.KindRecord || record.mayLack(partKey{of: value.KindRecord, label: string(label)}) {
		return field.orSilent()
	}
	return field
}
