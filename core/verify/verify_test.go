package verify_test

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
)

func lowered(t *testing.T, text string) *ir.Program {
	t.Helper()
	file := &source.File{Name: "case.orc", Text: text}
	read := lower.Program
	if strings.HasPrefix(text, ir.Header) {
		read = ir.Read
	}
	p, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestVerdicts(t *testing.T) {
	const (
		race    = "val r = Ref(0) # (r := 1 | r := 2) >> stop ; r?"
		kernel  = "orcir 1\nSegMap(i < 1) { let m = alloc 8  let n = %  let a@m = [0 for j < 1]  let b@n = [0 for j < 1]  in a[0] + b[0] }"
		outside = "import site S = \"x.S\" # "
	)
	for want, pairs := range map[verify.Outcome][][2]string{
		verify.Proved: {
			{"1 | 2", "2 | 1"}, {"Println(1) | Println(2)", "Println(1) >> (signal | Println(2))"}, {"{| 1 | 2 |}", "2"},
			{race, "1"}, {race, "2"}, {"Random(3)", "Random(2)"}, {"Random(100)", "7"}, {"Rwait(2) >> Rwait(3)", "Rwait(5)"},
			{"val x = Rtime() / 0 # 5", "5"}, {"def f() = f() # f()", "Cell().read()"}, {"{| metronome(1) |}", "signal"},
			{"def f() = f() # {| f() | 1 |}", "1"}, {"upto(40)", "upto(20) | for(20, 40)"},
			{"(Println(1) >> stop | Println(2) >> stop) ; 3", "Println(2) >> Println(1) >> 3"},
			// No one run of the old program has both orders that the new one has.
			{"Random(2) >b> (if b = 0 then Print(1) >> Print(2) else Print(2) >> Print(1)) >> stop", "(Print(1) | Print(2)) >> stop"},
		},
		verify.Tested: {{"metronome(2)", "def m() = signal | Rwait(2) >> m() # m()"}, {outside + "S() >x> x", outside + "S()"}, {"Random()", "Random() >x> x"}},
		verify.Inconclusive: {
			{"def f(n) = f(n + 1) # f(0)", "def f(n) = f(n + 2) # f(0)"}, {"Random()", "3"},
		},
		verify.Refuted: {
			// The wrong rewrite that each kind of trap is set for.
			{"{| 1 | Rwait(0) >> Println(2) >> stop |} >> Rwait(1) >> 3", "3"},
			{"val c = Cell() # {| c.read() | c.write(1) >> stop |}", "val c = Cell() # {| c.read() |}"},
			{"1 / 0 ; 5", "5"}, {"0 * (5 % 0) ; 1", "0"}, {"if true then 1 else 1 / 0", "1 / 0 ; 1"},
			{"val x = Rwait(5) # Println(1) >> x", "Rwait(5) >x> Println(1) >> x"},
			{"val x = stop # Println(1) >> (x ; 2)", "stop >x> Println(1) >> (x ; 2)"},
			{"val c = Channel() val y = c.get() # c.put(1) >> y", "val c = Channel() # c.get() >y> c.put(1) >> y"},
			{"def f(x) = x + x # f(Println(1) >> 2)", "(Println(1) >> 2) + (Println(1) >> 2)"},
			{"def f(x) = 1 # f(Println(1))", "1"}, {"(1 | 2) >> 3", "3"}, {"{| 1 | 2 |}", "1 | 2"}, {"(1, stop) >(a, _)> a", "1"},
			// Others.
			{"Println(1) >> Println(2) >> stop", "(Println(1) | Println(2)) >> stop"}, {"1", race}, {"Random(2)", "Random(3)"}, {"7", "Random(100)"},
			{"stop", "Cell().read()"}, {"Cell().read()", "stop"}, {"stop", "def f() = f() # f()"}, {"1", "1 | 1 / 0"}, {"Error(\"a\")", "stop"},
			{"metronome(2)", "metronome(3)"}, {"{| metronome(2) |}", "metronome(2)"}, {"1", "def f() = 1 | f() # f()"}, {"metronome(2)", "signal"},
			{outside + "S() >> S()", outside + "S()"}, {outside + "{| S() |}", outside + "S()"},
			{"val s = Semaphore(1) val r = Ref(0) def add() = withLock(s, { r := r? + 1 }) # (add(), add()) >> r?", "val r = Ref(0) def add() = r := r? + 1 # (add(), add()) >> r?"},
			{"site s() = Rwait(1) >> Println(1) # {| s() | 2 |}", "def s() = Rwait(1) >> Println(1) # {| s() | 2 |} | Rwait(1) >> Println(1) >> Println(1) >> stop"},
			// Both arrays hold zeros, so only the check of the blocks can tell.
			{strings.Replace(kernel, "%", "alloc 8", 1), strings.Replace(kernel, "%", "reuse m for 8", 1)},
		},
	} {
		for _, pair := range pairs {
			t.Run(pair[0]+" to "+pair[1], func(t *testing.T) {
				t.Parallel()
				if got := verify.Pair(lowered(t, pair[0]), lowered(t, pair[1])); got.Outcome != want {
					t.Errorf("got %s (%s), want %s", got.Outcome, got.Reason, want)
				}
			})
		}
	}
}

func TestAWitnessHasTheOrderThatGoesWrong(t *testing.T) {
	w := verify.Pair(lowered(t, "Print(1) >> Print(2) >> stop"), lowered(t, "(Print(1) | Print(2)) >> stop")).Witness
	if w.New.Events[0].Text != "2" || w.Old.Events[0].Text != "1" || w.Schedule[0].Text != "2" || w.Alike != 0 {
		t.Errorf("got %+v", w)
	}
}
