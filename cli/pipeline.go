package cli

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
)

// pipelineFlags are those of every command that optimizes.
type pipelineFlags struct {
	command         *cobra.Command
	passes, disable []string
	sizes           map[string]int64
	// idle is set by a command that turns out to need no step.
	idle bool
}

func addPipelineFlags(cmd *cobra.Command) *pipelineFlags {
	f := &pipelineFlags{command: cmd}
	cmd.Flags().StringSliceVar(&f.passes, "passes", nil, "run only these `rules`, in this order within each phase; none for no rule")
	cmd.Flags().StringSliceVar(&f.disable, "disable", nil, "switch these `rules` off")
	cmd.Flags().StringToInt64Var(&f.sizes, "size", nil, "choose merges as if a name in a block's size had a value: `n=1024`")
	cmd.Flags().Lookup("size").DefValue = ""
	completeRules(cmd, "passes", "disable")
	return f
}

func ruleNames() (names []string) {
	for _, rule := range opt.Rules() {
		names = append(names, rule.Name)
	}
	return names
}

func completeRule(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := ruleNames()
	for i := range names {
		names[i] = typed[:strings.LastIndexByte(typed, ',')+1] + names[i]
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func completeRules(cmd *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, completeRule))
	}
}

func ruleNamed(name string) (*opt.Rule, error) {
	if rule := opt.RuleNamed(name); rule != nil {
		return rule, nil
	}
	hint := source.Suggest(name, slices.Values(ruleNames()))
	if hint == "" {
		hint = "; `orcx rules` lists them"
	}
	return nil, usageError("there is no rule named `%s`%s", name, hint)
}

func (f *pipelineFlags) options() (explore.Options, error) {
	options := explore.Options{Disable: f.disable, Sizes: f.sizes}
	if f.command.Flags().Changed("passes") {
		options.Passes = slices.DeleteFunc(append([]string{}, f.passes...), func(name string) bool { return name == "none" })
	}
	for _, name := range slices.Concat(options.Passes, options.Disable) {
		if _, err := ruleNamed(name); err != nil {
			return options, err
		}
	}
	for name, size := range f.sizes {
		if size < 0 {
			return options, usageError("--size %s cannot be negative", name)
		}
	}
	return options, nil
}

func (f *pipelineFlags) optimize(path string) (*explore.History, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	input, err := explore.Load(path, os.Stdin)
	if err != nil {
		return nil, err
	}
	if f.idle {
		options.Passes = []string{}
	}
	return explore.Optimize(f.command.Context(), input, options)
}

// splitPlace reads FILE[:LINE[:COL]]. A file whose name ends like that is taken whole.
func splitPlace(argument string) (path string, place explore.Place, err error) {
	parts := regexp.MustCompile(`^(.+?):(\d{1,9})(?::(\d{1,9}))?$`).FindStringSubmatch(argument)
	if _, missing := os.Stat(argument); parts == nil || missing == nil {
		return argument, place, nil
	}
	place.Line, _ = strconv.Atoi(parts[2]) // the pattern allows only digits
	place.Col, _ = strconv.Atoi(parts[3])
	if place.Line == 0 || parts[3] != "" && place.Col == 0 {
		err = usageError("lines and columns count from 1")
	}
	return parts[1], place, err
}
