// Package bench times the real binary, and prints each target beside its figure:
//
//	go test ./internal/bench -run '^$' -bench . -benchtime 1x -timeout 2h
package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/orcx/orcx/internal/ptytest"
)

func TestMain(m *testing.M) { os.Exit(ptytest.Main(m)) }

// report prints one row of the table. The figure must be below the target, unless that is 0.
func report(what string, figure, target float64, unit string) {
	verdict := ""
	if target > 0 {
		verdict = fmt.Sprintf("target %g%s  %s", target, unit, map[bool]string{true: "met", false: "MISSED"}[figure <= target])
	}
	fmt.Printf("%-66s %9.2f%-4s %s\n", what, figure, unit, verdict)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// cost is the median time of a command, and its peak resident memory.
type cost struct{ milliseconds, megabytes float64 }

func measure(b *testing.B, times int, command func() *exec.Cmd) cost {
	b.Helper()
	var taken []time.Duration
	for range times {
		run, start := command(), time.Now()
		if err := run.Run(); err != nil {
			b.Fatalf("%v: %v", run.Args, err)
		}
		taken = append(taken, time.Since(start))
	}
	slices.Sort(taken)
	return cost{milliseconds: milliseconds(taken[times/2])}
}

// measureWithMemory asks GNU time, since a child's own count starts from that of its parent.
func measureWithMemory(b *testing.B, times int, args ...string) cost {
	b.Helper()
	timer, err := exec.LookPath("time")
	if err != nil {
		b.Skip("GNU time is not installed")
	}
	figures := filepath.Join(b.TempDir(), "time")
	c := measure(b, times, func() *exec.Cmd {
		return exec.CommandContext(b.Context(), timer, append([]string{"-f", "%M", "-o", figures}, ptytest.Orcx(args...).Args...)...)
	})
	c.megabytes = kilobytesIn(b, figures, "") / 1024
	return c
}

// kilobytesIn reads the number after a label in a file.
func kilobytesIn(b *testing.B, path, label string) (kilobytes float64) {
	b.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		_, rest, _ := strings.Cut(string(text), label)
		_, err = fmt.Sscan(rest, &kilobytes)
	}
	if err != nil {
		b.Fatal(err)
	}
	return kilobytes
}

func written(b *testing.B, text string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "large.orc")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}
