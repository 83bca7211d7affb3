package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
)

// typeAhead lets keys mean the same however long the work before them takes.
type typeAhead struct {
	// moving names the work that will move the cursor, while there is some. All keys wait for it.
	moving string
	// unanswered has the panes of the last frame that wait for an answer.
	unanswered []*pane
	held       []tea.KeyPressMsg
}

// moveInBackground does work whose result moves the cursor.
func (s *session) moveInBackground(name string, patience time.Duration, work func() result) {
	s.moving = name
	s.background(patience, func() result {
		apply := work()
		return func() {
			s.moving = ""
			apply()
		}
	})
}

// pending draws a pane that has no answer yet.
func (s *session) pending(c canvas.Canvas, p *pane, border canvas.Pane, what string) {
	s.unanswered = append(s.unanswered, p)
	s.frame(c, p, border).Notice(canvas.Line{canvas.Muted(what + "…")})
}

// lacksAnswer reports whether a key would act on an answer that has not come.
func (s *session) lacksAnswer(key tea.KeyPressMsg) bool {
	switch action := s.keys.Action(key); {
	case s.prompt != nil:
		return false
	case action == keys.Enter || action.Rows(1) != 0:
		return slices.Contains(s.unanswered, s.focused())
	case s.dialog != nil:
		return false
	default:
		return s.view.lacksAnswer(s, action)
	}
}

// accept takes a key. One that needs no answer drops those that wait for one, as the user has moved on.
func (m *model) accept(key tea.KeyPressMsg) {
	switch action := m.keys.Action(key); {
	case action == keys.Suspend:
		m.commands = append(m.commands, tea.Suspend)
	case action == keys.Quit && key.Text == "" || m.moving == "" && !m.lacksAnswer(key):
		m.held = nil
		m.press(key)
	case action == keys.Quit && len(m.held) == 0:
		m.press(key)
	default:
		m.held = append(m.held, key)
	}
}

// releaseKeys presses the held keys whose wait is over. Each acts on a frame of its own.
func (m *model) releaseKeys() {
	for len(m.held) > 0 && m.moving == "" && m.fatal == nil && !m.lacksAnswer(m.held[0]) {
		key := m.held[0]
		m.held = m.held[1:]
		m.press(key)
		m.redraw()
	}
}
