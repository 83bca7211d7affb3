package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/fsnotify/fsnotify"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/safefile"
	"github.com/orcx/orcx/samples/lessons"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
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
	s.background(loadPatience, func() result {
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
