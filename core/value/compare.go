package value

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// Order is how one value stands to another.
type Order int8

// The orders. NaN is Unordered with every number.
const (
	Less Order = iota - 1
	Same
	Greater
	Unordered
)

// Compare orders two numbers, two strings or two booleans. Any other pair is Unordered.
func Compare(a, b Value) Order {
	if x, y, ok := bothInts(a, b); ok {
		return Order(cmp.Compare(x, y))
	}
	switch kinds := a.Kind() | b.Kind(); {
	case kinds == KindInt:
		return Order(bigOf(a).Cmp(bigOf(b)))
	case kinds.Within(KindNumber):
		return compareFractions(a, b)
	case kinds == KindString:
		return compareStrings(string(a.(String)), string(b.(String)))
	case kinds.Within(KindBool):
		// KindTrue is the lower bit.
		return Order(cmp.Compare(b.Kind(), a.Kind()))
	}
	return Unordered
}

func compareFractions(a, b Value) Order {
	if (a.Kind()|b.Kind())&KindDecimal != 0 && isFinite(a) && isFinite(b) {
		return Order(decimalOf(a).Cmp(decimalOf(b)))
	}
	x, y := comparableFloat(a), comparableFloat(b)
	if math.IsNaN(x) || math.IsNaN(y) {
		return Unordered
	}
	return Order(cmp.Compare(x, y))
}

// comparableFloat keeps a huge finite number short of infinity.
func comparableFloat(number Value) float64 {
	if f, ok := number.(Double); ok {
		return float64(f)
	}
	return max(-math.MaxFloat64, min(Float(number), math.MaxFloat64))
}

// compareStrings orders by UTF-16 unit, which is not the order of the bytes.
func compareStrings(a, b string) Order {
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		if x != y {
			var xUnits, yUnits [2]uint16
			return Order(slices.Compare(utf16.AppendRune(xUnits[:0], x), utf16.AppendRune(yUnits[:0], y)))
		}
		a, b = a[xSize:], b[ySize:]
	}
	return Order(cmp.Compare(len(a), len(b)))
}

// Equal is Orc's =: numbers by value, immutable data by structure, the rest by identity.
func Equal(a, b Value) bool {
	if (a.Kind() | b.Kind()).Within(KindNumber) {
		return Compare(a, b) == Same
	}
	return sameStructure(a, b, Equal)
}

// Identical reports whether no program can tell a from b: 1, 1.0 and 1.00 are
// Equal, but not Identical. It is false if just one of them is nil.
func Identical(a, b Value) bool {
	if x, ok := a.(Double); ok {
		y, ok := b.(Double)
		return ok && math.Float64bits(float64(x)) == math.Float64bits(float64(y))
	}
	if a == b {
		return true
	}
	switch x := a.(type) {
	case *Big:
		y, ok := b.(*Big)
		return ok && x.int.Cmp(y.int) == 0
	case *Decimal:
		y, ok := b.(*Decimal)
		return ok && x.dec.CmpTotal(&y.dec) == 0
	}
	return sameStructure(a, b, Identical)
}

func sameStructure(a, b Value, same func(a, b Value) bool) bool {
	switch x := a.(type) {
	case *Tuple:
		y, ok := b.(*Tuple)
		return ok && slices.EqualFunc(x.Items, y.Items, same)
	case *Data:
		y, ok := b.(*Data)
		return ok && x.Constructor == y.Constructor && slices.EqualFunc(x.Items, y.Items, same)
	case *Some:
		y, ok := b.(*Some)
		return ok && same(x.Value, y.Value)
	case *Record:
		y, ok := b.(*Record)
		return ok && slices.EqualFunc(x.Fields, y.Fields, func(f, g Field) bool { return f.Name == g.Name && same(f.Value, g.Value) })
	case *List:
		y, ok := b.(*List)
		for x != nil && y != nil && same(x.Head, y.Head) {
			x, y = x.Tail, y.Tail
		}
		return ok && x == nil && y == nil
	}
	return a == b
}
