package sites

import (
	"fmt"
	"time"

	"github.com/orcx/orcx/core/value"
)

// Outcome is how a call ends, or why it has not.
type Outcome uint8

// The outcomes.
const (
	Published   Outcome = iota // published Value, and halted
	Silent                     // halted without publishing
	Failed                     // reported Message as an error, and halted
	Blocked                    // waits; its Waiter gets the real reply later
	Unsupported                // needs a JVM or is past a limit, as Message says: the run cannot go on
	TooCostly                  // only from Fold: left for run time
)

// Reply is a site's answer to a call.
type Reply struct {
	Outcome Outcome
	Value   value.Value
	Message string
}

// Host is the world as one call sees it.
type Host interface {
	// Print writes to the console.
	Print(text string)
	// Now is the time since the program began.
	Now() time.Duration
	// Random chooses a number below n, which is not 0.
	Random(n uint64) uint64
	// Sleep arranges for the call to publish signal after a positive delay.
	Sleep(delay time.Duration) Reply
	// Vtime answers with the time of the innermost virtual clock.
	Vtime() Reply
	// Vawait waits for a time on the innermost virtual clock.
	Vawait(time value.Value) Reply
	// Suspend gives the means to answer the call later. The site then replies Blocked.
	Suspend() Waiter
}

// Waiter is a blocked call.
type Waiter interface {
	// Alive is false once the call has been killed, which withdraws it.
	Alive() bool
	// Resume ends a live call, once. It must not call a site before it returns.
	Resume(Reply)
}

func publish(v value.Value) Reply { return Reply{Outcome: Published, Value: v} }

func signal() Reply { return publish(value.Signal{}) }

func silent() Reply { return Reply{Outcome: Silent} }

func fail(format string, args ...any) Reply {
	return Reply{Outcome: Failed, Message: fmt.Sprintf(format, args...)}
}

func overLimit(what string, limit int, unit string) Reply {
	return Reply{Outcome: Unsupported, Message: fmt.Sprintf("%s is over the limit of %d %s", what, limit, unit)}
}

// publishIf is silent unless the condition holds.
func publishIf(condition bool, v value.Value) Reply {
	if !condition {
		return silent()
	}
	return publish(v)
}

func publishOrFail(v value.Value, err error) Reply {
	if err != nil {
		return fail("%v", err)
	}
	return publish(v)
}
