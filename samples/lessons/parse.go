package lessons

import (
	"maps"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
)

// Cue says what the screen shows beside a note.
type Cue string

// The cues.
const (
	Read     Cue = "read"     // the source beside its IR
	Step     Cue = "step"     // the first step of a rule on the line
	Why      Cue = "why"      // what stops a rule on the line
	Ask      Cue = "ask"      // "will this rule fire?", then Step or Why, as the optimizer decides
	Facts    Cue = "facts"    // an analysis on the line
	Fixpoint Cue = "fixpoint" // the iterations of an analysis on the line's def
	Memory   Cue = "memory"   // the Memory view before any merge
	Merged   Cue = "merged"   // the Memory view after the last merge
	Result   Cue = "result"   // the input beside the final program
	Run      Cue = "run"      // a run of each
)

// Lesson is a title and its notes, in order.
type Lesson struct {
	Title string
	Notes []Note
	// Hidden has the lines that hold notes, which the source pane leaves out.
	Hidden map[int]bool
}

// Note is one thing that a lesson says.
type Note struct {
	Cue Cue
	// Subject is the rule or the analysis, for the cues that take one.
	Subject string
	// Line is the line of code that it is about.
	Line int
	// Text is the note; for Ask, the question. Answer follows a line "--@ answer".
	Text, Answer string
	// Span is the line of the cue.
	Span source.Span
}

const (
	cuePrefix = "--@"
	answerCue = "answer"
)

// subjects gives the names that each cue takes.
func subjects() map[Cue][]string {
	var rules, analyses []string
	for _, rule := range opt.Rules() {
		rules = append(rules, rule.Name)
	}
	for _, a := range analysis.Analyses() {
		analyses = append(analyses, a.Name)
	}
	return map[Cue][]string{
		Step: rules, Why: rules, Ask: rules, Facts: analyses, Fixpoint: analyses,
		Read: nil, Memory: nil, Merged: nil, Result: nil, Run: nil,
	}
}

// Parse reads the notes in a file.
func Parse(file *source.File) (*Lesson, error) {
	p := parser{Lesson: Lesson{Title: titleOf(file), Hidden: map[int]bool{}}}
	for number := 1; number <= file.LineCount(); number++ {
		if err := p.read(file.Line(number), number); err != nil {
			return nil, err
		}
	}
	if len(p.Notes) == 0 {
		return nil, source.Errorf(file.Line(1), "this file has no notes; a note starts with a comment such as `%s %s`", cuePrefix, Read)
	}
	p.placeNotes()
	return &p.Lesson, nil
}

type parser struct {
	Lesson
	// text is where the next comment goes; nil outside a note.
	text *string
	// placed counts the notes that know their line, and lastCode is the latest line of code.
	placed, lastCode int
}

func (p *parser) read(line source.Span, number int) error {
	text := strings.TrimSpace(line.Text())
	switch {
	case strings.HasPrefix(text, cuePrefix):
		p.Hidden[number] = true
		return p.cue(line, strings.Fields(text[len(cuePrefix):]))
	case strings.HasPrefix(text, "--"):
		if p.text != nil {
			p.Hidden[number] = true
			*p.text = strings.TrimSpace(*p.text + " " + strings.TrimSpace(text[len("--"):]))
		}
	case text == "":
		p.text = nil
	default:
		p.text, p.lastCode = nil, number
		p.placeNotes()
	}
	return nil
}

func (p *parser) placeNotes() {
	for ; p.placed < len(p.Notes); p.placed++ {
		p.Notes[p.placed].Line = p.lastCode
	}
}

func (p *parser) cue(line source.Span, words []string) error {
	if len(words) == 0 {
		return source.Errorf(line, "a cue must follow %s, such as `%s`", cuePrefix, Read)
	}
	if words[0] == answerCue {
		if len(p.Notes) == 0 || p.Notes[len(p.Notes)-1].Cue != Ask {
			return source.Errorf(line, "an answer must follow a note with the cue `%s`", Ask)
		}
		p.text = &p.Notes[len(p.Notes)-1].Answer
		return nil
	}
	note := Note{Cue: Cue(words[0]), Subject: strings.Join(words[1:], " "), Span: line}
	if err := checkCue(note); err != nil {
		return err
	}
	p.Notes = append(p.Notes, note)
	p.text = &p.Notes[len(p.Notes)-1].Text
	return nil
}

func checkCue(note Note) error {
	table := subjects()
	names, known := table[note.Cue]
	switch {
	case !known:
		var cues []string
		for _, cue := range slices.Sorted(maps.Keys(table)) {
			cues = append(cues, string(cue))
		}
		return source.Errorf(note.Span, "there is no cue `%s`; the cues are %s", note.Cue, strings.Join(cues, ", "))
	case names == nil && note.Subject != "":
		return source.Errorf(note.Span, "nothing may follow the cue `%s`", note.Cue)
	case names != nil && !slices.Contains(names, note.Subject):
		return source.Errorf(note.Span, "the cue `%s` needs a name such as `%s`%s", note.Cue, names[0], source.Suggest(note.Subject, slices.Values(names)))
	}
	return nil
}
