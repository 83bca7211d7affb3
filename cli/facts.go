package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/theme"
)

func factsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "facts FILE[:LINE[:COL]]", Short: "Print what the analyses know of a place, or of the whole program", Args: cobra.ExactArgs(1),
	}
	pipeline := addPipelineFlags(cmd)
	step := cmd.Flags().Int("step", 0, "ask about the program after this `step` (default: as lowered)")
	asJSON := cmd.Flags().Bool("json", false, "print a JSON object keyed by analysis")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		pipeline.idle = *step == 0
		state, place, err := pipeline.stateAt(args[0], *step, (*explore.History).Last)
		if err != nil {
			return err
		}
		node, err := state.NodeAt(place)
		if err != nil {
			return err
		}
		readings, err := state.Facts(node, nil)
		if err != nil {
			return err
		}
		if *asJSON {
			object := map[string]json.RawMessage{}
			for _, r := range readings {
				object[r.Analysis.Name] = r.JSON
			}
			return encode(out, object)
		}
		subject := canvas.Line{canvas.Plain("the whole program")}
		if node != ir.RootID {
			subject = out.code(highlight.IR, ir.Brief(state.Program, node, 72))
		}
		out.line(canvas.Line{canvas.Bold(theme.Accent, fmt.Sprint("step ", state.Step, "  "))}.With(subject...)...)
		const column = 26
		for _, r := range readings {
			name := canvas.Line{canvas.Plain(r.Analysis.Name)}
			if r.Variable != "" {
				name = name.With(canvas.Muted("(" + r.Variable + ")"))
			}
			out.lines(2, name.With(canvas.Space(1)).Pad(column).With(canvas.Bold(theme.Plain, r.Text)))
			for _, detail := range r.Details {
				out.lines(column+4, canvas.Line{canvas.Muted(detail)})
			}
		}
		return nil
	})
	return cmd
}
