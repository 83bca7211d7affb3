package sites

import (
	"math"
	"slices"

	"github.com/orcx/orcx/core/value"
)

func arithmeticSites() []*Site {
	binary := []Signature{takes(integer, integer).gives(integer), takes(number, number).gives(number)}
	unary := []Signature{takes(integer).gives(integer), takes(number).gives(number)}
	sums := slices.Concat(binary, []Signature{
		takes(text, anyKind).gives(text),
		takes(anyKind, text).gives(text),
		takes(value.KindRecord, value.KindRecord).gives(value.KindRecord),
	})
	fallible := Behaviour{Fallible: true}

	power := define("**", partial(value.Power), binary...).may(fallible).refined(failsUnlessSafeExponent).as(Inspect)
	power.costly = func(args []value.Value) bool { return value.PowerBits(args[0], args[1]) > 4*maxFoldSize }

	return []*Site{
		define("+", add, sums...),
		define("-", subtract, binary...).as(Inspect),
		define("*", multiply, binary...).as(Inspect),
		define("/", partial(value.Divide), binary...).may(fallible).refined(failsUnlessDivisorKnown).as(Inspect),
		define("%", partial(value.Remainder), binary...).may(fallible).refined(failsUnlessDivisorKnown).as(Inspect),
		power,
		define("0-", negate, unary...).as(Inspect),
		define("Abs", magnitude, unary...).as(Inspect),
		define("Floor", rounding(value.Floor), takes(number).gives(integer)).may(fallible).as(Inspect),
		define("Ceil", rounding(value.Ceil), takes(number).gives(integer)).may(fallible).as(Inspect),
		define("Log", onDouble(math.Log), takes(number).gives(value.KindDouble)).as(Inspect),
		define("Exp", onDouble(math.Exp), takes(number).gives(value.KindDouble)).as(Inspect),
	}
}

func failsUnlessDivisorKnown(known []value.Value) Behaviour {
	return Behaviour{Fallible: known[1] == nil || value.Sign(known[1]) == 0}
}

func failsUnlessSafeExponent(known []value.Value) Behaviour {
	exponent := known[1]
	safe := exponent != nil && (exponent.Kind() != integer || within(exponent, 0, value.SafeExponent))
	return Behaviour{Fallible: !safe}
}

// within reports whether v, which may be nil, is an integer from low to high.
func within(v value.Value, low, high int64) bool {
	n, ok := v.(value.Int)
	return ok && low <= int64(n) && int64(n) <= high
}

func partial(operation func(a, b value.Value) (value.Value, error)) func(call) Reply {
	return func(c call) Reply { return publishOrFail(operation(c.args[0], c.args[1])) }
}

func rounding(round func(value.Value) (value.Value, error)) func(call) Reply {
	return func(c call) Reply { return publishOrFail(round(c.args[0])) }
}

func onDouble(function func(float64) float64) func(call) Reply {
	return func(c call) Reply { return publish(value.Double(function(value.Float(c.args[0])))) }
}

func add(c call) Reply {
	a, b := c.args[0], c.args[1]
	switch kinds := a.Kind() | b.Kind(); {
	case kinds&text != 0:
		return concatenate(a, b)
	case kinds == value.KindRecord:
		return publish(value.NewRecord(slices.Concat(a.(*value.Record).Fields, b.(*value.Record).Fields)...))
	}
	return publish(value.Add(a, b))
}

// Strings and integers can double in size at each call, and so fill memory
// before anything else notices. Past these limits the run stops.
const (
	maxStringLength = value.MaxText
	maxFactorDigits = 1 << 22
)

func concatenate(a, b value.Value) Reply {
	if !value.Fits(a, maxStringLength) || !value.Fits(b, maxStringLength) {
		return overLimit("a string", maxStringLength, "characters")
	}
	return publishText(value.Show(a) + value.Show(b))
}

func multiply(c call) Reply {
	if !value.Fits(c.args[0], maxFactorDigits) || !value.Fits(c.args[1], maxFactorDigits) {
		return overLimit("a factor", maxFactorDigits, "digits")
	}
	return publish(value.Multiply(c.args[0], c.args[1]))
}

func subtract(c call) Reply { return publish(value.Subtract(c.args[0], c.args[1])) }

func negate(c call) Reply { return publish(value.Negate(c.args[0])) }

func magnitude(c call) Reply {
	if value.Sign(c.args[0]) < 0 {
		return negate(c)
	}
	return publish(c.args[0])
}
