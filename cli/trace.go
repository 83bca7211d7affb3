package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

type stepJSON struct {
	Step    int    `json:"step"`
	Rule    string `json:"rule"`
	Form    string `json:"form"`
	Subject string `json:"subject,omitempty"`
	placeJSON
	Before     string          `json:"before"`
	After      string          `json:"after"`
	Conditions []conditionJSON `json:"conditions"`
}

func traceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "trace FILE", Short: "Print every step as a diff", Args: cobra.ExactArgs(1)}
	pipeline := addPipelineFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object for each step")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		// If a rule fails, the steps before it are still printed.
		history, err := pipeline.optimize(args[0])
		if history == nil {
			return err
		}
		for step := range history.Trace() {
			before, after := ir.Texts(step.Hunks)
			if !*asJSON {
				printStep(out, history.Input, step, before, after)
			} else if unwritten := encode(out, stepJSON{
				step.Number, step.Rule.Name, step.Form.Name, step.Subject, placeOf(step.Span), before, after, conditionsJSON(step.Conditions),
			}); unwritten != nil {
				return cmp.Or(err, unwritten)
			}
		}
		if !*asJSON {
			out.line(canvas.Plain(explore.Counted(history.Len(), "step") + ": " + present.Sizes(history.Size(0), history.Size(history.Len()))))
		}
		return err
	})
	return cmd
}

func stepHeading(step explore.Step) canvas.Line {
	return canvas.Line{
		canvas.Bold(theme.Accent, fmt.Sprint("step ", step.Number, "  ")), canvas.Bold(theme.Plain, present.Name(step.Rule, step.Form)),
		canvas.Muted("  " + step.Span.Position().String()), canvas.Plain("  " + step.Subject),
	}
}

func printStep(out *printer, input *explore.Input, step explore.Traced, before, after string) {
	language := present.IRLanguage(input)
	side := func(mark canvas.Span, text string) {
		for line := range strings.Lines(text) {
			out.lines(2, canvas.Line{mark}.With(out.code(language, strings.TrimSuffix(line, "\n"))...))
		}
	}
	out.line(stepHeading(step.Step)...)
	side(canvas.Bold(theme.Bad, "- "), before)
	side(canvas.Bold(theme.Good, "+ "), after)
	out.lines(2, present.Conditions(step.Conditions)...)
	out.line()
}
