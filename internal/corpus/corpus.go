// Package corpus finds the public Orc programs and Futhark dumps that tests run
// on. They lie outside the repository: in the folder that ORCX_CORPUS names, or
// else in ../shared. Where they are absent a test is skipped, and under CI it fails.
package corpus

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Class says what must happen to a program.
type Class string

// The classes of program.
const (
	Run      Class = "run"
	RunError Class = "run-error"
	Load     Class = "load"
	Reject   Class = "reject"
)

// Program is one Orc program.
type Program struct {
	Name  string // unique, for naming a subtest
	Path  string
	Class Class
	Line  int // where upstream refuses it, or 0
	Note  string
}

// Dump is one Futhark dump, with the allocations in its kernels before and after
// Futhark's own merging.
type Dump struct {
	Name, Path                                   string
	AllocsBefore, AllocsAfter, ScalarSpaceAllocs int
}

// Counts is the size of a program.
type Counts struct{ Nodes, Futures, Forces int }

// Reference is what upstream's optimizer does to a program.
type Reference struct {
	Name, Path    string
	Before, After Counts
}

// Path is the absolute path of a file or folder in the corpus.
func Path(t testing.TB, parts ...string) string {
	t.Helper()
	root := os.Getenv("ORCX_CORPUS")
	if root == "" {
		_, thisFile, _, _ := runtime.Caller(0)
		root = filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "shared")
	}
	if _, err := os.Stat(filepath.Join(root, "orc", "index.tsv")); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatalf("the corpus is required under CI; set ORCX_CORPUS: %v", err)
		}
		t.Skipf("no corpus; set ORCX_CORPUS to run this test: %v", err)
	}
	return filepath.Join(root, filepath.Join(parts...))
}

// Programs lists the indexed programs of the given classes.
func Programs(t testing.TB, classes ...Class) []Program {
	t.Helper()
	folder := Path(t, "orc", "programs")
	var programs []Program
	for _, row := range table(t, "orc", "index.tsv") {
		program := Program{Name: row[0], Path: filepath.Join(folder, row[0]), Class: Class(row[1]), Note: row[3]}
		if line, _, found := strings.Cut(row[2], ":"); found {
			program.Line = number(t, line)
		}
		if slices.Contains(classes, program.Class) {
			programs = append(programs, program)
		}
	}
	return programs
}

// Traps lists the runnable programs that each catch one wrong rewrite.
func Traps(t testing.TB) []Program {
	t.Helper()
	paths, err := filepath.Glob(Path(t, "orc", "traps", "*.orc"))
	if err != nil {
		t.Fatal(err)
	}
	programs := make([]Program, len(paths))
	for i, path := range paths {
		programs[i] = Program{Name: "traps/" + filepath.Base(path), Path: path, Class: Run}
	}
	return programs
}

// Runnable lists every program that has an expected output, the traps included.
func Runnable(t testing.TB) []Program {
	t.Helper()
	return append(Programs(t, Run, RunError), Traps(t)...)
}

// Accepted lists every program that must load.
func Accepted(t testing.TB) []Program {
	t.Helper()
	return append(Runnable(t), Programs(t, Load)...)
}

// Dumps lists the indexed Futhark dumps.
func Dumps(t testing.TB) []Dump {
	t.Helper()
	folder := Path(t, "futhark", "dumps")
	var dumps []Dump
	for _, row := range table(t, "futhark", "index.tsv") {
		dumps = append(dumps, Dump{row[0], filepath.Join(folder, row[0]), number(t, row[3]), number(t, row[4]), number(t, row[5])})
	}
	return dumps
}

// References lists the programs for which upstream's counts are known.
func References(t testing.TB) []Reference {
	t.Helper()
	folder := Path(t, "orc", "programs")
	counts := func(cells []string) Counts {
		return Counts{number(t, cells[0]), number(t, cells[1]), number(t, cells[2])}
	}
	var references []Reference
	for _, row := range table(t, "orc", "reference-counts.tsv") {
		references = append(references, Reference{row[0], filepath.Join(folder, row[0]), counts(row[1:]), counts(row[4:])})
	}
	return references
}

// table reads the rows of a tab-separated file, without its heading.
func table(t testing.TB, parts ...string) [][]string {
	t.Helper()
	data, err := os.ReadFile(Path(t, parts...))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func number(t testing.TB, cell string) int {
	t.Helper()
	n, err := strconv.Atoi(cell)
	if err != nil {
		t.Fatal(err)
	}
	return n
}
