package tui

import (
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// prompt takes a line of text in the footer.
type prompt struct {
	label, text string
	accept      func(string)
}

func (s *session) ask(label, text string, accept func(string)) {
	s.prompt = &prompt{label, text, accept}
}

func (s *session) typeInPrompt(key tea.KeyPressMsg) {
	switch p := s.prompt; key.String() {
	case "enter":
		s.prompt = nil
		p.accept(p.text)
	case "esc":
		s.prompt = nil
	case "backspace", "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(p.text)
		p.text = p.text[:len(p.text)-size]
	case "ctrl+u":
		p.text = ""
	default:
		p.text += key.Text
	}
}

func (p *prompt) draw(c canvas.Canvas) {
	x := c.Put(0, 0, canvas.Bold(theme.Accent, p.label+": "))
	typed := canvas.Line{canvas.Plain(p.text), canvas.Text(theme.Accent, "▌")}
	c.Put(x, 0, typed.Skip(x+typed.Width()-c.Width())...)
}
