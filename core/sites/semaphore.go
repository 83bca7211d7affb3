package sites

import (
	"slices"

	"github.com/orcx/orcx/core/value"
)

type semaphore struct {
	permits             int
	acquirers, snoopers queue
}

func (*semaphore) Kind() value.Kind { return value.KindSemaphore }

func semaphoreSites() []*Site {
	act := takes().gives(signalKind)
	return slices.Concat(
		[]*Site{
			define("Semaphore", newSemaphore, takes(integer).gives(value.KindSemaphore)).
				may(Behaviour{Fallible: true}).refined(failsUnlessLastWithin(0, maxCount)).allocating().as(Inspect),
		},
		methodsOf(value.KindSemaphore,
			define("acquire", method((*semaphore).acquire), act).may(changes().orBlocks()),
			define("acquireD", method((*semaphore).acquireNow), act).may(changes().orSilent()),
			define("release", method((*semaphore).release), act).may(changes()),
			define("snoop", method((*semaphore).snoop), act).may(observes().orBlocks()),
			define("snoopD", method((*semaphore).snoopNow), act).may(observes().orSilent()),
		),
	)
}

func newSemaphore(c call) Reply {
	return counted(c, func(n int) value.Value { return &semaphore{permits: n} })
}

func (s *semaphore) acquire(c call) Reply {
	if s.permits > 0 {
		return s.acquireNow(c)
	}
	s.snoopers.resumeAll(signal())
	return s.acquirers.block(c)
}

func (s *semaphore) acquireNow(call) Reply {
	if s.permits == 0 {
		return silent()
	}
	s.permits--
	return signal()
}

func (s *semaphore) release(call) Reply {
	if s.acquirers.occupied() {
		s.acquirers.resumeFirst(signal())
	} else {
		s.permits++
	}
	return signal()
}

func (s *semaphore) snoop(c call) Reply {
	if s.acquirers.occupied() {
		return signal()
	}
	return s.snoopers.block(c)
}

func (s *semaphore) snoopNow(call) Reply { return publishIf(s.acquirers.occupied(), value.Signal{}) }
