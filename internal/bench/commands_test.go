package bench

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/internal/corpus"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/internal/ptytest"
)

var commands = []string{"opt", "trace", "why", "facts", "mem", "run", "check", "report"}

func load(b *testing.B, path string) *explore.Input {
	b.Helper()
	input, err := explore.Load(path, nil)
	if err != nil {
		b.Fatal(err)
	}
	return input
}

func BenchmarkPublicPrograms(b *testing.B) {
	fmt.Println()
	for _, command := range commands {
		programs, runs := corpus.Accepted(b), 1
		switch command {
		case "opt":
			runs = 5
		case "run", "check", "report":
			programs = corpus.Runnable(b)
		}
		var times []float64
		slowest := ""
		for _, program := range programs {
			if load(b, program.Path).File.LineCount() > 300 {
				continue
			}
			times = append(times, measure(b, runs, func() *exec.Cmd { return ptytest.Orcx(command, program.Path) }).milliseconds)
			if slices.Max(times) == times[len(times)-1] {
				slowest = program.Name
			}
		}
		slices.Sort(times)
		target := map[string]float64{"opt": 13}[command]
		report(fmt.Sprintf("%s, median of %d public programs", command, len(times)), times[len(times)/2], target, " ms")
		report(fmt.Sprintf("%s, slowest: %s", command, slowest), slices.Max(times), target, " ms")
		if under, _ := slices.BinarySearch(times, target); target > 0 {
			report("opt, programs over the target", float64(len(times)-under), 0, "")
		}
	}
}

func BenchmarkInProcess(b *testing.B) {
	var optimizing, running time.Duration
	for _, reference := range corpus.References(b) {
		p, start := load(b, reference.Path).Program, time.Now()
		if _, _, err := opt.Optimize(p, opt.Options{}); err != nil {
			b.Fatal(err)
		}
		optimizing += time.Since(start)
	}
	for _, program := range corpus.Runnable(b) {
		start := time.Now()
		if result := interp.Run(b.Context(), load(b, program.Path).Program, interp.Options{}); result.Err != nil {
			b.Fatal(result.Err)
		}
		running += time.Since(start)
	}
	p, start := load(b, written(b, gen.Chain(10_000))).Program, time.Now()
	if err := opt.Run(b.Context(), p, opt.Options{}, func(opt.Step) {}); err != nil {
		b.Fatal(err)
	}
	fmt.Println()
	report("the optimizer alone, chain of 10,000 lines", time.Since(start).Seconds(), 1, " s")
	report("the optimizer alone, the reference's programs in all", optimizing.Seconds(), 0.7, " s")
	report("loading and running every runnable program", running.Seconds(), 5, " s")
	deep := measureWithMemory(b, 1, "run", written(b, "def f(n) = if n = 0 then 0 else 1 + f(n - 1)\nf(1000000)"))
	report("run, a recursion a million calls deep", deep.milliseconds/1000, 0, " s")
}

func BenchmarkDumps(b *testing.B) {
	compiler, err := exec.LookPath("futhark")
	if err != nil {
		b.Skip("futhark is not installed")
	}
	size := func(d corpus.Dump) int64 {
		info, err := os.Stat(d.Path)
		if err != nil {
			b.Fatal(err)
		}
		return info.Size()
	}
	fmt.Println()
	for _, dump := range slices.SortedFunc(slices.Values(corpus.Dumps(b)), func(x, y corpus.Dump) int { return cmp.Compare(size(y), size(x)) })[:3] {
		theirs := measure(b, 5, func() *exec.Cmd {
			return exec.CommandContext(b.Context(), compiler, "dev", "--memory-block-merging", dump.Path)
		})
		ours := measureWithMemory(b, 5, "opt", dump.Path)
		report("opt "+dump.Name+", against a tenth of Futhark's time", ours.milliseconds, float64(int(theirs.milliseconds/10)), " ms")
		report("opt "+dump.Name+", memory", ours.megabytes, 40, " MB")
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, shape := range gen.Shapes() {
		for _, command := range commands {
			b.Run(shape.Name+"/"+command, func(b *testing.B) {
				var costs []cost
				for _, size := range []struct{ lines, runs int }{{1000, 5}, {10_000, 3}, {100_000, 1}} {
					if command == "check" {
						size.runs = 1
					}
					costs = append(costs, measureWithMemory(b, size.runs, command, written(b, shape.Program(size.lines))))
				}
				target := 13.0
				if command == "check" {
					target = 0
				}
				growth := func(of func(cost) float64) float64 { return max(of(costs[1])/of(costs[0]), of(costs[2])/of(costs[1])) }
				fmt.Println()
				report(fmt.Sprintf("%s %s, time: %.0f, %.0f, %.0f ms", command, shape.Name, costs[0].milliseconds, costs[1].milliseconds, costs[2].milliseconds),
					growth(func(c cost) float64 { return c.milliseconds }), target, "×")
				report(fmt.Sprintf("%s %s, memory: %.0f, %.0f, %.0f MB", command, shape.Name, costs[0].megabytes, costs[1].megabytes, costs[2].megabytes),
					growth(func(c cost) float64 { return c.megabytes }), target, "×")
			})
		}
	}
}
