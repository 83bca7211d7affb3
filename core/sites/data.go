package sites

import (
	"math"
	"slices"

	"github.com/orcx/orcx/core/value"
)

// dataSites are the public sites and methods for immutable data.
func dataSites() []*Site {
	packed := []Signature{
		takes().gives(signalKind),
		takes(anyKind).gives(anyKind),
		{Params: takes(anyKind, anyKind), Rest: anyKind, Result: value.KindTuple},
	}
	return slices.Concat(
		[]*Site{
			define("Let", func(c call) Reply { return publish(pack(c.args)) }, packed...),
			define(":", cons, takes(anyKind, list).gives(value.KindCons)).as(MakeCons),
			define("Some", some, takes(anyKind).gives(value.KindSome)).as(MakeSome),
			define("None", func(call) Reply { return publish(value.None{}) }, takes().gives(value.KindNone)),
		},
		methodsOf(list, define("size", size, takes().gives(integer))),
		methodsOf(value.KindConstructor,
			define("apply", construct, Signature{Rest: anyKind, Result: value.KindData}).may(Behaviour{Fallible: true}),
			define("unapply", deconstruct, takes(anyKind).gives(anyKind)).may(Behaviour{Partial: true}),
		),
	)
}

// structureSites build what the syntax of tuples, lists, records and types stands for.
func structureSites() []*Site {
	return []*Site{
		define("Tuple", func(c call) Reply { return publish(pack(c.args)) },
			Signature{Params: takes(anyKind, anyKind), Rest: anyKind, Result: value.KindTuple},
		).as(MakeTuple),
		define("List", func(c call) Reply { return publish(value.NewList(c.args...)) },
			takes().gives(value.KindNil),
			Signature{Params: takes(anyKind), Rest: anyKind, Result: value.KindCons},
		).as(MakeList),
		define("Record", record, Signature{Rest: anyKind, Result: value.KindRecord}).
			may(Behaviour{Fallible: true}).
			refined(func(known []value.Value) Behaviour { return Behaviour{Fallible: !labelled(known)} }).
			as(MakeRecord),
		define("Constructor", constructor, takes(text, integer).gives(value.KindConstructor)).
			may(Behaviour{Fallible: true}).refined(failsUnlessLastWithin(0, math.MaxInt32)).
			allocating().as(MakeConstructor),
	}
}

// failsUnlessLastWithin refines a site that fails only if its last argument is out of range.
func failsUnlessLastWithin(low, high int64) func([]value.Value) Behaviour {
	return func(known []value.Value) Behaviour {
		return Behaviour{Fallible: len(known) > 0 && !within(known[len(known)-1], low, high)}
	}
}

// pack makes one value of any number: signal, the value, or a tuple.
func pack(values []value.Value) value.Value {
	switch len(values) {
	case 0:
		return value.Signal{}
	case 1:
		return values[0]
	}
	return &value.Tuple{Items: slices.Clone(values)}
}

func cons(c call) Reply { return publish(&value.List{Head: c.args[0], Tail: c.args[1].(*value.List)}) }

func some(c call) Reply { return publish(&value.Some{Value: c.args[0]}) }

func size(c call) Reply {
	var length value.Int
	for range c.self.(*value.List).All() {
		length++
	}
	return publish(length)
}

// labelled reports whether the arguments are pairs that each start with a string.
func labelled(args []value.Value) bool {
	for pair := range slices.Chunk(args, 2) {
		if _, named := pair[0].(value.String); !named || len(pair) != 2 {
			return false
		}
	}
	return true
}

func record(c call) Reply {
	if !labelled(c.args) {
		return fail("Record takes a name and a value for each field")
	}
	fields := make([]value.Field, 0, len(c.args)/2)
	for pair := range slices.Chunk(c.args, 2) {
		fields = append(fields, value.Field{Name: string(pair[0].(value.String)), Value: pair[1]})
	}
	return publish(value.NewRecord(fields...))
}

func constructor(c call) Reply {
	if !within(c.args[1], 0, math.MaxInt32) {
		return fail("a constructor cannot have %s fields", brief(c.args[1]))
	}
	return publish(&value.Constructor{Name: c.text(0), Arity: c.int(1)})
}

func construct(c call) Reply {
	made := c.self.(*value.Constructor)
	if len(c.args) != made.Arity {
		return fail("the number of arguments of %s is %d, not %d", made.Name, made.Arity, len(c.args))
	}
	return publish(&value.Data{Constructor: made, Items: slices.Clone(c.args)})
}

func deconstruct(c call) Reply {
	if data, ok := c.args[0].(*value.Data); ok && data.Constructor == c.self {
		return publish(pack(data.Items))
	}
	return silent()
}
