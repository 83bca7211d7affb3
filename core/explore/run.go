package explore

import (
	"context"

	"github.com/orcx/orcx/core/interp"
)

// The bounds on a run that a screen asks for.
const (
	RecordingBudget = 20_000_000
	MaxRecorded     = 2000
)

// Recording is a run, with its events.
type Recording struct {
	interp.Result
	// Events has the first MaxRecorded.
	Events []interp.Event
}

// Record runs the state's program within a budget.
func (s *State) Record(ctx context.Context, seed uint64) Recording {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var r Recording
	r.Result = interp.Run(ctx, s.Program, interp.Options{Seed: seed, Budget: RecordingBudget, Effects: true, Emit: func(e interp.Event) {
		if len(r.Events) == MaxRecorded {
			stop()
			return
		}
		r.Events = append(r.Events, e)
	}})
	return r
}
