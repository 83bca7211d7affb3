// The tests run the language and the prelude. Each line of testdata/*.txt is a program, "==>", and
// the lines that it prints, in any order, with "; " between them.
package lower_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
)

func readAll(t *testing.T, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	var all strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(text)
	}
	return all.String()
}

func load(t *testing.T, text string) *ir.Program {
	t.Helper()
	file, err := source.Decode("case.orc", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	program, err := lower.Program(file)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return program
}

// printed is the sorted lines of a run's output, with each error as "Error".
func printed(t *testing.T, program *ir.Program, seed uint64) []string {
	t.Helper()
	var out strings.Builder
	result := interp.Run(t.Context(), program, interp.Options{Seed: seed, Budget: 50_000_000, Emit: func(e interp.Event) {
		if e.Kind == interp.Failed {
			out.WriteString("Error\n")
		} else {
			out.WriteString(e.Output())
		}
	}})
	if result.Err != nil {
		t.Error(result.Err)
	}
	return slices.Sorted(strings.SplitSeq(strings.TrimSuffix(out.String(), "\n"), "\n"))
}

func TestEachCaseGivesItsOutput(t *testing.T) {
	const seeds = 4
	for line := range strings.Lines(readAll(t, "testdata/*.txt")) {
		text, expected, _ := strings.Cut(line, "==>")
		text = strings.TrimSpace(text)
		want := slices.Sorted(strings.SplitSeq(strings.TrimSpace(expected), "; "))
		lowered := load(t, text)
		optimized, _, err := opt.Optimize(lowered, opt.Options{})
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		if _, err := ir.Read(&source.File{Name: "printed.orcir", Text: ir.Print(lowered)}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
		for run := range uint64(2 * seeds) {
			program, form := lowered, "as lowered"
			if run >= seeds {
				program, form = optimized, "optimized"
			}
			if got := printed(t, program, run%seeds); !slices.Equal(got, want) {
				t.Errorf("%s\n%s, with seed %d, prints %q, want %q", text, form, run%seeds, got, want)
				break
			}
		}
	}
}

func declared(t *testing.T, keyword string) []string {
	t.Helper()
	var names []string
	for _, match := range regexp.MustCompile(`(?m)^`+keyword+` (\w+)`).FindAllStringSubmatch(readAll(t, "prelude/*.orc"), -1) {
		names = append(names, match[1])
	}
	return names
}

func TestEveryNameHasACase(t *testing.T) {
	cases := readAll(t, "testdata/*.txt")
	words := regexp.MustCompile(`\w+`).FindAllString(cases, -1)
	for _, name := range slices.AppendSeq(declared(t, "def"), sites.PublicNames()) {
		isOperator := strings.ContainsAny(name, "+-*/%=:~&|")
		if !slices.Contains(words, name) && (!isOperator || !strings.Contains(cases, name)) {
			t.Errorf("no case uses %s", name)
		}
	}
}

func TestJVMNamesLoadAndStopTheRun(t *testing.T) {
	for _, name := range declared(t, "import site") {
		result := interp.Run(t.Context(), load(t, name+"()"), interp.Options{})
		if result.End != interp.Stopped || !strings.Contains(result.Err.Error(), name) {
			t.Errorf("a call of %s ends %s: %v", name, result.End, result.Err)
		}
	}
}
