// Package present puts what the explorer finds into lines of styled text, which
// the screen, the commands and the report all show.
package present

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/futhark"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/theme"
)

// LanguageOf is the lexer for a file's own text.
func LanguageOf(file *source.File) highlight.Language {
	switch source.Extension(file.Name) {
	case futhark.Extension:
		return highlight.Dump
	case ir.Extension:
		return highlight.IR
	}
	return highlight.Orc
}

// IRLanguage is the lexer for an input's IR.
func IRLanguage(in *explore.Input) highlight.Language {
	if in.IsDump() {
		return highlight.Dump
	}
	return highlight.IR
}

// Sizes says how the counts that matter changed.
func Sizes(before, after ir.Size) string {
	return fmt.Sprintf("futures %s, forces %s, nodes %s", Change(before.Futures, after.Futures), Change(before.Forces, after.Forces), Change(before.Nodes, after.Nodes))
}

// Name is "rule/form", or the rule alone.
func Name(rule *opt.Rule, form *opt.Form) string {
	if form == nil {
		return rule.Name
	}
	return rule.Name + "/" + form.Name
}

// Place is a position with the file's base name.
func Place(at source.Span) string {
	position := at.Position()
	position.File = filepath.Base(position.File)
	return position.String()
}

// SourceLine is the line on which a span starts, without its indentation.
func SourceLine(at source.Span) string {
	if at.File == nil {
		return ""
	}
	const longest = 400
	text := strings.TrimSpace(at.File.Line(at.Line()).Text())
	return strings.ToValidUTF8(text[:min(len(text), longest)], "")
}

// Mark is ✓ or ✗, or ! for a condition that a what-if sets aside.
func Mark(c explore.Condition) canvas.Span {
	switch {
	case c.Holds:
		return canvas.Bold(theme.Good, "✓ ")
	case c.Waived:
		return canvas.Bold(theme.Caution, "! ")
	}
	return canvas.Bold(theme.Bad, "✗ ")
}

// Evidence is the fact that a condition found and, if it fails, the one that it needs.
func Evidence(c explore.Condition) canvas.Line {
	if c.Holds || c.Needed == "" {
		return canvas.Line{canvas.Muted(c.Found)}
	}
	return canvas.Line{canvas.Text(theme.Bad, c.Found), canvas.Muted("; needed: "), canvas.Plain(c.Needed)}
}

// Conditions gives a line for each, with the evidence in a column.
func Conditions(conditions []explore.Condition) []canvas.Line {
	column := 0
	for _, c := range conditions {
		column = max(column, canvas.Width(c.Text))
	}
	lines := make([]canvas.Line, len(conditions))
	for i, c := range conditions {
		lines[i] = canvas.Line{Mark(c), canvas.Plain(c.Text)}.Pad(column + 5).With(Evidence(c)...)
	}
	return lines
}

// Link is one link of a chain of blame.
func Link(link *analysis.Link) canvas.Line {
	return canvas.Line{canvas.Muted("↳ "), canvas.Text(theme.Accent, "line "+strconv.Itoa(link.Span.Line())), canvas.Plain("  " + link.Text)}
}

// Outcome names an answer's rule and says what it did.
func Outcome(a explore.Answer) canvas.Line {
	ink := map[explore.Outcome]theme.Ink{explore.Fired: theme.Good, explore.Later: theme.Good, explore.Refused: theme.Bad}[a.Outcome]
	if ink == theme.Plain {
		ink = theme.Caution
	}
	return canvas.Line{canvas.Bold(theme.Plain, Name(a.Rule, a.Form)), canvas.Text(ink, " "+a.Summary())}
}

// Answer gives an answer in full, with its code as the caller colours it.
func Answer(a explore.Answer, code canvas.Line) []canvas.Line {
	indented := func(by int, line canvas.Line) canvas.Line { return canvas.Line{canvas.Space(by)}.With(line...) }
	lines := []canvas.Line{canvas.Line{canvas.Muted(a.Span.Position().String() + "  ")}.With(Outcome(a)...)}
	if a.Code != "" {
		lines = append(lines, indented(2, code))
	}
	for i, line := range Conditions(a.Conditions) {
		lines = append(lines, indented(2, line))
		for _, link := range a.Conditions[i].Because {
			lines = append(lines, indented(6, Link(link)))
		}
	}
	return append(lines, nil)
}

// Time is an instant on the virtual clock.
func Time(at time.Duration) string {
	return strconv.FormatFloat(float64(at)/float64(time.Millisecond), 'f', -1, 64) + " ms"
}

// Change is "before → after".
func Change[T comparable](before, after T) string { return fmt.Sprint(before, " → ", after) }
