package journeys

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/orcx/orcx/internal/ptytest"
)

type condition struct {
	Text    string
	Holds   bool
	Because []struct {
		Text, File string
		Line, Col  int
	}
}

type answer struct {
	Rule, Form, Outcome string
	Line, Col, Step     int
	Fired               bool
	Conditions          []condition
}

func TestTraceAndStatsAgree(t *testing.T) {
	stats := decoded[struct {
		Steps         int
		Rules         map[string]int
		Before, After struct{ Nodes, Futures, Forces int }
	}](t, "opt", sample("auction"), "--stats")
	steps, rules := 0, map[string]int{}
	for line := range strings.Lines(succeeds(t, "trace", sample("auction"), "--json")) {
		var step struct {
			answer
			Before, After string
		}
		if err := json.Unmarshal([]byte(line), &step); err != nil {
			t.Fatal(err)
		}
		if steps++; step.Step != steps || step.Before == step.After || step.Line < 1 || step.Col < 1 || step.Conditions == nil {
			t.Errorf("step %d is %s", steps, line)
		}
		rules[step.Rule]++
	}
	if steps != stats.Steps || !reflect.DeepEqual(rules, stats.Rules) || stats.After.Futures >= stats.Before.Futures {
		t.Errorf("the trace has %v, and the stats %+v", rules, stats)
	}
}

func TestStoredIROpensWhole(t *testing.T) {
	stored := filepath.Join("testdata", "version1.orcir")
	if got := succeeds(t, "opt", stored, "--passes", "none"); got != read(t, stored) {
		t.Errorf("it reads as:\n%s", got)
	}
	contains(t, succeeds(t, "run", stored, "--opt"), "[36, 60, 84]", "(3, \"two\")")
}

func TestFactsOfAWholeProgramAndOfALine(t *testing.T) {
	type facts map[string]json.RawMessage
	for text, want := range map[string]string{
		"def one() = 1\ndef twice(f) = f() | f()\ntwice(one)":     `count=[2,2] effect-time="Never"`,
		"def f() = signal >> f()\nf()":                            `count=[0,0] halt-time="Forever"`,
		"def f() = f()\nf()":                                      `halt-time="Forever" first-publication="Forever"`,
		"{| metronome(10) |}":                                     `count=[1,1] first-publication="Nonblocking" halt-time="Nonblocking"`,
		"metronome(10)":                                           `count=[1,null] first-publication="Nonblocking" halt-time="Forever"`,
		"Rwait(5) >> Println(1)":                                  `first-publication="Blocking" effect-time="BeforeFirstPublication" effect-types=["console"]`,
		"1 | Println(2) >> stop":                                  `count=[1,1] effect-time="Anytime"`,
		"Ift(Rtime() = 0)":                                        `count=[0,1] first-publication="Forever"`,
		"val o = new { def f() = 1 | 2 }\no.f()":                  `count=[2,2]`,
		"val r = {. f = lambda() = Random(2) .}\nr.f()":           `count=[1,1] effect-types=["random"]`,
		"def f(n) = if n = 0 then 0 else f(n - 1)\nf(Random(9))":  `count=[1,1]`,
		"map(lambda(x) = Println(x), [1, 2])":                     `effect-types=["console"]`,
		"type T = Leaf() | Node(_, _)\nNode(Leaf(), Leaf()) >> 1": `halt-time="Nonblocking" effect-time="Never"`,
	} {
		got := decoded[facts](t, "facts", program(t, text), "--json")
		for pair := range strings.FieldsSeq(want) {
			if name, value, _ := strings.Cut(pair, "="); string(got[name]) != value {
				t.Errorf("%s\nhas %s = %s, want %s", text, name, got[name], value)
			}
		}
	}
	path := program(t, "def double(n) =\n  n + n\nval late = Rwait(5) >> 1\ndouble(2) | double(3) | late")
	for place, want := range map[string]string{":2": `"Never"`, ":3": `"Always"`} {
		if got := decoded[facts](t, "facts", path+place, "--json"); string(got["futureness"]) != want {
			t.Errorf("line %s has futureness %s", place, got["futureness"])
		}
	}
}

func TestTwoBlocksBecomeOne(t *testing.T) {
	path := program(t, `val n = 4
SegMap(i < 3) {
  let first = alloc 8 * n
  let xs@first = [i + j for j < n]
  let s = sum(xs)
  let second = alloc 16 * n
  let ys@second = [s * j for j < n]
  in sum(ys)
}`)
	contains(t, succeeds(t, "mem", path, "--json"), `"allocs_before":2,"allocs_after":1`, `"edges":[]`, `"merges":[["first","second"]]`, `"optimal":true`, `"bytes_after":64`)
	contains(t, succeeds(t, "run", path, "--opt"), "[36, 60, 84]")
	symbolic := program(t, strings.Replace(read(t, path), "val n = 4", "val n = Random(9)", 1))
	contains(t, succeeds(t, "mem", symbolic), "24 * n → 16 * n B per thread")
	contains(t, succeeds(t, "mem", symbolic, "--size", "n=10"), "240 → 160 B per thread")
}

