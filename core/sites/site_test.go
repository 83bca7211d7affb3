package sites

import (
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/value"
)

func TestFold(t *testing.T) {
	long := `"` + strings.Repeat("x", maxFoldSize*2/3) + `"`
	for _, c := range []struct {
		site, args string
		want       Outcome
	}{
		{"**", "[9, 9]", Published},
		{"**", "[9, 387420489]", TooCostly},
		{"**", "[1, 99999999999999999999]", Published},
		{"**", `[9, "x"]`, Failed},
		{"+", "[" + long + ", " + long + "]", TooCostly},
		{"Characters", "[" + long + "]", TooCostly},
		{"Floor", "[1e99999]", TooCostly},
		{"/", "[1, 0]", Failed},
		{"Ift", "[false]", Silent},
	} {
		args, err := value.Parse(c.args)
		if err != nil {
			t.Fatal(err)
		}
		if _, got := Lookup(c.site).Fold(slices.Collect(args.(*value.List).All())); got != c.want {
			t.Errorf("%s on %.40s has outcome %d, want %d", c.site, c.args, got, c.want)
		}
	}
}

func TestErrorsSayWhatWasWanted(t *testing.T) {
	got := Call(nil, Lookup("-"), []value.Value{value.String("a\n"), value.Int(1)}).Message
	if want := `- takes (number, number), not ("a\n", 1)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHiddenSitesAreNotPublic(t *testing.T) {
	if Lookup("MatchCons") == nil || Public("MatchCons") != nil || !slices.Contains(slices.Collect(PublicNames()), "Ift") {
		t.Error("MatchCons is for lowering alone, and Ift is for programs")
	}
}

func TestTouches(t *testing.T) {
	ch := Call(nil, Lookup("BoundedChannel"), []value.Value{value.Int(1)}).Value
	for name, want := range map[string]value.Value{"put": ch, "isClosed": ch, "getBound": nil} {
		bound, _ := Member(ch, name)
		if got, _ := Touches(bound); got != want {
			t.Errorf("%s touches %v, want %v", name, got, want)
		}
	}
	if _, effects := Touches(Import{Name: "J"}); effects != Unknown {
		t.Errorf("an import has effects %b", effects)
	}
}

func TestKilledCallsDoNotPileUp(t *testing.T) {
	ch, host := new(channel), new(recorder)
	for i := range 1000 {
		ch.get(call{host: host})
		host.waiters[i].killed = i > 0
	}
	if kept := len(ch.readers.waiting); kept > 8 {
		t.Errorf("%d calls are kept, of which one is alive", kept)
	}
}
