package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "Print the man page", Args: cobra.NoArgs, Example: "  orcx man | man -l -",
		RunE: action(func(cmd *cobra.Command, out *printer, _ []string) error {
			root, roff := cmd.Root(), strings.NewReplacer(`\`, `\e`, "-", `\-`).Replace
			out.write(".TH ORCX 1\n.SH NAME\norcx \\- " + roff(root.Short) + "\n.SH SYNOPSIS\n.B orcx\nCOMMAND [FLAGS]\n")
			out.write(".SH DESCRIPTION\n" + roff(root.Long) + "\n.SH COMMANDS\n")
			for _, command := range root.Commands() {
				if !command.IsAvailableCommand() {
					continue
				}
				out.write(".SS " + roff(command.Use) + "\n" + roff(command.Short) + ".\n")
				command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
					argument, usage := pflag.UnquoteUsage(flag)
					out.write(".TP\n.B " + roff("--"+flag.Name+" "+argument) + "\n" + roff(usage) + "\n")
				})
			}
			out.write(".SH EXIT STATUS\n0 when done; 1 if the input is refused, a limit is reached or a step is refuted; 2 for wrong usage.\n")
			return nil
		}),
	}
}
