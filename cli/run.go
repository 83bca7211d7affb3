package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run FILE", Short: "Run a program on a virtual clock", Args: cobra.ExactArgs(1)}
	pipeline := addPipelineFlags(cmd)
	optimized := cmd.Flags().Bool("opt", false, "optimize it first")
	seed := cmd.Flags().Uint64("seed", 0, "pick another schedule, and other random numbers")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		pipeline.idle = !*optimized
		history, err := pipeline.optimize(args[0])
		if err != nil {
			return err
		}
		result := stream(cmd.Context(), out, history.Last().Program, *seed)
		if result.End == interp.Cancelled {
			return &failure{status: statusInterrupted}
		}
		for _, wait := range result.Blocked {
			fmt.Fprintln(os.Stderr, source.Escape(fmt.Sprintf("%s: the run ended with %s still waiting on %s",
				wait.Span.Position(), explore.Counted(wait.Count, "call"), wait.What)))
		}
		return result.Err
	})
	return cmd
}

// flushInterval is the longest that output waits in the buffer.
const flushInterval = 20 * time.Millisecond

// stream runs a program until it ends, is interrupted, or can no longer write.
func stream(ctx context.Context, out *printer, p *ir.Program, seed uint64) interp.Result {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	var writing sync.Mutex
	var flusher sync.WaitGroup
	defer flusher.Wait()
	defer stop()
	// One long call of a site does not look up, so a second ctrl+c has its usual meaning.
	context.AfterFunc(ctx, stop)
	flusher.Go(func() {
		for ended := false; !ended; {
			select {
			case <-ctx.Done():
				ended = true
			case <-time.After(flushInterval):
			}
			writing.Lock()
			if out.Flush() != nil {
				stop()
			}
			writing.Unlock()
		}
	})
	return interp.Run(ctx, p, interp.Options{Seed: seed, MemoryLimit: memoryLimit(), Emit: func(e interp.Event) {
		writing.Lock()
		defer writing.Unlock()
		out.verbatim(e.Output())
	}})
}
