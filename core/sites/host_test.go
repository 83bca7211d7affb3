package sites

import (
	"math/rand/v2"
	"time"

	"github.com/orcx/orcx/core/value"
)

// recorder is a Host that notes what a call asked of it.
type recorder struct {
	used    Effects
	waiters []*pending
	chance  *rand.Rand
}

type pending struct {
	killed  bool
	replies []Reply
}

func (p *pending) Alive() bool { return !p.killed }

func (p *pending) Resume(r Reply) { p.replies = append(p.replies, r) }

func (h *recorder) Print(string) { h.used |= Console }

func (h *recorder) Now() time.Duration {
	h.used |= Clock
	return 0
}

func (h *recorder) Random(n uint64) uint64 {
	h.used |= Random
	return h.chance.Uint64N(n)
}

func (h *recorder) Sleep(time.Duration) Reply {
	h.Suspend().Resume(signal())
	return Reply{Outcome: Blocked}
}

func (h *recorder) Vtime() Reply {
	h.used |= Clock
	return silent()
}

func (h *recorder) Vawait(value.Value) Reply {
	h.used |= Clock
	h.Suspend().Resume(publish(value.Bool(true)))
	return Reply{Outcome: Blocked}
}

func (h *recorder) Suspend() Waiter {
	h.waiters = append(h.waiters, new(pending))
	return h.waiters[len(h.waiters)-1]
}
