// Package cli has the commands: their flags, their text and JSON, and their exit statuses.
package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/source"
)

// The exit statuses.
const (
	statusRefused     = 1
	statusUsage       = 2
	statusInterrupted = 130
)

// version is set by a release build.
var version string

// failure is the error of a command that was used rightly. With no cause, it has said all there is to say.
type failure struct {
	status int
	cause  error
}

func (f *failure) Error() string { return fmt.Sprint(f.cause) }

func usageError(format string, args ...any) error {
	return &failure{statusUsage, fmt.Errorf(format, args...)}
}

// Main runs the command line of the process, and gives its exit status.
func Main() int {
	command, err := Root().ExecuteC()
	if err == nil {
		return 0
	}
	failed, ok := errors.AsType[*failure](err)
	if !ok {
		failed = &failure{statusUsage, fmt.Errorf("%s\nsee `%s --help`", strings.TrimSpace(err.Error()), command.CommandPath())}
	}
	if refusal, ok := errors.AsType[*source.Error](failed.cause); ok {
		fmt.Fprint(os.Stderr, refusal.Render())
	} else if failed.cause != nil {
		fmt.Fprintln(os.Stderr, "orcx: "+escapeLines(failed.cause.Error()))
	}
	return failed.status
}

// Root is the table of commands, from which the help, the completions and the man page come.
func Root() *cobra.Command {
	root := &cobra.Command{
		Use:   "orcx",
		Short: "Explore the optimization of an Orc program, one rewrite at a time",
		Long: "orcx steps through the optimization of a program, and says why each rewrite did or did not happen.\n" +
			"FILE is Orc (.orc), IR text (.orcir), a Futhark dump (.fut_gpu_mem), or - for Orc on standard input.",
		Version: releaseName(), SilenceErrors: true, SilenceUsage: true,
	}
	root.AddCommand(exploreCommand(), learnCommand(), optCommand(), traceCommand(), whyCommand(), factsCommand(),
		memCommand(), runCommand(), checkCommand(), rulesCommand(), reportCommand(), manCommand())
	return root
}

func releaseName() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

// action is the body of a command. What it prints is flushed, and its error is a refusal unless it says otherwise.
func action(run func(cmd *cobra.Command, out *printer, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		out := newPrinter(os.Stdout)
		err := run(cmd, out, args)
		if unwritten := out.Flush(); err == nil {
			err = unwritten
		}
		if _, known := errors.AsType[*failure](err); err == nil || known {
			return err
		}
		return &failure{statusRefused, err}
	}
}
