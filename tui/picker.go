package tui

import (
	"strings"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/samples"
	"github.com/orcx/orcx/samples/lessons"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// picker lists the samples or the lessons, beside the text of one.
type picker struct {
	pane
	lessons bool
	entries []pickerEntry
}

type pickerEntry struct {
	name, summary string
	file          *source.File
}

func newPicker(ofLessons bool) *picker {
	p := &picker{lessons: ofLessons}
	if ofLessons {
		for _, lesson := range lessons.All() {
			p.entries = append(p.entries, pickerEntry{lesson.Name, lesson.Title, lesson.File})
		}
		return p
	}
	for _, sample := range samples.All() {
		p.entries = append(p.entries, pickerEntry{sample.Name, sample.Summary, &source.File{Name: sample.Name, Text: sample.Source}})
	}
	return p
}

func (p *picker) hints() []keys.Hint {
	return []keys.Hint{keys.Does("move", keys.Up, keys.Down), keys.Does("open", keys.Enter), keys.Does("samples or lessons", keys.NextPane)}
}

func (p *picker) handle(s *session, action keys.Action) bool {
	if action == keys.NextPane {
		s.dialog = newPicker(!p.lessons)
	}
	return action == keys.NextPane
}

func (p *picker) draw(s *session, c canvas.Canvas) {
	c.Clear()
	list, preview := c.CutTop(min(len(p.entries)+2, c.Height()*11/20))
	lines := make([]canvas.Line, len(p.entries))
	for i, entry := range p.entries {
		lines[i] = canvas.Line{canvas.Bold(theme.Callee, " "+entry.name)}.Pad(23).With(canvas.Plain(entry.summary))
	}
	p.enter = func() { s.openEntry(p.entries[p.Cursor], p.lessons) }
	title := "Samples"
	if p.lessons {
		title = "Lessons"
	}
	s.list(list, &p.pane, canvas.Pane{Title: title}, lines)
	chosen := p.entries[p.Cursor]
	var code []canvas.Line
	for line := range strings.Lines(chosen.file.Text) {
		if !p.lessons || !strings.HasPrefix(line, "--") {
			code = append(code, s.styled(highlight.Orc, strings.TrimSuffix(line, "\n")))
		}
	}
	preview.Pane(canvas.Pane{Title: chosen.name}).Inset(1, 0).Lines(code)
}

func (s *session) openEntry(entry pickerEntry, isLesson bool) {
	var lesson *lessons.Lesson
	if isLesson {
		lesson, s.fatal = lessons.Parse(entry.file)
	}
	s.open(entry.file, false, lesson)
}

func (s *session) openSample(name string) {
	for _, entry := range newPicker(false).entries {
		if entry.name == name {
			s.openEntry(entry, false)
		}
	}
}
