package conformance

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/futhark"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/internal/corpus"
)

func history(t testing.TB, input *explore.Input) *explore.History {
	t.Helper()
	h, err := explore.Optimize(t.Context(), input, explore.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func totals(t testing.TB, h *explore.History) (all verify.Totals) {
	t.Helper()
	for number, verdict := range h.Check(t.Context(), 1) {
		if all.Add(verdict.Outcome); verdict.Outcome == verify.Refuted {
			step := h.Step(number)
			t.Errorf("step %d, %s/%s, line %d, is refuted: %s", number, step.Rule.Name, step.Form.Name, step.Span.Line(), verdict.Reason)
		}
	}
	return all
}

func TestDumpsEndWithNoMoreBlocksThanFutharkLeaves(t *testing.T) {
	mixesElementSizes := []string{"issue1074.fut_gpu_mem", "ad-reducevec0.fut_gpu_mem"}
	for _, dump := range corpus.Dumps(t) {
		t.Run(dump.Name, func(t *testing.T) {
			h := history(t, load(t, dump.Path))
			most := dump.AllocsAfter
			if slices.Contains(mixesElementSizes, dump.Name) {
				most = dump.AllocsBefore
			} else if strings.HasPrefix(dump.Name, "issue793.") {
				most--
			}
			if left := h.Last().Allocs(); left > most {
				t.Errorf("%d blocks are left; want at most %d", left, most)
			}
			if all := totals(t, h); all.Proved != all.Steps {
				t.Errorf("got %+v", all)
			}
			if h.Stats().Rules["alloc-expand"] > 0 {
				t.Error("a dump was expanded")
			}
			again, err := explore.FromSource(&source.File{Name: dump.Name, Text: h.Last().Text()})
			if err != nil {
				t.Fatal(err)
			}
			second := history(t, again)
			if totals(t, second); second.Stats().Rules["mem-merge"] > 0 || second.Last().Allocs() != h.Last().Allocs() {
				t.Errorf("its own output changes again: %v", second.Stats().Rules)
			}
		})
	}
}

func TestDumpsThatFutharkHasMergedKeepLiveBlocksApart(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "futhark", "dumps"), "*.merged"+futhark.Extension))
	if len(paths) == 0 {
		t.Fatal("there is no merged dump")
	}
	for _, path := range paths {
		merged := history(t, load(t, path))
		totals(t, merged)
		if left, fewest := merged.Last().Allocs(), history(t, load(t, strings.Replace(path, ".merged", "", 1))).Last().Allocs(); left < fewest {
			t.Errorf("%s ends with %d blocks, but the dump that it came from needs %d", path, left, fewest)
		}
	}
}

func TestFutharkReadsBackWhatIsWritten(t *testing.T) {
	compiler, err := exec.LookPath("futhark")
	if err != nil {
		t.Skip("futhark is not installed")
	}
	for _, dump := range corpus.Dumps(t) {
		t.Run(dump.Name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), dump.Name)
			if err := os.WriteFile(path, []byte(history(t, load(t, dump.Path)).Last().Text()), 0o600); err != nil {
				t.Fatal(err)
			}
			if said, err := exec.CommandContext(t.Context(), compiler, "dev", path).CombinedOutput(); err != nil {
				t.Errorf("%v: %.800s", err, said)
			}
		})
	}
}
