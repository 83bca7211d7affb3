package tui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// settleTime lets an editor finish its several writes of one save.
const settleTime = 40 * time.Millisecond

// watch reloads when one of some files is saved. Editors often replace a file, so it watches their folders.
func (s *session) watch(files []*source.File) {
	if s.unwatch != nil {
		s.unwatch()
	}
	if !s.editable {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.unwatch = stop
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		s.complain(fmt.Errorf("saved files will not reload: %w", err))
		return
	}
	watched := map[string]bool{}
	for _, file := range files {
		if path, err := filepath.EvalSymlinks(file.Name); err == nil && watcher.Add(filepath.Dir(path)) == nil {
			watched[filepath.Clean(path)] = true
		}
	}
	s.spawn(func() {
		defer func() { _ = watcher.Close() }() // nothing is left to tell
		var settled <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case <-watcher.Errors:
			case event := <-watcher.Events:
				if watched[filepath.Clean(event.Name)] && event.Has(fsnotify.Write|fsnotify.Create) {
					settled = time.After(settleTime)
				}
			case <-settled:
				s.deliver(s.reload)
			}
		}
	})
}

func (s *session) reload() {
	if !s.editable || s.history == nil {
		return
	}
	s.loads++
	load, old := s.loads, s.history.Input
	s.background(blink, func() result {
		input, err := explore.Load(old.File.Name, nil)
		return func() {
			if load == s.loads {
				s.reloaded(old, input, err)
			}
		}
	})
}

func (s *session) reloaded(old, input *explore.Input, err error) {
	if _, shown := s.dialog.(*faultNotice); shown {
		s.dialog = nil
	}
	s.fault, _ = errors.AsType[*source.Error](err)
	switch {
	case s.fault != nil:
		s.dialog = &faultNotice{}
		s.watch(append(old.Files(), s.fault.Span.File))
	case !slices.EqualFunc(old.Files(), input.Files(), func(a, b *source.File) bool { return a.Text == b.Text }):
		s.dialog = nil
		s.adopt(input, s.history.Pipeline().Options())
		s.say("Reloaded %s.", filepath.Base(input.File.Name))
	}
}

// faultNotice shows why a saved file does not load.
type faultNotice struct{ pane }

func (n *faultNotice) draw(s *session, c canvas.Canvas) {
	lines := []canvas.Line{}
	for line := range strings.Lines(s.fault.Render()) {
		lines = append(lines, canvas.Line{canvas.Plain(strings.TrimSuffix(line, "\n"))})
	}
	lines[0][0].Ink = theme.Bad
	box := c.Centre(min(c.Width(), 100), len(wrapped(lines, min(c.Width(), 100)-4))+2)
	box.Clear()
	s.text(box, &n.pane, canvas.Pane{Title: "The saved file has an error", Hint: canvas.Line{canvas.Muted("the last good state is behind")}}, lines)
}

func (n *faultNotice) handle(s *session, action keys.Action) bool {
	if action == keys.Edit {
		s.edit()
	}
	return action == keys.Edit
}

func (n *faultNotice) hints() []keys.Hint {
	return []keys.Hint{keys.Does("edit", keys.Edit), keys.Does("close", keys.Back)}
}
