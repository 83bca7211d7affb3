// Package ptytest runs a program in a pseudo-terminal and reads its screen through
// a terminal emulator. A test presses keys and waits for what the screen shows.
package ptytest

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience is how long a wait lasts before the test fails.
const patience = 30 * time.Second

// Terminal is a running program and its screen.
type Terminal struct {
	t       testing.TB
	command *exec.Cmd
	device  *os.File
	// drawn signals new output; ended closes once the program has exited and all is read.
	drawn, ended chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	output   bytes.Buffer
	// lastFrame is the screen from before the frame that is arriving, while one is.
	lastFrame *string
}

// Start runs a command on a dark colour terminal. Its environment is that, the
// PATH, and the command's own Env. The program is killed when the test ends.
func Start(t testing.TB, width, height int, command *exec.Cmd) *Terminal {
	t.Helper()
	command.Env = append([]string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}, command.Env...)
	term := &Terminal{
		t: t, command: command, emulator: vt.NewEmulator(width, height),
		drawn: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	term.showWholeFrames()
	var err error
	if term.device, err = pty.StartWithSize(command, size(width, height)); err != nil {
		t.Fatal(err)
	}
	// Each copy ends with an error when the other side closes.
	go func() { _, _ = io.Copy(term.device, term.emulator) }()
	go func() {
		_, _ = io.Copy(screenWriter{term}, term.device)
		_ = command.Wait() // Exit reports the status
		close(term.ended)
	}()
	t.Cleanup(term.stop)
	return term
}

// showWholeFrames offers synchronized output. A frame may arrive in several reads, and
// without it a test could act on a screen that is half old and half new.
func (term *Terminal) showWholeFrames() {
	_, err := term.emulator.WriteString(ansi.ResetModeSynchronizedOutput)
	term.check(err)
	term.emulator.SetCallbacks(vt.Callbacks{
		EnableMode: func(mode ansi.Mode) {
			if mode == ansi.ModeSynchronizedOutput {
				term.lastFrame = new(term.emulator.String())
			}
		},
		DisableMode: func(mode ansi.Mode) {
			if mode == ansi.ModeSynchronizedOutput {
				term.lastFrame = nil
			}
		},
	})
}

func size(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}

func (term *Terminal) stop() {
	_ = term.command.Process.Kill() // it may have exited
	<-term.ended
	if replies, ok := term.emulator.InputPipe().(io.Closer); ok {
		term.check(replies.Close())
	}
	term.check(term.device.Close())
}

func (term *Terminal) check(err error) {
	term.t.Helper()
	if err != nil {
		term.t.Fatal(err)
	}
}

type screenWriter struct{ *Terminal }

func (w screenWriter) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	select {
	case w.drawn <- struct{}{}:
	default:
	}
	w.output.Write(data)
	return w.emulator.Write(data)
}

// Screen is the text on the screen.
func (term *Terminal) Screen() string {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	if term.lastFrame != nil {
		return *term.lastFrame
	}
	return term.emulator.String()
}

// Output is every byte that the program has written.
func (term *Terminal) Output() string {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	return term.output.String()
}

// Restored reports whether the terminal is on its main screen, with a cursor.
func (term *Terminal) Restored() bool {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	return !term.emulator.IsAltScreen() && !term.emulator.CursorHidden()
}

// Resize changes the size of the window.
func (term *Terminal) Resize(width, height int) {
	term.t.Helper()
	term.mutex.Lock()
	defer term.mutex.Unlock()
	term.emulator.Resize(width, height)
	term.check(pty.Setsize(term.device, size(width, height)))
}

// Process is the running program.
func (term *Terminal) Process() *os.Process { return term.command.Process }

// Until waits for a screen that satisfies a condition, and returns it.
func (term *Terminal) Until(what string, holds func(screen string) bool) string {
	term.t.Helper()
	deadline := time.After(patience)
	for over := false; ; {
		screen := term.Screen()
		if holds(screen) {
			return screen
		}
		if over {
			term.t.Fatalf("waited in vain for %s; the screen is\n%s", what, screen)
		}
		select {
		case <-term.drawn:
		case <-term.ended:
			over = true
		case <-deadline:
			over = true
		}
	}
}

// See waits until all the texts are on the screen, and returns it.
func (term *Terminal) See(texts ...string) string {
	term.t.Helper()
	return term.Until(strings.Join(texts, " and "), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

// Gone waits until a text is not on the screen.
func (term *Terminal) Gone(text string) {
	term.t.Helper()
	term.Until(text+" to go", func(screen string) bool { return !strings.Contains(screen, text) })
}

// Exit waits for the program to end, and returns its exit status.
func (term *Terminal) Exit() int {
	term.t.Helper()
	select {
	case <-term.ended:
	case <-time.After(patience):
		term.t.Fatalf("the program is still running; the screen is\n%s", term.Screen())
	}
	return term.command.ProcessState.ExitCode()
}
