package explore

import (
	"context"
	"slices"
	"sync"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
)

// Options chooses a pipeline. The zero value is the default one.
type Options = opt.Options

// Step is a step with its number, from 1.
type Step struct {
	*opt.Step
	Number int
}

// Pass is the steps First to Last, made by one sweep of one rule.
type Pass struct {
	Rule        *opt.Rule
	First, Last int
}

// History is one optimization, which may still be running.
type History struct {
	Input   *Input
	Options Options
	// WhatIfs is empty unless the history gives up soundness.
	WhatIfs []WhatIf

	cancel  context.CancelFunc
	changed chan struct{}
	done    chan struct{}

	mutex       sync.Mutex
	steps       []*opt.Step
	passes      []Pass
	checkpoints []checkpoint
	// unsaved counts the changes since the last checkpoint.
	unsaved int
	recent  []*State
	// settled is kept apart, as questions come back to it.
	settled *State
	err     error

	drafter ir.Drafter

	kernelMutex sync.Mutex
	kernels     map[kernelKey]*Kernel
}

type checkpoint struct {
	step    int
	program *ir.Program
}

// Start begins to optimize, and returns at once. Its error is an *opt.UnknownRuleError.
func Start(ctx context.Context, input *Input, options Options) (*History, error) {
	if _, err := options.Enabled(); err != nil {
		return nil, err
	}
	h := &History{Input: input, Options: options, checkpoints: []checkpoint{{0, input.Program}}}
	h.launch(ctx, input.Program)
	return h, nil
}

// Optimize is Start and then Wait. If a rule fails, it gives the error and the steps before it.
func Optimize(ctx context.Context, input *Input, options Options) (*History, error) {
	h, err := Start(ctx, input, options)
	if err != nil {
		return nil, err
	}
	return h, h.Wait()
}

func (h *History) launch(ctx context.Context, from *ir.Program) {
	ctx, h.cancel = context.WithCancel(ctx)
	h.changed, h.done = make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer h.cancel()
		p, pass := from.Clone(), -1
		err := opt.Run(ctx, p, h.Options, func(step opt.Step) {
			h.record(&step, p, step.Pass != pass)
			pass = step.Pass
		})
		h.mutex.Lock()
		h.err = err
		h.mutex.Unlock()
		close(h.done)
		close(h.changed)
	}()
}

// A checkpoint may cost as much as the program, so one is taken only when the
// patches since the last come to a share of it. Memory then stays linear.
const (
	checkpointShare   = 4
	checkpointChanges = 4096
)

func (h *History) record(step *opt.Step, after *ir.Program, startsPass bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.steps = append(h.steps, step)
	number := len(h.steps)
	if startsPass {
		h.passes = append(h.passes, Pass{step.Rule, number, number})
	}
	h.passes[len(h.passes)-1].Last = number
	if h.unsaved += len(step.Patch); h.unsaved > max(checkpointChanges, after.IDLimit()/checkpointShare) {
		h.checkpoints, h.unsaved = append(h.checkpoints, checkpoint{number, after.Clone()}), 0
	}
	select {
	case h.changed <- struct{}{}:
	default:
	}
}

// Changed wakes one listener when there are new steps. It is closed when the optimizer has ended.
func (h *History) Changed() <-chan struct{} { return h.changed }

// Done is closed when the optimizer has ended.
func (h *History) Done() <-chan struct{} { return h.done }

// Running reports whether more steps may come.
func (h *History) Running() bool {
	select {
	case <-h.done:
		return false
	default:
		return true
	}
}

// Err is why the optimizer ended early, if it has: an *opt.RuleError, a limit
// or cancellation. The steps before it stand.
func (h *History) Err() error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.err
}

// Wait waits for the optimizer to end, and gives Err.
func (h *History) Wait() error {
	<-h.done
	return h.Err()
}

// Close stops the optimizer. The steps so far stay readable.
func (h *History) Close() { h.cancel() }

// made has the steps so far. Steps are only ever appended, so it needs no lock to read.
func (h *History) made() []*opt.Step {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clip(h.steps)
}

// Len is the number of steps so far.
func (h *History) Len() int { return len(h.made()) }

// Step is the step with that number, from 1 to Len.
func (h *History) Step(number int) Step { return Step{h.made()[number-1], number} }

// Passes lists the passes so far.
func (h *History) Passes() []Pass {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.passes)
}

// Size counts the program after a step; step 0 is the input.
func (h *History) Size(step int) ir.Size {
	if step == 0 {
		return h.Input.Program.Size()
	}
	return h.Step(step).Size
}
