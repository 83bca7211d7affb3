package journeys

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/orcx/orcx/internal/ptytest"
)

func TestOrdinaryFilesReadLikeCleanOnes(t *testing.T) {
	const clean = "-- café\nval 合計 = Rtime() + 1\ndef naïve(x) =\n x * 2\nnaïve(合計)\n"
	encoded := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	path := filepath.Join(t.TempDir(), "my prögram 1.orc")
	want := succeeds(t, "trace", write(t, path, clean), "--json")
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "a byte-order mark": "\ufeff" + clean, "tabs": strings.ReplaceAll(clean, "\n ", "\n\t"),
		"no last newline": strings.TrimSpace(clean), "UTF-16LE": encoded(unicode.LittleEndian), "UTF-16BE": encoded(unicode.BigEndian),
	} {
		if got := succeeds(t, "trace", write(t, path, text), "--json"); got != want {
			t.Errorf("with %s it gives:\n%s", name, got)
		}
	}
}

func TestUnreadableFilesGetTheirCause(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "self.inc"), `include "self.inc"`)
	for _, c := range [][3]string{
		{"a.orc", "val x =\u200b 1 # x", "a.orc:1:8: unexpected character U+200B ZERO WIDTH SPACE"},
		{"a.orc", "Println(“hi”)", "a.orc:1:9: unexpected character U+201C LEFT DOUBLE QUOTATION MARK"},
		{"a.orc", "1 |\n\"caf\xe9\"", "a.orc:2:5: the byte 0xE9 is not UTF-8"},
		{"a.orc", "", "this file is empty"},
		{"a.orc", "\x7fELF\x00\x00\x01", "this is a binary file"},
		{"a.fut", "def main (x: i32) = x", "futhark dev"},
		{"a.fut_gpu_mem", "hello", "orcx reads the GPU-memory IR of Futhark 0.25.27; make it with"},
		{"A.ORCIR", "orcir 2\n1", "the format version 1"},
		{"a.orc", "include \"self.inc\"\n1", "includes itself"},
		{"a.orc", "include \"https://example.org/a.inc\"\n1", "cannot include a URL"},
		{"\x1b[31m.orc", "\"\x1b[2J\" >> nope", `\x1b[31m.orc:1:11:`},
	} {
		got := orcx("opt", write(t, filepath.Join(folder, c[0]), c[1]))
		if got.status != 1 || !strings.Contains(got.stderr, c[2]) || strings.Contains(got.stderr, "\x1b") {
			t.Errorf("%q: %+v", c[1], got)
		}
	}
	contains(t, orcx("opt", folder).stderr, "this is a folder")
}

func doubling(first, next, last string) string {
	var text strings.Builder
	text.WriteString(first + "\n")
	for i := 1; i <= 60; i++ {
		fmt.Fprintf(&text, next+"\n", i, i-1)
	}
	return text.String() + last
}

func TestLimitsHoldInTwoGigabytes(t *testing.T) {
	var (
		defs    = doubling("def f0(x) = x + 1", "def f%[1]d(x) = f%[2]d(x) + f%[2]d(x + 1)", "f60(Rtime())")
		forks   = doubling("0 >x0>", "(x%[2]d + 1 | x%[2]d + 2) >x%[1]d>", "x60")
		texts   = doubling(`val s0 = "ab"`, "val s%[1]d = s%[2]d + s%[2]d", "s60")
		tuples  = doubling("val s0 = 1", "val s%[1]d = (s%[2]d, s%[2]d)", "s60")
		squares = doubling("val s0 = 3", "val s%[1]d = s%[2]d * s%[2]d", "s60")
	)
	for _, c := range []struct{ command, name, text, says string }{
		{"opt", "a.orc", strings.Repeat("(", 500_000), "nesting limit"},
		{"opt", "a.orc", strings.Repeat("f([{|", 100_000), "nesting limit"},
		{"opt", "a.orcir", "orcir 1\n" + strings.Repeat("(", 500_000), "nested deeper than the limit"},
		{"opt", "a.orc", strings.Repeat(" ", 33<<20) + "1", "limit"},
		{"opt", "a.orc", defs, "f60"}, {"opt", "a.orc", forks, "x59"}, {"opt", "a.orc", "9 ** 9 ** 9 ** 9", "9 ** 387420489"},
		{"opt", "a.orc", texts, "s59"}, {"opt", "a.orc", tuples, "s59"}, {"opt", "a.orc", squares, "s59"},
		{"check", "a.orc", forks, "0 refuted"}, {"check", "a.orc", tuples, "0 refuted"},
		{"run", "a.orc", texts, "a string is over the limit"}, {"run", "a.orc", tuples, "a printed value is over the limit"},
		{"run", "a.orc", squares, "a factor is over the limit"}, {"run", "a.orc", "def f() = f() | f()\nf()", "memory limit"},
		{"run", "a.orc", "def f(n) = 1 + f(n)\nf(1)", "memory limit"},
	} {
		args := ptytest.Orcx(c.command, write(t, filepath.Join(t.TempDir(), c.name), c.text)).Args
		capped := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -v 2097152; exec "$@"`, "sh"}, args...)...)
		said, _ := capped.CombinedOutput()
		if capped.ProcessState.ExitCode() > 1 || !strings.Contains(string(said), c.says) || len(said) > 100_000 {
			t.Errorf("%s %.40q: %v, and %d bytes: %.300s", c.command, c.text, capped.ProcessState, len(said), said)
		}
	}
}

func TestARecursionAMillionCallsDeepFinishes(t *testing.T) {
	contains(t, succeeds(t, "run", "--opt", program(t, "def f(n) = if n = 0 then 0 else 1 + f(n - 1)\nf(1000000)")), "1000000\n")
}
