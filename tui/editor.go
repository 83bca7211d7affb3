package tui

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/tui/keys"
)

type editorClosed struct{ err error }

func (s *session) edit() {
	if !s.editable {
		s.say("This program has no file to edit. %s saves its IR.", s.keys.Label(keys.Save))
		return
	}
	file, line := s.file, s.line
	if at := s.rowAt(s.cursor).Span; s.fault != nil {
		file, line = s.fault.Span.File, s.fault.Span.Line()
	} else if at.File != nil && at.File != file {
		file, line = at.File, at.Line()
	}
	// An absolute path cannot be taken for a flag.
	path, err := filepath.Abs(file.Name)
	if err != nil {
		s.complain(err)
		return
	}
	words := strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("EDITOR")), strings.TrimSpace(os.Getenv("VISUAL")), "vi"))
	place := []string{fmt.Sprint("+", max(line, 1)), path}
	if slices.Contains([]string{"code", "codium"}, filepath.Base(words[0])) {
		place = []string{"--goto", fmt.Sprint(path, ":", max(line, 1))}
	}
	editor := exec.CommandContext(s.ctx, words[0], append(words[1:], place...)...)
	s.commands = append(s.commands, tea.ExecProcess(editor, func(err error) tea.Msg { return editorClosed{err} }))
}

func (s *session) afterEditing(err error) {
	if s.reload(); err != nil {
		s.complain(fmt.Errorf("the editor failed (%w); $EDITOR chooses it", err))
	}
}
