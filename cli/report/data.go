package report

import (
	"context"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// The bounds that keep a page small enough to open.
const (
	// MaxSteps is the most steps that a page has.
	MaxSteps = 5000
	// maxWholeNodes bounds the nodes and lines, summed over the steps, for which steps have context and facts.
	maxWholeNodes = 400_000
	maxLines      = 3000
	maxCauses     = 50
)

// exploration is what the page's script draws.
type exploration struct {
	Source, Input, Result []text
	Total                 int
	Steps                 []step
	Lattices              []*analysis.Analysis
	Causes                []cause
	Kernels               []kernelGraph
	Runs                  [2][]text
}

// text is a styled line: for each span, its classes and its characters.
type text [][2]string

type step struct {
	Rule, Form, Pattern, Subject string
	Line, Pass                   int
	Sizes                        string
	Rows                         []diffRow
	Conditions                   []text
	// Facts are those on the step's node before it.
	Facts []fact
}

type diffRow struct {
	Before, After text
	Changed       bool
}

type fact struct {
	Lattice int
	Text    string
	Marks   []string
}

type cause struct {
	Summary string
	Lines   []text
}

type gatherer struct {
	*explore.History
	highlighter highlight.Highlighter
}

func gather(ctx context.Context, h *explore.History) (*exploration, error) {
	g := &gatherer{History: h}
	language := present.IRLanguage(h.Input)
	data := &exploration{
		Source: g.listing(present.LanguageOf(h.Input.File), h.Input.File.Text),
		Input:  g.listing(language, h.At(0).Text()), Result: g.listing(language, h.Last().Text()),
		Total: h.Len(), Lattices: analysis.Analyses(), Kernels: kernelGraphs(h), Steps: []step{},
	}
	whole := !h.Input.IsDump() && h.Len()*(h.Size(0).Nodes+h.Input.File.LineCount()) <= maxWholeNodes
	for traced := range h.Trace() {
		if traced.Number > MaxSteps {
			break
		}
		s, err := g.step(traced, whole)
		if err != nil {
			return nil, err
		}
		data.Steps = append(data.Steps, s)
	}
	for i, state := range [...]*explore.State{h.At(0), h.Last()} {
		if !h.Input.IsDump() {
			data.Runs[i] = texts(present.Run(state.Record(ctx, 0)))
		}
	}
	var err error
	data.Causes, err = g.causes()
	return data, err
}

func textOf(line canvas.Line) text {
	spans := text{}
	for _, span := range line {
		if span.Text != "" {
			spans = append(spans, [2]string{span.Classes(), source.Escape(span.Text)})
		}
	}
	return spans
}

func texts(lines []canvas.Line) []text {
	all := make([]text, len(lines))
	for i, line := range lines {
		all[i] = textOf(line)
	}
	return all
}

func (g *gatherer) listing(language highlight.Language, code string) (lines []text) {
	for line := range strings.Lines(code) {
		if len(lines) == maxLines {
			return append(lines, textOf(canvas.Line{canvas.Muted("⋯ the rest is left out")}))
		}
		lines = append(lines, textOf(g.highlighter.Line(language, strings.TrimSuffix(line, "\n"))))
	}
	return lines
}

func (g *gatherer) step(t explore.Traced, whole bool) (step, error) {
	s := step{
		Rule: t.Rule.Name, Form: t.Form.Name, Pattern: t.Form.Pattern, Subject: source.Escape(t.Subject), Line: t.Span.Line(), Pass: t.Pass,
		Sizes: present.Sizes(g.Size(0), t.Size), Conditions: texts(present.Conditions(t.Conditions)),
	}
	hunks := t.Hunks
	if whole {
		const context = 4
		hunks = g.Diff(t.Number-1, t.Number, explore.Folds{}).Hunks(context)
	}
	for i, hunk := range hunks {
		if gap := textOf(canvas.Line{canvas.Muted("⋯")}); i > 0 {
			s.Rows = append(s.Rows, diffRow{Before: gap, After: gap})
		}
		margin := hunk.Margin()
		for _, row := range hunk {
			s.Rows = append(s.Rows, diffRow{g.side(row.Before, row.Removed, theme.RemovedWord, margin), g.side(row.After, row.Added, theme.AddedWord, margin), row.Changed})
		}
	}
	if !whole {
		return s, nil
	}
	readings, err := g.At(t.Number - 1).FactsBehind(t.Step)
	for _, r := range readings {
		s.Facts = append(s.Facts, fact{slices.Index(analysis.Analyses(), r.Analysis), source.Escape(strings.TrimSpace(r.Variable + " " + r.Text)), r.Marks})
	}
	return s, err
}

func (g *gatherer) side(row *ir.Row, words []ir.Range, tint theme.Tint, margin int) text {
	if row == nil {
		return nil
	}
	line := g.highlighter.Line(present.IRLanguage(g.Input), row.Text[min(margin, len(row.Text)):])
	for _, word := range words {
		line = line.Tinted(word.Start-margin, word.End-margin, tint)
	}
	return textOf(line)
}

func (g *gatherer) causes() ([]cause, error) {
	settled := g.Settled()
	found, err := settled.Causes()
	if err != nil {
		return nil, err
	}
	causes := []cause{}
	for _, c := range found[:min(len(found), maxCauses)] {
		answers, err := settled.Why([]ir.ID{c.Survivors[0].Node}, c.Survivors[0].Rule)
		if err != nil {
			return nil, err
		}
		var lines []canvas.Line
		for _, a := range answers {
			if !a.Minor {
				full := present.Answer(a, g.highlighter.Line(highlight.IR, a.Code))
				// A page is handed round, so it does not tell where its file lies.
				full[0][0].Text = present.Place(a.Span) + "  "
				lines = append(lines, full...)
			}
		}
		causes = append(causes, cause{source.Escape(c.Summary()), texts(lines)})
	}
	return causes, nil
}
