package tui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// session is what all views share. Only the root's goroutine touches it.
type session struct {
	ctx         context.Context
	keys        keys.Map
	highlighter highlight.Highlighter
	results     chan result
	commands    []tea.Cmd
	// waking says that a frame is due when the stepping pauses.
	waking bool
	// fatal ends the program, and is its error.
	fatal error

	document
	// options is the pipeline that was asked for at the start.
	options explore.Options
	// history is nil until a file has loaded. first is that of options.
	history, first *explore.History
	checks         *checks
	position

	views  views
	view   view
	steps  stepList
	source sourcePane
	// panes are those of the last frame, and focus the view's chosen one.
	panes []*pane
	focus *pane

	typeAhead
	dialog dialog
	prompt *prompt
	lesson *lessonPlayer
	status canvas.Line
	search string
}

// view is one of the five screens.
type view interface {
	name() string
	draw(*session, canvas.Canvas)
	// handle reports whether the view has a meaning of its own for an action.
	handle(*session, keys.Action) bool
	// lacksAnswer reports whether an action needs something that the view is still working out.
	lacksAnswer(*session, keys.Action) bool
	// home is the pane that has the focus at first.
	home() *pane
	hints() []keys.Hint
	// explain says what the thing under the cursor means.
	explain(*session) []canvas.Line
}

type views struct {
	diff   diffView
	facts  factsView
	why    whyView
	memory memoryView
	run    runView
}

func (v *views) all() []view { return []view{&v.diff, &v.facts, &v.why, &v.memory, &v.run} }

// dialog covers the view, and takes the keys.
type dialog interface {
	draw(*session, canvas.Canvas)
	handle(*session, keys.Action) bool
	hints() []keys.Hint
}

func newSession(ctx context.Context, options explore.Options) *session {
	s := &session{ctx: ctx, keys: keys.New(), results: make(chan result), options: options}
	s.show(&s.views.diff)
	return s
}

func (s *session) show(v view) { s.view, s.focus = v, v.home() }

func (s *session) say(format string, args ...any) {
	s.status = canvas.Line{canvas.Text(theme.Accent, fmt.Sprintf(format, args...))}
}

func (s *session) complain(err error) {
	s.status = canvas.Line{canvas.Bold(theme.Bad, "✗ "+err.Error())}
}

// replace makes another history the one on screen, at the same step and line as far as it has them.
func (s *session) replace(h *explore.History) {
	if s.history != nil && s.history != s.first {
		s.history.Close()
	}
	s.stopChecks()
	s.history, s.mark = h, noMark
	s.wanted, s.wantedLine = max(s.step, s.wanted), s.line
	s.step, s.steps.filter = 0, nil
	s.views.why.trail = nil
	s.follow(h)
	s.catchUp()
}

// restart optimizes the input with another pipeline.
func (s *session) restart(input *explore.Input, options explore.Options) {
	options.Sizes = s.options.Sizes
	h, err := explore.Start(s.ctx, input, options)
	if err != nil {
		s.complain(err)
		return
	}
	s.replace(h)
}

func (s *session) mainFile() *source.File { return s.history.Input.File }
