package journeys

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/internal/ptytest"
	"github.com/orcx/orcx/tui/keys"
)

var update = flag.Bool("update", false, "write the generated pages of the manual")

func TestGeneratedPagesAreCurrent(t *testing.T) {
	for name, page := range map[string]string{"rules.md": rulesPage(), "analyses.md": analysesPage(), "keys.md": keysPage()} {
		path := filepath.Join(root, "docs", name)
		head, _, _ := strings.Cut(read(t, path), generatedMark)
		if want := head + generatedMark + page; *update {
			write(t, path, want)
		} else if read(t, path) != want {
			t.Errorf("%s is out of date: go test ./internal/journeys -run Generated -update", name)
		}
	}
}

const generatedMark = "<!-- The rest is generated: go test ./internal/journeys -run Generated -update -->\n"

func rulesPage() string {
	var page strings.Builder
	for _, rule := range opt.Rules() {
		fmt.Fprintf(&page, "\n## %s\n\n%s Phase: %s; %s.\n\n", rule.Name, rule.Summary, rule.Phase, rule.Reason)
		for _, form := range rule.Forms {
			fmt.Fprintf(&page, "- **%s**: `%s`\n", form.Name, form.Pattern)
			for _, c := range form.Conditions {
				fmt.Fprintf(&page, "  - %s (%s)\n", c.Text(""), c.Role)
			}
		}
	}
	return page.String()
}

func analysesPage() string {
	var page strings.Builder
	for _, a := range analysis.Analyses() {
		fmt.Fprintf(&page, "\n## %s\n\nOn each %s. %s\n\n", a.Name, a.On, a.Meaning)
		for _, point := range slices.Concat(a.Levels...) {
			fmt.Fprintf(&page, "- `%s`: %s\n", point.Label, point.Meaning)
		}
	}
	return page.String()
}

func keysPage() string {
	var page strings.Builder
	for _, group := range keys.New() {
		fmt.Fprintf(&page, "\n## %s\n\n| keys | |\n|---|---|\n", group.Title)
		for _, b := range group.Bindings {
			fmt.Fprintf(&page, "| `%s` | %s |\n", strings.ReplaceAll(b.Help().Key, " ", "` `"), b.Help().Desc)
		}
	}
	return page.String()
}

// In a console block of the manual, each command must print the lines that follow it; those of a
// command for the screen must appear on it. A line ending in … need only start so.
func TestTheManualsCommandsDoWhatItShows(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	ran := 0
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		folder := t.TempDir()
		tool(t, root, nil, "cp", "-r", "samples", folder)
		for _, file := range regexp.MustCompile("(?s)`([\\w.-]+)`:\n\n```orc\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			write(t, filepath.Join(folder, file[1]), file[2])
		}
		for _, block := range regexp.MustCompile("(?s)```console(\n.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			for _, session := range strings.Split(block[1], "\n$ orcx ")[1:] {
				ran++
				runAsShown(t, folder, strings.Split(strings.TrimSpace(session), "\n"))
			}
		}
	}
	if ran < 10 {
		t.Errorf("only %d commands were found", ran)
	}
}

func runAsShown(t *testing.T, folder string, lines []string) {
	t.Helper()
	args, shown := strings.Fields(lines[0]), lines[1:]
	for i := range shown {
		shown[i] = strings.TrimSpace(strings.TrimSuffix(shown[i], "…"))
	}
	command := ptytest.Orcx(args...)
	if command.Dir = folder; args[0] == "explore" || args[0] == "learn" {
		ptytest.Start(t, 120, 36, command).See(append(shown, "q quit")...)
		return
	}
	said, err := command.CombinedOutput()
	if contains(t, string(said), shown...); err != nil && !strings.Contains(string(said), "refuted") {
		t.Errorf("%s: %v\n%s", lines[0], err, said)
	}
}
