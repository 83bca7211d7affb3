package tui

import (
	"fmt"
	"path/filepath"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/internal/safefile"
)

func (s *session) copyIR() {
	state := s.state()
	s.background(blink, func() result {
		text := state.Text()
		return func() {
			s.commands = append(s.commands, tea.SetClipboard(text))
			s.say("Copied the IR of step %d, if this terminal lets programs set the clipboard.", state.Step)
		}
	})
}

func (s *session) saveIR() {
	state, name := s.state(), filepath.Base(s.file.Name)
	suggested := fmt.Sprintf("%s.step%d%s", strings.TrimSuffix(name, filepath.Ext(name)), s.step, state.History.Input.Extension())
	s.ask("save as", suggested, func(path string) {
		s.background(blink, func() result {
			if err := safefile.Write(path, []byte(state.Text()), state.History.Input.Files()); err != nil {
				return func() { s.complain(err) }
			}
			return func() { s.say("Saved step %d as %s.", state.Step, path) }
		})
	})
}
