package journeys

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// Each program is named after the rule that it stops. A comment marks the line
// that is to blame, and another the line of the survivor, with some of its IR.
func TestWhyReachesThePlantedLine(t *testing.T) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "planted.txtar"))
	if err != nil || len(archive.Files) < 10 {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			text := string(file.Data)
			marked := func(mark string) (line int, rest string) {
				before, after, _ := strings.Cut(text, mark)
				rest, _, _ = strings.Cut(after, "\n")
				return strings.Count(before, "\n") + 1, rest
			}
			planted, _ := marked("-- planted")
			survivor, code := marked("-- stays: ")
			rule, _, _ := strings.Cut(file.Name, ":")
			path := program(t, text)
			var roots []int
			for _, a := range decoded[[]answer](t, "why", fmt.Sprint(path, ":", survivor), "--rule", rule, "--json") {
				for _, c := range a.Conditions {
					if !a.Fired && !c.Holds {
						roots = append(roots, c.Because[len(c.Because)-1].Line)
					}
				}
			}
			if !slices.Contains(roots, planted) {
				t.Fatalf("the chains end on lines %v, not %d:\n%s", roots, planted, succeeds(t, "why", fmt.Sprint(path, ":", survivor), "--rule", rule))
			}
			term := explore(t, path)
			term.Press("end /")
			term.Type(code)
			term.Press("enter w")
			term.See(fmt.Sprintf("↳ line %d ", planted))
		})
	}
}
