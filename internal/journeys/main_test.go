// Package journeys drives the real binary as its users do: from a shell, in a terminal and in a browser.
package journeys

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/orcx/orcx/internal/ptytest"
)

func TestMain(m *testing.M) { os.Exit(ptytest.Main(m)) }

type outcome struct {
	stdout, stderr string
	status         int
}

func orcxWith(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	command := ptytest.Orcx(args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	_ = command.Run() // the status says how it went
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

func orcx(args ...string) outcome { return orcxWith("", args...) }

func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	got := orcx(args...)
	if got.status != 0 {
		t.Fatalf("%v: status %d: %s", args, got.status, got.stderr)
	}
	return got.stdout
}

func decoded[T any](t *testing.T, args ...string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeeds(t, args...)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func program(t *testing.T, text string) string {
	t.Helper()
	return write(t, filepath.Join(t.TempDir(), "prog.orc"), text)
}

const root = "../.."

func sample(name string) string { return filepath.Join(root, "samples", name+".orc") }

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.1500s", part, text)
		}
	}
}

// explore opens the explorer, and waits for the first frame of the program.
func explore(t *testing.T, args ...string) *ptytest.Terminal {
	t.Helper()
	term := ptytest.Start(t, 120, 36, ptytest.Orcx(append([]string{"explore"}, args...)...))
	ready(term)
	return term
}

func ready(term *ptytest.Terminal) {
	term.Until("the optimizer to end", func(screen string) bool {
		header, _, _ := strings.Cut(screen, "\n")
		return strings.Contains(header, "step 0/") && !strings.Contains(header, "…")
	})
}
