package journeys

import (
	"encoding/base64"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/internal/ptytest"
	"github.com/orcx/orcx/samples/lessons"
)

func quits(t *testing.T, term *ptytest.Terminal, key string) {
	t.Helper()
	if term.Press(key); term.Exit() != 0 || !term.Restored() {
		t.Errorf("after %s, the status is %d and the screen:\n%s", key, term.Exit(), term.Screen())
	}
}

func TestStepVisitEachViewResizeAndQuit(t *testing.T) {
	term := explore(t, sample("futures"))
	for _, move := range [][]string{
		{"right l", "step 2/", "Before", "After", "✓"}, {"left", "step 1/", "future-elim/ready"}, {"]", "force-elim/value"}, {"[ h", "step 0/"},
		{"2", "Lattices", "futureness"}, {"3", "What is left"}, {"4", "No kernel here"}, {"5", "Checker", "fewer", "0 refuted"}, {"1 end", "After"},
	} {
		term.Press(move[0])
		term.See(move[1:]...)
	}
	term.Click("input as lowered")
	term.See("step 0/")
	term.WheelDown("input as lowered")
	term.See("step 2/")
	term.Click("2 Facts")
	term.See("Lattices")
	term.Resize(1, 1)
	term.Press("1 3 4 5 ? esc")
	term.Resize(40, 10)
	term.See("too small")
	term.Resize(80, 24)
	term.See("step 2/", "Checker")
	quits(t, term, "q")
}

func TestWithNoFileItListsTheSamples(t *testing.T) {
	term := ptytest.Start(t, 80, 24, ptytest.Orcx("explore"))
	term.See("Samples", "timeout.orc")
	term.Press("j enter")
	term.See("timeout.orc", "step 0/")
	term.Press("4 enter")
	term.See("kernel.orc", "Interference")
	quits(t, term, "ctrl+c")
}

func TestALinkIsFollowedAndComesBack(t *testing.T) {
	term := explore(t, sample("why-not"))
	term.Press("3 tab tab")
	term.See("1 force waits on `Rwait(50)`, line 5")
	term.Press("enter")
	term.See("✗ nothing happens before total is resolved", "↳ line 2")
	term.Press("enter")
	term.See(`why-not.orc:2:22  def announce(step)`, "▸ 7 Println")
	term.Press("esc")
	term.See("▸ 5 future")
}

func TestWhatIf(t *testing.T) {
	term := explore(t, sample("why-not"))
	term.Press("/ Rwait enter w")
	term.See("↳ line 2")
	term.Press("!")
	term.See("WHAT IF", "is forced on line 5", "✗ refuted", "The new program can do this", "50 ms  print")
	term.Press("R")
	term.Gone("WHAT IF")

	weak := explore(t, program(t, "def wait(n) = if n = 0 then 1 else wait(n - 1)\nval x = wait(Rtime() + 3)\nPrintln(0) >> x"))
	weak.Press("end / future enter w")
	weak.See("future-elim/ready is refused")
	weak.Click("✗ the body is sure to publish")
	weak.Press("a")
	weak.See("WHAT IF", "is assumed to be", "found no schedule that goes wrong")
}

func TestThePipelineIsEditedAndCompared(t *testing.T) {
	term := explore(t, sample("futures"))
	term.Press("p j j space")
	term.See("[ ] future-elim", "futures.orc --disable future-elim")
	term.Press("c")
	term.See("they part at step 1", "First pipeline", "future-elim/ready")
	term.Press("p j j space J")
	term.See("--passes", "force-elim,future-elim")
}

func TestASavedFileReloadsAndAnErrorKeepsTheLastGoodState(t *testing.T) {
	folder := t.TempDir()
	included := write(t, filepath.Join(folder, "part.inc"), "val first = Rtime()\n")
	path := write(t, filepath.Join(folder, "main.orc"), "include \"part.inc\"\nval second = first + 1\nPrintln(second)\n")
	command := ptytest.Orcx("explore", path)
	command.Env = []string{"EDITOR=" + write(t, filepath.Join(folder, "editor"), "#!/bin/sh\necho \">> \\\"at $1\\\"\" >> \"$2\"\n")}
	term := ptytest.Start(t, 120, 36, command)
	ready(term)
	term.Press("2 / Println enter e")
	term.See(`"at +3"`, "Lattices", "Reloaded main.orc")
	write(t, included, "val first = Random(77)\n")
	term.See("Random(77)", "Lattices")
	write(t, included, "val first = Randm(77)\n")
	term.See("The saved file has an error", "part.inc:1:13", "did you mean `Random`?", "Random(77)")
	write(t, included, "val first = Random(78)\n")
	term.See("Random(78)")
	term.Gone("has an error")
}

func TestFindingTheWayInAHistory(t *testing.T) {
	term := explore(t, sample("auction"))
	for _, move := range [][]string{
		{"f tuple-scalar enter", "tuple-scalar/part", " of "}, {"esc f 10 enter", "auction.orc:10:"}, {"esc home ] ] d", "From step 1 to step"},
		{"esc : 3 enter m : 9 enter", "From step 3 to step 9"}, {"esc s", "Source", "After"},
		{"s home / >best> enter *", "The life of best", "its binding is rewritten"}, {"enter", "Steps · best"},
	} {
		term.Press(move[0])
		term.See(move[1:]...)
	}
	saved := filepath.Join(t.TempDir(), "last.orcir")
	term.Press("esc esc end S ctrl+u " + saved + " enter")
	term.See("Saved step")
	want := succeeds(t, "opt", sample("auction"))
	if read(t, saved) != want {
		t.Errorf("it saved:\n%s", read(t, saved))
	}
	term.Press("y")
	term.Until("the IR on the clipboard", func(string) bool {
		return strings.Contains(term.Output(), base64.StdEncoding.EncodeToString([]byte(want)))
	})
}

