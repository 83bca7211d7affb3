// Package tui is the explorer's screen.
//
// The root model routes keys to a dialog, a lesson, the view or the commands that
// all views share. Each view is a small model that draws on a canvas from one
// session, which has the step and the cursor. Work that may take longer than a
// key press runs in the background, and its result comes back as a function that
// the root applies.
package tui

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/samples/lessons"
	"github.com/orcx/orcx/tui/theme"
)

// Config says what to show.
type Config struct {
	// File is nil for the list of samples, or of lessons if Learn is set.
	File *source.File
	// Editable says that the file is on disk, under its name.
	Editable bool
	Learn    bool
	Options  explore.Options
	Theme    theme.Name
	ASCII    bool
}

// Run shows the explorer until the user quits. A file that is refused gives a *source.Error.
func Run(ctx context.Context, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tuneRuntime()
	m := newModel(ctx, config)
	go m.collectBetweenKeys()
	if config.File == nil {
		m.dialog = newPicker(config.Learn)
	} else {
		var lesson *lessons.Lesson
		if config.Learn {
			var err error
			if lesson, err = lessons.Parse(config.File); err != nil {
				return err
			}
		}
		m.open(config.File, config.Editable, lesson)
	}
	return m.run()
}

func (m *model) run() error {
	if m.fatal != nil {
		return m.fatal
	}
	_, err := tea.NewProgram(m, tea.WithFPS(framesPerSecond)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return errors.Join(m.fatal, err)
}
