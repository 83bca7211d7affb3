package cli

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/cli/report"
	"github.com/orcx/orcx/internal/safefile"
)

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "report FILE -o OUT.html", Short: "Write the exploration as one page that needs no server or network", Args: cobra.ExactArgs(1)}
	pipeline := addPipelineFlags(cmd)
	output := cmd.Flags().StringP("output", "o", "", "write the page to this `file` (default: standard output)")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		if *output == "" && out.terminal {
			return usageError("say where the page goes: -o OUT.html")
		}
		history, err := pipeline.optimize(args[0])
		if err != nil {
			return err
		}
		if *output == "" {
			return report.Write(cmd.Context(), out, history)
		}
		var page bytes.Buffer
		if err := report.Write(cmd.Context(), &page, history); err != nil {
			return err
		}
		return safefile.Write(*output, page.Bytes(), history.Input.Files())
	})
	return cmd
}
