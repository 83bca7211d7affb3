package tui

import (
	"context"
	"slices"
	"time"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/samples/lessons"
)

// document is the file that is open.
type document struct {
	file     *source.File
	editable bool
	// fault is why the file on disk does not load, while the last good state is shown.
	fault *source.Error
	// loads counts them, so that a slow one cannot overtake a later one.
	loads   int
	unwatch context.CancelFunc
}

// loadPatience is how long the first frame waits for the program. After that it shows the source.
const loadPatience = 8 * time.Millisecond

func (s *session) open(file *source.File, editable bool, lesson *lessons.Lesson) {
	if s.history != nil {
		s.history.Close()
		s.first.Close()
	}
	s.document = document{file: file, editable: editable, loads: s.loads + 1, unwatch: s.unwatch}
	s.history, s.first, s.dialog, s.lesson = nil, nil, nil, nil
	s.position, s.views, s.source = position{mark: noMark, folds: explore.Folds{}}, views{}, sourcePane{}
	s.show(&s.views.diff)
	load := s.loads
	s.moveInBackground("loading", loadPatience, func() result {
		input, err := explore.FromSource(file)
		return func() {
			if load != s.loads {
				return
			}
			if s.fatal = err; err == nil {
				s.adopt(input, s.options)
			}
			if err == nil && lesson != nil {
				s.lesson = &lessonPlayer{Lesson: lesson}
				s.lesson.play(s)
			}
		}
	})
}

func (s *session) adopt(input *explore.Input, options explore.Options) {
	if s.first != nil {
		s.first.Close()
	}
	s.file, s.fault, s.folds, s.first = input.File, nil, explore.Folds{}, nil
	if s.restart(input, options); slices.Equal(options.Passes, s.options.Passes) && slices.Equal(options.Disable, s.options.Disable) {
		s.first = s.history
	} else {
		s.first, _ = explore.Start(s.ctx, input, s.options) // these options have been started before
	}
	s.watch(input.Files())
}
