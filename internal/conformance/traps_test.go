package conformance

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/internal/corpus"
)

func TestTheWrongRewriteOfEachTrapIsRefuted(t *testing.T) {
	// Each pair is a pattern, and what the wrong rewrite makes of it.
	rewrites := map[string][][2]string{
		"choice-drops-effect":      {{`(?s)\{\| \(P.*?\n \|`, "{|"}, {`\(Println\("left[^;]*;`, ""}},
		"fold-division-by-zero":    {{`1 / 0 ;`, ""}, {`0 \* \(5 % 0\)`, "0"}, {`\nPrintln\(ratio`, " #\n(1 / 0 ; 0) >> Println(ratio"}},
		"force-past-effect":        {{`x\) = P`, "x) = x >> P"}},
		"future-silent-or-blocked": {{`val x = (half\(7\)) #`, "$1 >x>"}, {`val y = (box.get\(\)) #`, "# $1 >y>"}},
		"inline-argument-effects":  {{`double\((P.*21)\)`, "(($1) + ($1))"}, {`second\(P.*, 2\)`, "2"}},
		"seq-publication-count":    {{`positive\(0\) >>`, ""}, {`\(both\(\) >>`, "("}},
		"trim-second-publication":  {{`\{\| (7.*) \|\}`, "($1)"}, {`\{\| (\(s.*) \|\}`, "($1)"}, {`\{\| (p.*) \|\}`, "($1)"}},
		"tuple-silent-component":   {{`= \(small.*`, "= small(m)"}, {`val \(a, b\) = .*`, "val a = m #"}},
	}
	for _, trap := range corpus.Traps(t) {
		old, name := load(t, trap.Path), filepath.Base(trap.Path)
		wrongs := rewrites[name[:len(name)-len(".orc")]]
		if len(wrongs) == 0 {
			t.Errorf("%s has no wrong rewrite", name)
		}
		for _, wrong := range wrongs {
			now, err := explore.FromSource(&source.File{Name: name, Text: regexp.MustCompile(wrong[0]).ReplaceAllString(old.File.Text, wrong[1])})
			if err != nil {
				t.Error(err)
			} else if verdict := explore.CheckRewrite(old, now); verdict.Outcome != verify.Refuted {
				t.Errorf("%s, with %s replaced, is %s: %s", name, wrong[0], verdict.Outcome, verdict.Reason)
			}
		}
	}
}