func TestAFixpointClimbsAndWidens(t *testing.T) {
	term := explore(t, program(t, "def ticks() = signal | Rwait(1) >> ticks()\nticks()"))
	term.Press("2 i")
	term.See("Fixpoint of ticks", "widened to ω", "▸[0,0]◂")
	term.Press("j")
	term.See("▸[1,1]◂", "([0,0])")
	term.Press("G")
	term.See("▸[1,ω]◂")
}

func TestTheMemoryViewReplaysAndAnswersForAPair(t *testing.T) {
	term := explore(t, sample("kernel"))
	term.Press("4")
	term.See("in use {xs_mem, ys_mem}", "last used {xs_mem}", "xs is read while ys is written", "1 of 3 edges", "160 → 96 B per thread")
	term.Press("j j")
	term.See("2 of 3 edges", "ys is read while zs is written")
	term.Press(": 6 enter")
	term.See("C zs_mem", "4 → 4")
	term.Press("l")
	term.See("A zs_mem", "4 → 3")
	term.Press("space space j j space")
	term.See("Why not xs_mem and ys_mem?", "✗ they are never live together", "↳ line 7")

	dump := explore(t, write(t, filepath.Join(t.TempDir(), "small.fut_gpu_mem"), gen.Dump))
	dump.Press("l")
	dump.See("alloc-hoist/top", "color_")
	dump.Press("end 4")
	dump.See("segmap, line 9", "4 → 2", "per group")
}

func TestEveryLessonPlays(t *testing.T) {
	if len(lessons.All()) < 10 {
		t.Fatal("lessons are missing")
	}
	answer := regexp.MustCompile(`✓ Right. It fires|✗ Not so. It does not fire`)
	for _, entry := range lessons.All() {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			lesson, err := lessons.Parse(entry.File)
			if err != nil {
				t.Fatal(err)
			}
			term := ptytest.Start(t, 100, 32, ptytest.Orcx("learn", entry.Name))
			for i, note := range lesson.Notes {
				counter := fmt.Sprintf("note %d/%d", i+1, len(lesson.Notes))
				if note.Cue == lessons.Ask {
					term.See(counter, fmt.Sprintf("Will %s fire on line %d?", note.Subject, note.Line))
					term.Press("y")
					term.Until("the answer", answer.MatchString)
				}
				if screen := term.See(counter, "space next"); strings.Contains(screen, "needs mending") {
					t.Fatal(screen)
				}
				term.Press("space")
			}
			term.See("Lessons")
		})
	}
}

func TestAnyScreen(t *testing.T) {
	wide := program(t, "val 合計 = Rwait(5) >> \"\x1b[2J\"\nPrintln(0) >> 合計")
	explore(t, wide).See("合計", `\x1b[2J`)

	ascii := ptytest.Start(t, 120, 36, ptytest.Orcx("explore", sample("kernel"), "--ascii"))
	for _, move := range [][2]string{{"l", "Before"}, {"2", "Lattices"}, {"4", "Interference"}, {"?", "Help"}} {
		ascii.See("step ")
		ascii.Press(move[0])
		if screen := ascii.See(move[1]); strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("not all is ASCII:\n%s", screen)
		}
	}

	plain := ptytest.Orcx("explore", sample("futures"))
	plain.Env = []string{"NO_COLOR=1"}
	term := ptytest.Start(t, 120, 36, plain)
	ready(term)
	term.Press("2 ?")
	term.See("futureness: Is it a future?", "▸ Always: it always holds a future")
	if colour := regexp.MustCompile(`\x1b\[[\d;]*[34]8[;:]`).FindString(term.Output()); colour != "" {
		t.Errorf("NO_COLOR wrote %q", colour)
	}

	inks := map[string]bool{}
	for _, theme := range []string{"dark", "light", "high-contrast"} {
		inks[regexp.MustCompile(`38;2;[\d;]+`).FindString(explore(t, sample("futures"), "--theme", theme).Output())] = true
	}
	if len(inks) != 3 {
		t.Errorf("the themes start with the colours %v", inks)
	}
}

func TestTheTerminalIsRestoredAfterASignal(t *testing.T) {
	term := explore(t, sample("futures"))
	if err := term.Process().Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if term.Exit(); !term.Restored() {
		t.Error("the terminal is not restored")
	}
}

func TestSuspendAndResume(t *testing.T) {
	shell := exec.Command("bash", "--norc", "-i")
	shell.Env = []string{"PS1=ready$ ", "HISTFILE=/dev/null"}
	term := ptytest.Start(t, 120, 36, shell)
	term.See("ready$")
	term.Type(strings.Join(ptytest.Orcx("explore", sample("futures")).Args, " ") + "\r")
	ready(term)
	term.Press("ctrl+z")
	if term.See("Stopped"); !term.Restored() {
		t.Error("the terminal is not restored")
	}
	term.Type("fg\r")
	ready(term)
	term.Press("l")
	term.See("step 1/")
	term.Press("q")
	term.See("Stopped", "ready$")
}

func TestALargeFileThatIsRefusedEndsWithItsError(t *testing.T) {
	term := ptytest.Start(t, 120, 36, ptytest.Orcx("explore", program(t, gen.Chain(10_000)+"+ nope")))
	if term.See("`nope` is not defined"); term.Exit() != 1 || !term.Restored() {
		t.Errorf("the status is %d", term.Exit())
	}
}
