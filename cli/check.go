package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
)

type checkJSON struct {
	verify.Totals
	// Refutations has the text that a person would be shown for each.
	Refutations [][]string `json:"refutations,omitempty"`
}

// checkReport gathers verdicts, and prints them as they come unless it is for JSON.
type checkReport struct {
	out             *printer
	asJSON, verbose bool
	checkJSON
	refuted error
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check FILE | check OLD NEW", Short: "Check that each step, or a rewrite made by hand, adds no behaviour", Args: cobra.RangeArgs(1, 2),
	}
	pipeline, report := addPipelineFlags(cmd), &checkReport{}
	cmd.Flags().BoolVar(&report.asJSON, "json", false, "print the totals as JSON")
	cmd.Flags().BoolVarP(&report.verbose, "verbose", "v", false, "list every step, and not only those that are refuted")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		report.out, pipeline.idle = out, len(args) == 2
		history, err := pipeline.optimize(args[0])
		if err != nil {
			return err
		}
		if len(args) == 1 {
			for number, verdict := range history.Check(cmd.Context(), 1) {
				step := history.Step(number)
				report.add(stepHeading(step), step.Span, verdict)
			}
		} else if err := report.pair(history.Input, args[1]); err != nil {
			return err
		}
		if !report.asJSON {
			out.line(canvas.Plain(present.Totals(report.Totals)))
		} else if err := encode(out, report.checkJSON); err != nil {
			return err
		}
		return report.refuted
	})
	return cmd
}

func (r *checkReport) pair(old *explore.Input, path string) error {
	now, err := explore.Load(path, os.Stdin)
	if err != nil {
		return err
	}
	verdict, at := explore.CheckRewrite(old, now), source.Span{File: now.File}
	if w := verdict.Witness; w != nil && w.Alike < len(w.New.Events) {
		at = w.New.Events[w.Alike].Span
	}
	r.verbose = true
	r.add(canvas.Line{canvas.Plain(present.Change(old.File.Name, path))}, at, verdict)
	return nil
}

func (r *checkReport) add(heading canvas.Line, at source.Span, verdict verify.Verdict) {
	r.Add(verdict.Outcome)
	refuted := verdict.Outcome == verify.Refuted
	if refuted && r.refuted == nil {
		r.refuted = source.Errorf(at, "the rewrite is refuted: %s", verdict.Reason)
	}
	if !refuted && !r.verbose {
		return
	}
	lines := append([]canvas.Line{present.Verdict(verdict)}, present.Witness(verdict.Witness)...)
	switch {
	case !r.asJSON:
		r.out.line(heading...)
		r.out.lines(2, lines...)
	case refuted:
		texts := []string{heading.String()}
		for _, line := range lines {
			texts = append(texts, line.String())
		}
		r.Refutations = append(r.Refutations, texts)
	}
}
