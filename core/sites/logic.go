package sites

import (
	"slices"

	"github.com/orcx/orcx/core/value"
)

func logicSites() []*Site {
	equality := takes(anyKind, anyKind).gives(boolean)
	connective := takes(boolean, boolean).gives(boolean)
	return []*Site{
		define("=", predicate(value.Equal), equality).as(Inspect),
		define("/=", predicate(func(a, b value.Value) bool { return !value.Equal(a, b) }), equality).as(Inspect),
		comparison("<:", value.Less),
		comparison("<=", value.Less, value.Same),
		comparison(":>", value.Greater),
		comparison(">=", value.Greater, value.Same),
		define("~", func(c call) Reply { return publish(!c.args[0].(value.Bool)) }, takes(boolean).gives(boolean)).as(Inspect),
		define("&&", predicate(func(a, b value.Value) bool { return isTrue(a) && isTrue(b) }), connective).as(Inspect),
		define("||", predicate(func(a, b value.Value) bool { return isTrue(a) || isTrue(b) }), connective).as(Inspect),
		condition("Ift", value.KindTrue),
		condition("Iff", value.KindFalse),
		define("IntegerTimeOrder", timeOrder, takes(integer, integer).gives(integer)).as(Inspect),
		define("Sequentialize__", func(call) Reply { return signal() }, takes().gives(signalKind)),
	}
}

func isTrue(v value.Value) bool { return v.Kind() == value.KindTrue }

func predicate(holds func(a, b value.Value) bool) func(call) Reply {
	return func(c call) Reply { return publish(value.Bool(holds(c.args[0], c.args[1]))) }
}

func comparison(name string, accepted ...value.Order) *Site {
	holds := func(a, b value.Value) bool { return slices.Contains(accepted, value.Compare(a, b)) }
	return define(name, predicate(holds),
		takes(number, number).gives(boolean),
		takes(text, text).gives(boolean),
		takes(boolean, boolean).gives(boolean),
	).as(Inspect)
}

func condition(name string, passes value.Kind) *Site {
	run := func(c call) Reply { return publishIf(c.args[0].Kind() == passes, value.Signal{}) }
	return define(name, run, takes(boolean).gives(signalKind)).passing(passes).as(Inspect)
}

func timeOrder(c call) Reply { return publish(value.Int(value.Compare(c.args[0], c.args[1]))) }
