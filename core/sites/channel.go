package sites

import (
	"math"
	"slices"

	"github.com/orcx/orcx/core/value"
)

// channel is a Channel or a BoundedChannel. Readers wait only while it has
// nothing to give, and writers only while it is full.
type channel struct {
	kind                      value.Kind
	bound                     int
	items                     []value.Value
	closed                    bool
	readers, writers, closers queue
}

func (ch *channel) Kind() value.Kind { return ch.kind }

func channelSites() []*Site {
	const unbounded, bounded = value.KindChannel, value.KindBoundedChannel
	put, get, act := takes(anyKind).gives(signalKind), takes().gives(anyKind), takes().gives(signalKind)
	return slices.Concat(
		[]*Site{
			define("Channel", newChannel, takes().gives(unbounded)).allocating(),
			define("BoundedChannel", newBoundedChannel, takes(integer).gives(bounded)).
				may(Behaviour{Fallible: true}).refined(failsUnlessLastWithin(0, maxCount)).allocating().as(Inspect),
		},
		methodsOf(unbounded|bounded,
			define("get", method((*channel).get), get).may(changes().orSilent().orBlocks()),
			define("getD", method((*channel).getNow), get).may(changes().orSilent()),
			define("getAll", method((*channel).getAll), takes().gives(list)).may(changes()),
			define("close", method((*channel).close), act).may(changes().orBlocks()),
			define("closeD", method((*channel).closeNow), act).may(changes()),
			define("isClosed", method((*channel).isClosed), takes().gives(boolean)).may(observes()),
		),
		methodsOf(unbounded, define("put", method((*channel).put), put).may(changes().orSilent())),
		methodsOf(bounded,
			define("put", method((*channel).put), put).may(changes().orSilent().orBlocks()),
			define("putD", method((*channel).putNow), put).may(changes().orSilent()),
			define("getOpen", method((*channel).freeSlots), takes().gives(integer)).may(observes()),
			define("getBound", method((*channel).slots), takes().gives(integer)),
		),
	)
}

func newChannel(call) Reply { return publish(&channel{kind: value.KindChannel, bound: math.MaxInt}) }

func newBoundedChannel(c call) Reply {
	return counted(c, func(n int) value.Value { return &channel{kind: value.KindBoundedChannel, bound: n} })
}

func (ch *channel) put(c call) Reply {
	if reply := ch.putNow(c); reply.Outcome == Published || ch.closed {
		return reply
	}
	return ch.writers.blockWith(c, c.args[0])
}

func (ch *channel) putNow(c call) Reply {
	switch {
	case ch.closed:
		return silent()
	case ch.readers.occupied():
		ch.readers.resumeFirst(publish(c.args[0]))
	case len(ch.items) < ch.bound:
		ch.items = append(ch.items, c.args[0])
	default:
		return silent()
	}
	return signal()
}

func (ch *channel) get(c call) Reply {
	if ch.empty() && !ch.closed {
		return ch.readers.block(c)
	}
	return ch.getNow(c)
}

func (ch *channel) getNow(call) Reply {
	if ch.empty() {
		return silent()
	}
	return publish(ch.take())
}

func (ch *channel) getAll(call) Reply {
	var all []value.Value
	for !ch.empty() {
		all = append(all, ch.take())
	}
	return publish(value.NewList(all...))
}

func (ch *channel) empty() bool { return len(ch.items) == 0 && !ch.writers.occupied() }

// take removes the first item of a channel that is not empty.
func (ch *channel) take() value.Value {
	if ch.writers.occupied() {
		ch.items = append(ch.items, ch.writers.resumeFirst(signal()))
	}
	first := shift(&ch.items)
	if len(ch.items) == 0 {
		ch.closers.resumeAll(signal())
	}
	return first
}

func (ch *channel) close(c call) Reply {
	if reply := ch.closeNow(c); len(ch.items) == 0 {
		return reply
	}
	return ch.closers.block(c)
}

func (ch *channel) closeNow(call) Reply {
	ch.closed = true
	ch.readers.resumeAll(silent())
	return signal()
}

func (ch *channel) isClosed(call) Reply { return publish(value.Bool(ch.closed)) }

func (ch *channel) freeSlots(call) Reply { return publish(value.Int(ch.bound - len(ch.items))) }

func (ch *channel) slots(call) Reply { return publish(value.Int(ch.bound)) }
