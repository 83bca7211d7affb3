package sites

import (
	"slices"

	"github.com/orcx/orcx/core/value"
)

// maxArrayLength bounds an array, so that one call cannot take all memory.
const maxArrayLength = 1 << 24

// array is a fixed row of Refs, so only its slots are ever read or written.
type array struct{ slots []reference }

func (*array) Kind() value.Kind { return value.KindArray }

// Get gives the length as a new Ref, so writing to that changes nothing else.
func (a *array) Get(name string) (value.Value, bool) {
	if name != "length" {
		return nil, false
	}
	return &reference{kind: value.KindRef, content: value.Int(len(a.slots))}, true
}

func arraySites() []*Site {
	fallible := Behaviour{Fallible: true}
	return slices.Concat(
		[]*Site{
			define("Array", newArray, takes(integer).gives(value.KindArray), takes(integer, text).gives(value.KindArray)).
				may(fallible).refined(arrayBehaviour).allocating().as(Inspect),
		},
		methodsOf(value.KindArray,
			define("apply", method((*array).slot), takes(integer).gives(value.KindRef)).may(fallible).as(Inspect),
		),
	)
}

func arrayBehaviour(known []value.Value) Behaviour {
	typeKnown := len(known) == 1 || zeroOf(known[1]) != nil
	return Behaviour{Fallible: !typeKnown || !within(known[0], 0, maxArrayLength)}
}

// zeroOf is what a new array of a JVM primitive type holds; nil for any other name.
func zeroOf(typeName value.Value) value.Value {
	name, _ := typeName.(value.String)
	switch name {
	case "byte", "short", "int", "long":
		return value.Int(0)
	case "float", "double":
		return value.Double(0)
	case "boolean":
		return value.Bool(false)
	case "char":
		return value.String("\x00")
	}
	return nil
}

func newArray(c call) Reply {
	if !within(c.args[0], 0, maxArrayLength) {
		return fail("an array's length is from 0 to the limit of %d, not %s", maxArrayLength, brief(c.args[0]))
	}
	var initial value.Value = value.Null{}
	if len(c.args) > 1 {
		if initial = zeroOf(c.args[1]); initial == nil {
			return fail("%s is not a primitive type", brief(c.args[1]))
		}
	}
	return publish(&array{slots: slices.Repeat([]reference{{kind: value.KindRef, content: initial}}, c.int(0))})
}

func (a *array) slot(c call) Reply {
	if !within(c.args[0], 0, int64(len(a.slots))-1) {
		return fail("an array of length %d has no slot %s", len(a.slots), brief(c.args[0]))
	}
	return publish(&a.slots[c.int(0)])
}