func TestGraphvizTakesTheGraph(t *testing.T) {
	dot, err := exec.LookPath("dot")
	if err != nil {
		t.Skip("Graphviz is not installed")
	}
	command := exec.CommandContext(t.Context(), dot, "-Tsvg")
	command.Stdin = strings.NewReader(succeeds(t, "mem", sample("kernel"), "--dot"))
	picture, err := command.CombinedOutput()
	if err != nil {
		t.Fatal(err, string(picture))
	}
	contains(t, string(picture), "A zs_mem: 32 B", "xs is read while ys is written")
}

func TestWhySaysWhenARuleFiresLaterIsOffOrMatchesNothing(t *testing.T) {
	path := program(t, "val x = Rtime()\nPrintln(x) >>\n{| 1 | Rwait(5) |}")
	contains(t, succeeds(t, "why", path+":1", "--rule", "future-elim"), "fired at step 1")
	contains(t, succeeds(t, "why", path+":3", "--rule", "trim-choice", "--step", "0"), "fires later, at step")
	contains(t, succeeds(t, "why", path+":1", "--rule", "future-elim", "--disable", "future-elim"), "is switched off, and would fire")
	contains(t, succeeds(t, "why", path+":1", "--rule", "trim-choice"), "the nearest match is on line 3")
	inlined := program(t, "def spin() = spin()\ndef work() = spin()\nwork() ; 1")
	contains(t, succeeds(t, "why", inlined+":3", "--rule", "stop-equiv"), "↳ line 1  spin calls itself")
	contains(t, succeeds(t, "why", sample("why-not")), "1 force waits on `Rwait(50)`, line 5")
}

func TestExitStatuses(t *testing.T) {
	good := sample("futures")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"opt", good, "--passes", "futur-elim"}, 2, "did you mean `future-elim`?"},
		{[]string{"why", good, "--rule", "inlin"}, 2, "did you mean `inline`?"},
		{[]string{"rules", "nonsense"}, 2, "`orcx rules` lists them"},
		{[]string{"optimise", good}, 2, "unknown command"},
		{[]string{"opt"}, 2, "orcx opt --help"},
		{[]string{"facts", good, "--step", "999"}, 2, "there is no step 999"},
		{[]string{"explore", good}, 2, "orcx trace"},
		{[]string{"why", good + ":99"}, 1, "there is no line 99"},
		{[]string{"opt", program(t, "val x = 1\nPrintn(x)")}, 1, "prog.orc:2:1: `Printn` is not defined; did you mean `Print`?\nPrintn(x)\n^"},
		{[]string{"run", program(t, "1 / 0")}, 0, ""},
		{[]string{"run", program(t, "import site Beep = \"x.Beep\"\nBeep()")}, 1, "prog.orc:2:1: Beep is JVM code"},
		{[]string{"run", program(t, "1 |\nChannel().get()")}, 0, "prog.orc:2:1: the run ended with 1 call still waiting on Channel.get"},
		{[]string{"check", program(t, "{| 1 | 2 |}"), program(t, "1 | 2")}, 1, "the rewrite is refuted"},
		{[]string{"check", program(t, "{| 1 | 2 |}"), program(t, "2")}, 0, ""},
	} {
		if got := orcx(c.args...); got.status != c.status || !strings.Contains(got.stderr, c.says) {
			t.Errorf("%v: status %d, and it says: %s", c.args, got.status, got.stderr)
		}
	}
	if got := orcxWith("1 + 2", "run", "-"); got.stdout != "3\n" {
		t.Errorf("from standard input: %+v", got)
	}
}

// started runs a command until it has written a line.
func started(t *testing.T, args ...string) (*exec.Cmd, io.ReadCloser, *strings.Builder) {
	t.Helper()
	command, stderr := ptytest.Orcx(args...), &strings.Builder{}
	command.Stderr = stderr
	stdout, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err == nil {
		_, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	return command, stdout, stderr
}

func TestAnEndlessRunStreamsAndStopsOnInterrupt(t *testing.T) {
	command, _, stderr := started(t, "run", program(t, "def spin() = spin()\nPrintln(\"started\") >> spin()"))
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if _ = command.Wait(); command.ProcessState.ExitCode() != 130 || stderr.Len() > 0 {
		t.Errorf("it ended with %v: %s", command.ProcessState, stderr)
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range [][]string{{"run", program(t, "metronome(1)")}, {"trace", program(t, strings.Repeat("Println(Rtime() + 1) >> ", 3000)+"1")}} {
		command, stdout, stderr := started(t, args...)
		if err := stdout.Close(); err != nil {
			t.Fatal(err)
		}
		if _ = command.Wait(); stderr.Len() > 0 {
			t.Errorf("%s says: %s", args[0], stderr)
		}
	}
}

func TestNothingIsOverwrittenOrHalfWritten(t *testing.T) {
	path := program(t, "1 | 2")
	link, earlier := filepath.Join(t.TempDir(), "link.html"), write(t, filepath.Join(t.TempDir(), "out.html"), "earlier")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"opt", path, "-o", path}, {"report", path, "-o", link}} {
		if got := orcx(args...); got.status != 1 || read(t, path) != "1 | 2" {
			t.Errorf("%v: %+v", args, got)
		}
	}
	// The shell's limit on the size of a file makes the write fail part of the way.
	limited := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `trap "" XFSZ; ulimit -f 4; exec "$@"`, "sh"}, ptytest.Orcx("report", path, "-o", earlier).Args...)...)
	said, _ := limited.CombinedOutput()
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(earlier), "*")); read(t, earlier) != "earlier" || len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
	contains(t, string(said), "cannot write "+earlier)
}
