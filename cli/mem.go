package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

func memCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "mem FILE", Short: "Print the interference graph and the merges of each kernel", Args: cobra.ExactArgs(1),
		Example: "  orcx mem prog.orc --size n=1024\n  orcx mem x.fut_gpu_mem --dot | dot -Tsvg > graph.svg",
	}
	pipeline := addPipelineFlags(cmd)
	step := cmd.Flags().Int("step", 0, "show the blocks after this `step` (default: the last, before any expansion)")
	asJSON := cmd.Flags().Bool("json", false, "print a JSON object")
	asDOT := cmd.Flags().Bool("dot", false, "print the graphs for Graphviz")
	cmd.MarkFlagsMutuallyExclusive("json", "dot")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		state, _, err := pipeline.stateAt(args[0], *step, (*explore.History).Settled)
		if err != nil {
			return err
		}
		kernels := state.Placements()
		before, after := state.BeforeMerging().Allocs(), state.Allocs()
		switch {
		case *asJSON:
			return encode(out, memoryToJSON(before, after, kernels))
		case *asDOT:
			printDOT(out, kernels)
		case len(kernels) == 0:
			out.line(canvas.Plain("No kernel here allocates. A kernel is a SegMap expression; `orcx learn liveness` shows one."))
		default:
			for _, k := range kernels {
				printKernel(out, k)
			}
			out.line(canvas.Bold(theme.Plain, "allocations in kernels: "+present.Change(before, after)))
		}
		return nil
	})
	return cmd
}

func printKernel(out *printer, k explore.Placement) {
	out.line(canvas.Bold(theme.Accent, k.Kernel.Kernel.String()))
	for _, e := range k.Edges {
		out.lines(2, canvas.Line{
			canvas.Plain(e.Held.Name() + " – " + e.Written.Name()), canvas.Muted(fmt.Sprintf("  line %d: %s", e.At.Span.Line(), e.Reason())),
		})
	}
	out.lines(2, present.Merges(k)...)
	out.lines(2, present.Savings(k)...)
	out.line()
}

func printDOT(out *printer, kernels []explore.Placement) {
	// Escape leaves no character for which Go's quoting and DOT's differ.
	quoted := func(text string) string { return strconv.QuoteToGraphic(source.Escape(text)) }
	const colours = 12
	out.write("graph interference {\n  node [shape=box, style=\"rounded,filled\", colorscheme=set312];\n")
	for i, k := range kernels {
		out.write(fmt.Sprintf("  subgraph cluster_%d {\n    label=%s;\n", i, quoted(k.Kernel.Kernel.String())))
		for colour, m := range k.Merges {
			for _, b := range m.Blocks {
				label := fmt.Sprintf("%s %s: %s B", present.Letter(m.Blocks[0].Local), b.Name(), k.Sizes[b.Local])
				out.write(fmt.Sprintf("    k%d_%d [label=%s, fillcolor=%d];\n", i, b.Local, quoted(label), 1+colour%colours))
			}
		}
		for _, e := range k.Edges {
			out.write(fmt.Sprintf("    k%d_%d -- k%[1]d_%[3]d [tooltip=%s];\n", i, e.Held.Local, e.Written.Local, quoted(e.Reason())))
		}
		out.write("  }\n")
	}
	out.write("}\n")
}
