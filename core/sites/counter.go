package sites

import (
	"math"
	"slices"

	"github.com/orcx/orcx/core/value"
)

// maxCount bounds the size that a counter, semaphore or channel starts with.
const maxCount = math.MaxInt32

type counter struct {
	count    int
	watchers queue
}

func (*counter) Kind() value.Kind { return value.KindCounter }

func counterSites() []*Site {
	act := takes().gives(signalKind)
	return slices.Concat(
		[]*Site{
			define("Counter", newCounter, takes().gives(value.KindCounter), takes(integer).gives(value.KindCounter)).
				may(Behaviour{Fallible: true}).refined(failsUnlessLastWithin(0, maxCount)).allocating().as(Inspect),
		},
		methodsOf(value.KindCounter,
			define("inc", method((*counter).increment), act).may(changes()),
			define("dec", method((*counter).decrement), act).may(changes().orSilent()),
			define("onZero", method((*counter).onZero), act).may(observes().orBlocks()),
			define("value", method((*counter).current), takes().gives(integer)).may(observes()),
		),
	)
}

// counted makes a mutable value from the count that is the call's argument.
func counted(c call, build func(count int) value.Value) Reply {
	if !within(c.args[0], 0, maxCount) {
		return fail("the count must be from 0 to the limit of %d, not %s", maxCount, brief(c.args[0]))
	}
	return publish(build(c.int(0)))
}

func newCounter(c call) Reply {
	if len(c.args) == 0 {
		return publish(new(counter))
	}
	return counted(c, func(n int) value.Value { return &counter{count: n} })
}

func (k *counter) increment(call) Reply {
	k.count++
	return signal()
}

func (k *counter) decrement(call) Reply {
	if k.count == 0 {
		return silent()
	}
	if k.count--; k.count == 0 {
		k.watchers.resumeAll(signal())
	}
	return signal()
}

func (k *counter) onZero(c call) Reply {
	if k.count == 0 {
		return signal()
	}
	return k.watchers.block(c)
}

func (k *counter) current(call) Reply { return publish(value.Int(k.count)) }
