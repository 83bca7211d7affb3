package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/explore"
)

// result is what background work wants done to the session.
type result func()

func (s *session) awaitResult() tea.Msg {
	select {
	case r := <-s.results:
		return r
	case <-s.ctx.Done():
		return nil
	}
}

func (s *session) deliver(r result) {
	select {
	case s.results <- r:
	case <-s.ctx.Done():
	}
}

// spawn starts a goroutine. Its panic is raised again in the root's, where Bubble Tea restores the terminal.
func (s *session) spawn(work func()) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				s.deliver(func() { panic(cause) })
			}
		}()
		work()
	}()
}

// blink is how long a frame waits for work, so that quick work never shows as pending.
const blink = 2 * time.Millisecond

// background does some work, and then applies its result: at once if it comes within the patience.
func (s *session) background(patience time.Duration, work func() result) {
	quick, late := make(chan result), make(chan struct{})
	s.spawn(func() {
		r := work()
		select {
		case quick <- r:
		case <-late:
			s.deliver(r)
		}
	})
	select {
	case r := <-quick:
		r()
	case <-time.After(patience):
		close(late)
	}
}

// job is the answer to the latest of some questions. One is worked on at a time.
type job[Question comparable, Answer any] struct {
	question    Question
	answer      Answer
	err         error
	known, busy bool
}

// get gives the answer, if it is ready. Otherwise the frame is drawn again when it is.
func (j *job[Question, Answer]) get(s *session, question Question, work func() (Answer, error)) (answer Answer, ready bool) {
	if (!j.known || j.question != question) && !j.busy && s.calm() {
		j.busy = true
		s.background(blink, func() result {
			answer, err := guarded(work)
			return func() { *j = job[Question, Answer]{question: question, answer: answer, err: err, known: true} }
		})
	}
	if !j.known || j.question != question {
		return answer, false
	}
	if j.err != nil {
		s.complain(j.err)
	}
	return j.answer, true
}

// On a large program, analysis waits for a pause in the stepping, which it would otherwise slow down.
const (
	largeProgram  = 20_000
	steppingPause = 250 * time.Millisecond
)

// isLarge counts lines too, as a kernel is one node.
func (s *session) isLarge() bool {
	return s.history.Input.Program.Size().Nodes+2*s.file.LineCount() >= largeProgram
}

// calm reports whether background work may start. If not, the frame is drawn again when it may.
func (s *session) calm() bool {
	wait := steppingPause - time.Since(s.steppedAt)
	if wait <= 0 || !s.isLarge() {
		return true
	}
	if !s.waking {
		s.waking = true
		time.AfterFunc(wait, func() { s.deliver(func() { s.waking = false }) })
	}
	return false
}

// guarded keeps the explorer open if one question cannot be answered.
func guarded[Answer any](work func() (Answer, error)) (answer Answer, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return work()
}

// progressInterval is how often work that goes on is shown.
const progressInterval = 60 * time.Millisecond

// follow has the screen keep up with a history that is being made.
func (s *session) follow(h *explore.History) {
	s.background(blink, func() result {
		for range h.Changed() {
			select {
			case <-h.Done():
			case <-time.After(progressInterval):
				s.deliver(s.catchUp)
			}
		}
		return s.catchUp
	})
}
