package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/internal/safefile"
	"github.com/orcx/orcx/tui/present"
)

func optCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "opt FILE", Short: "Print the optimized program in the input's IR", Args: cobra.ExactArgs(1),
		Example: "  orcx opt prog.orc --passes none\n  orcx opt prog.orc --stats",
	}
	pipeline := addPipelineFlags(cmd)
	stats := cmd.Flags().Bool("stats", false, "print the steps of each rule and the sizes before and after, as JSON")
	output := cmd.Flags().StringP("output", "o", "", "write the program to this `file`")
	cmd.MarkFlagsMutuallyExclusive("stats", "output")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		history, err := pipeline.optimize(args[0])
		switch {
		case err != nil:
			return err
		case *stats:
			return encode(out, history.Stats())
		case *output != "":
			return safefile.Write(*output, []byte(history.Last().Text()), history.Input.Files())
		case out.theme == nil:
			out.verbatim(history.Last().Text())
			return nil
		}
		language := present.IRLanguage(history.Input)
		for line := range strings.Lines(history.Last().Text()) {
			out.line(out.code(language, strings.TrimSuffix(line, "\n"))...)
		}
		return nil
	})
	return cmd
}
