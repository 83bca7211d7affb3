package sites

import (
	"github.com/orcx/orcx/core/value"
)

// matchingSites test and take apart values for patterns.
func matchingSites() []*Site {
	const tuple, cell, option = value.KindTuple, value.KindCons, value.KindOption
	return []*Site{
		define("MatchTuple", matchTuple, takes(anyKind, integer).gives(tuple)).passing(tuple).as(Narrow),
		narrowing("MatchCons", anyKind, cell),
		narrowing("MatchNil", anyKind, value.KindNil),
		narrowing("MatchRecord", anyKind, value.KindRecord),
		narrowing("MatchNone", option, value.KindNone),
		define("MatchSome", matchSome, takes(option).gives(anyKind)).passing(value.KindSome).as(TakeSome),
		define("MatchField", matchField, takes(anyKind, text).gives(anyKind)).may(Behaviour{Partial: true}).as(TakeField),
		define("UnapplyNone", unapplyNone, takes(option).gives(signalKind)).passing(value.KindNone).as(Inspect),
		define("Head", func(c call) Reply { return publish(c.args[0].(*value.List).Head) }, takes(cell).gives(anyKind)).as(TakeHead),
		define("Tail", func(c call) Reply { return publish(c.args[0].(*value.List).Tail) }, takes(cell).gives(list)).as(TakeTail),
		// The role tells the analyses that an index may be out of range.
		define("Item", func(c call) Reply { return item(c.args[0].(*value.Tuple), c.args[1]) }, takes(tuple, integer).gives(anyKind)).as(TakeItem),
	}
}

// Get gives the members by which Some and None serve as patterns.
func (s *Site) Get(name string) (value.Value, bool) {
	switch s.Name + "." + name {
	case "Some.apply", "None.apply":
		return s, true
	case "Some.unapply":
		return Lookup("MatchSome"), true
	case "None.unapply":
		return Lookup("UnapplyNone"), true
	}
	return nil, false
}

// narrowing publishes its argument if that is of a kind that passes.
func narrowing(name string, accepted, passes value.Kind) *Site {
	run := func(c call) Reply { return publishIf(c.args[0].Kind() == passes, c.args[0]) }
	return define(name, run, takes(accepted).gives(passes)).passing(passes).as(Narrow)
}

func matchTuple(c call) Reply {
	tuple, ok := c.args[0].(*value.Tuple)
	size, _ := c.args[1].(value.Int)
	return publishIf(ok && value.Int(len(tuple.Items)) == size, tuple)
}

func matchSome(c call) Reply {
	if option, ok := c.args[0].(*value.Some); ok {
		return publish(option.Value)
	}
	return silent()
}

func unapplyNone(c call) Reply { return publishIf(c.args[0].Kind() == value.KindNone, value.Signal{}) }

func matchField(c call) Reply {
	record, ok := c.args[0].(*value.Record)
	if !ok {
		return silent()
	}
	field, found := record.Get(c.text(1))
	return publishIf(found, field)
}

func item(tuple *value.Tuple, index value.Value) Reply {
	if !within(index, 0, int64(len(tuple.Items))-1) {
		return fail("a tuple of %d has no item %s", len(tuple.Items), brief(index))
	}
	return publish(tuple.Items[index.(value.Int)])
}
