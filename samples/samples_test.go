package samples_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/samples"
)

func optimized(t *testing.T, sample samples.Sample) *explore.History {
	t.Helper()
	input, err := explore.FromSource(&source.File{Name: sample.Name, Text: sample.Source})
	if err != nil {
		t.Fatal(err)
	}
	h, err := explore.Optimize(t.Context(), input, explore.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestSamplesFitOneScreenAndNoStepIsRefuted(t *testing.T) {
	for _, sample := range samples.All() {
		t.Run(sample.Name, func(t *testing.T) {
			if lines := strings.Count(sample.Source, "\n"); lines > 20 {
				t.Errorf("it has %d lines", lines)
			}
			for step, verdict := range optimized(t, sample).Check(t.Context(), 1) {
				if verdict.Outcome == verify.Refuted {
					t.Errorf("step %d is refuted", step)
				}
			}
		})
	}
}

func TestEachRuleHasASampleWithAFiringAndANearMiss(t *testing.T) {
	all := samples.All()
	for _, rule := range opt.Rules() {
		t.Run(rule.Name, func(t *testing.T) {
			at := slices.IndexFunc(all, func(s samples.Sample) bool { return s.Name == rule.Name+".orc" })
			if at < 0 {
				t.Fatal("there is no sample")
			}
			h := optimized(t, all[at])
			if h.Stats().Rules[rule.Name] == 0 {
				t.Errorf("it does not fire:\n%s\n%s", all[at].Source, h.Last().Text())
			}
			before, _, marked := strings.Cut(all[at].Source, "-- near miss")
			answers, err := h.Settled().WhyAt(explore.Place{Line: strings.Count(before, "\n") + 1}, rule)
			if !marked || err != nil || !slices.ContainsFunc(answers, func(a explore.Answer) bool { return a.Outcome == explore.Refused }) {
				t.Errorf("it is not refused at the near miss (%v):\n%s\n%s", err, all[at].Source, h.Last().Text())
			}
		})
	}
}
