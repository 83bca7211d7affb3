package sites

import (
	"fmt"
	"math"
	"time"

	"github.com/orcx/orcx/core/value"
)

// worldSites use the console, the clocks and chance.
func worldSites() []*Site {
	console, chance := Behaviour{Effects: Console}, Behaviour{Effects: Random}
	return []*Site{
		define("Print", printing(""), takes(anyKind).gives(signalKind)).may(console).as(Inspect),
		define("Println", printing("\n"), takes(anyKind).gives(signalKind)).may(console).as(Inspect),
		define("Error", func(c call) Reply { return fail("%s", c.text(0)) }, takes(text).gives(never)).
			may(Behaviour{Fallible: true, Effects: Console}).as(Inspect),

		define("Rwait", wait, takes(number).gives(signalKind)).
			may(Behaviour{Partial: true, Blocks: true}).refined(waitBehaviour).as(Inspect),
		define("Rtime", func(c call) Reply { return publish(value.Int(c.host.Now().Milliseconds())) }, takes().gives(integer)).
			may(Behaviour{Effects: Clock}),
		define("Vtime", func(c call) Reply { return c.host.Vtime() }, takes().gives(anyKind)).
			may(Behaviour{Partial: true, Effects: Clock}),
		// Vawait moves a clock that others read, and calls the clock's order, which may do anything.
		define("Vawait", func(c call) Reply { return c.host.Vawait(c.args[0]) }, takes(anyKind).gives(boolean)).
			may(Behaviour{Fallible: true, Partial: true, Blocks: true, Effects: Clock | Write}),

		define("Random", random, takes().gives(integer), takes(integer).gives(integer)).
			may(Behaviour{Fallible: true, Effects: Random}).refined(randomBehaviour).as(Inspect),
		define("URandom", uniform, takes().gives(value.KindDouble)).may(chance),
		define("UUID", uuid, takes().gives(text)).may(chance),
	}
}

func printing(ending string) func(call) Reply {
	return func(c call) Reply {
		c.host.Print(value.Show(c.args[0]) + ending)
		return signal()
	}
}

// longestWait is where longer delays are cut off, so that the clock does not overflow.
const longestWait = 10 * 365 * 24 * time.Hour

func wait(c call) Reply {
	switch value.Sign(c.args[0]) {
	case -1:
		return silent()
	case 0:
		return signal()
	}
	nanoseconds := math.Round(value.Float(c.args[0]) * float64(time.Millisecond))
	return c.host.Sleep(time.Duration(max(1, min(nanoseconds, float64(longestWait)))))
}

func waitBehaviour(known []value.Value) Behaviour {
	delay := known[0]
	return Behaviour{
		Partial: delay == nil || value.Sign(delay) < 0,
		Blocks:  delay == nil || value.Sign(delay) > 0,
	}
}

func random(c call) Reply {
	if len(c.args) == 0 {
		return publish(value.Int(int32(c.host.Random(1 << 32))))
	}
	if !within(c.args[0], 1, math.MaxInt64) {
		return fail("Random needs a positive bound of at most 63 bits, not %s", brief(c.args[0]))
	}
	return publish(value.Int(c.host.Random(uint64(c.int(0)))))
}

func randomBehaviour(known []value.Value) Behaviour {
	b := failsUnlessLastWithin(1, math.MaxInt64)(known)
	b.Effects = Random
	return b
}

func uniform(c call) Reply {
	const steps = 1 << 53
	return publish(value.Double(float64(c.host.Random(steps)) / steps))
}

// uuid is of version 4, variant 1.
func uuid(c call) Reply {
	bits := func(count int) uint64 { return c.host.Random(1 << count) }
	return publishText(fmt.Sprintf("%08x-%04x-4%03x-%04x-%012x", bits(32), bits(16), bits(12), 0x8000|bits(14), bits(48)))
}
