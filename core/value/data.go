package value

import (
	"iter"
	"slices"
	"strings"
)

// NewList makes a list of the items.
func NewList(items ...Value) *List {
	cells := make([]List, len(items))
	var list *List
	for i, item := range slices.Backward(items) {
		cells[i] = List{Head: item, Tail: list}
		list = &cells[i]
	}
	return list
}

// All yields the elements in order.
func (l *List) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for cell := l; cell != nil && yield(cell.Head); {
			cell = cell.Tail
		}
	}
}

// Record maps names to values. Its fields are sorted by name, and distinct.
type Record struct{ Fields []Field }

// Field is one entry of a Record.
type Field struct {
	Name  string
	Value Value
}

// NewRecord makes a record. Of fields with the same name, the last wins.
func NewRecord(fields ...Field) *Record {
	sorted := slices.Clone(fields)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, func(a, b Field) int { return strings.Compare(a.Name, b.Name) })
	return &Record{Fields: slices.CompactFunc(sorted, func(a, b Field) bool { return a.Name == b.Name })}
}

// Get finds a field by its name.
func (r *Record) Get(name string) (Value, bool) {
	at, found := slices.BinarySearchFunc(r.Fields, name, func(f Field, name string) int { return strings.Compare(f.Name, name) })
	if !found {
		return nil, false
	}
	return r.Fields[at].Value, true
}

// Some is an option that holds a value.
type Some struct{ Value Value }

// None is the option that holds nothing.
type None struct{}

// Constructor makes the values of one case of a datatype. Each run of a type
// declaration makes new ones, so they compare by pointer.
type Constructor struct {
	Name  string
	Arity int
}

// Data is a value of a datatype.
type Data struct {
	Constructor *Constructor
	Items       []Value
}

// Kind implements Value.
func (*Record) Kind() Kind { return KindRecord }

// Kind implements Value.
func (*Some) Kind() Kind { return KindSome }

// Kind implements Value.
func (None) Kind() Kind { return KindNone }

// Kind implements Value.
func (*Constructor) Kind() Kind { return KindConstructor }

// Kind implements Value.
func (*Data) Kind() Kind { return KindData }

// Parts yields the values directly inside an immutable structure.
func Parts(v Value) iter.Seq[Value] {
	switch v := v.(type) {
	case *Tuple:
		return slices.Values(v.Items)
	case *Data:
		return slices.Values(v.Items)
	case *List:
		return v.All()
	case *Some:
		return slices.Values([]Value{v.Value})
	case *Record:
		return func(yield func(Value) bool) {
			for _, field := range v.Fields {
				if !yield(field.Value) {
					return
				}
			}
		}
	}
	return func(func(Value) bool) {}
}

// Fits reports whether v has at most limit parts, characters and digits in all.
// It takes time in proportion to limit, however large v is.
func Fits(v Value, limit int) bool { return spend(v, limit) >= 0 }

// spend takes the size of v from budget, and gives up once that is negative.
func spend(v Value, budget int) int {
	const bitsPerDigit = 3
	switch v := v.(type) {
	case Int, Bool:
		return budget - 1
	case String:
		return budget - 1 - len(v)
	case *Big:
		return budget - v.int.BitLen()/bitsPerDigit
	case *Decimal:
		return budget - 1 - v.dec.Coeff.BitLen()/bitsPerDigit - int(max(v.dec.Exponent, -v.dec.Exponent))
	}
	return spendOnParts(v, budget)
}

// spendOnParts is apart from spend so that sizing a number allocates nothing.
func spendOnParts(v Value, budget int) int {
	budget--
	for part := range Parts(v) {
		if budget < 0 {
			break
		}
		budget = spend(part, budget)
	}
	return budget
}
