package cli

import (
	"bufio"
	"encoding/json"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/theme"
)

// printer writes for people, with colour only on a terminal. Flush gives the first error.
type printer struct {
	*bufio.Writer
	terminal bool
	// theme is nil where there is no colour.
	theme       *theme.Theme
	highlighter highlight.Highlighter
}

func newPrinter(to *os.File) *printer {
	p := &printer{Writer: bufio.NewWriterSize(to, 1<<16), terminal: term.IsTerminal(to.Fd())}
	if p.terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" {
		p.theme = theme.Basic()
	}
	return p
}

func (p *printer) write(text string) { _, _ = p.WriteString(text) }

func (p *printer) line(spans ...canvas.Span) {
	var text strings.Builder
	for _, span := range spans {
		if p.theme == nil {
			text.WriteString(source.Escape(span.Text))
		} else {
			p.theme.Paint(&text, span.Style, []byte(source.Escape(span.Text)))
		}
	}
	p.write(strings.TrimRight(text.String(), " ") + "\n")
}

func (p *printer) lines(indent int, lines ...canvas.Line) {
	for _, line := range lines {
		p.line(canvas.Line{canvas.Space(indent)}.With(line...)...)
	}
}

func (p *printer) code(language highlight.Language, text string) canvas.Line {
	if p.theme == nil {
		return canvas.Line{canvas.Plain(text)}
	}
	return p.highlighter.Line(language, text)
}

// verbatim writes text that other programs read, and so escapes it only for a terminal.
func (p *printer) verbatim(text string) {
	if p.terminal {
		text = escapeLines(text)
	}
	p.write(text)
}

func escapeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = source.Escape(line)
	}
	return strings.Join(lines, "\n")
}

// encode writes a value as one line of JSON.
func encode[T any](p *printer, value T) error {
	encoder := json.NewEncoder(p)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
