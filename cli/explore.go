package cli

import (
	"errors"
	"os"
	"slices"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/samples/lessons"
	"github.com/orcx/orcx/tui"
	"github.com/orcx/orcx/tui/theme"
)

func exploreCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "explore [FILE]", Short: "Step through the optimization on screen; with no file, list the samples"}
	return onScreen(cmd, false)
}

func learnCommand() *cobra.Command {
	return onScreen(&cobra.Command{
		Use: "learn [LESSON | FILE]", Short: "Take a guided lesson; with no name, list them",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return lessonNames(), cobra.ShellCompDirectiveDefault
		},
	}, true)
}

func lessonNames() (names []string) {
	for _, lesson := range lessons.All() {
		names = append(names, lesson.Name)
	}
	return names
}

func onScreen(cmd *cobra.Command, learn bool) *cobra.Command {
	config, pipeline := tui.Config{Learn: learn}, addPipelineFlags(cmd)
	themeName := cmd.Flags().String("theme", string(theme.Auto), "the `name` of the colours: auto, dark, light, high-contrast or none")
	cmd.Flags().BoolVar(&config.ASCII, "ascii", false, "draw with ASCII characters only")
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) (err error) {
		if config.Options, err = pipeline.options(); err != nil {
			return err
		}
		if config.Theme, err = theme.Parse(*themeName); err != nil {
			return &failure{statusUsage, err}
		}
		if os.Getenv("NO_COLOR") != "" && !cmd.Flags().Changed("theme") {
			config.Theme = theme.None
		}
		if !out.terminal || !term.IsTerminal(os.Stdin.Fd()) && !slices.Contains(args, explore.StandardInput) {
			return usageError("%s needs a terminal; `orcx trace FILE` prints the same steps", cmd.Name())
		}
		if len(args) == 1 {
			if err := chooseFile(&config, args[0]); err != nil {
				return err
			}
		}
		return tui.Run(cmd.Context(), config)
	})
	return cmd
}

func chooseFile(config *tui.Config, name string) (err error) {
	if config.Learn {
		for _, lesson := range lessons.All() {
			if lesson.Name == name {
				config.File = lesson.File
				return nil
			}
		}
	}
	config.File, err = explore.Read(name, os.Stdin)
	if config.Learn && errors.Is(err, os.ErrNotExist) {
		return usageError("there is no lesson or file named `%s`%s", name, source.Suggest(name, slices.Values(lessonNames())))
	}
	config.Editable = name != explore.StandardInput
	return err
}
