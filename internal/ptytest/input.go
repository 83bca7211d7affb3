package ptytest

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// Press presses keys, named as the help names them and separated by spaces:
// "right right 2 ctrl+d enter". Any other word is typed.
func (term *Terminal) Press(names string) {
	term.t.Helper()
	for name := range strings.FieldsSeq(names) {
		term.Type(sequence(name))
	}
}

func sequence(name string) string {
	special := map[string]string{
		"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H", "end": "\x1b[F",
		"enter": "\r", "tab": "\t", "shift+tab": "\x1b[Z", "space": " ", "backspace": "\x7f",
		// A bare escape would join the next key, as alt does.
		"esc": "\x1b[27u",
	}
	if bytes, known := special[name]; known {
		return bytes
	}
	if letter, control := strings.CutPrefix(name, "ctrl+"); control {
		return string(letter[0] - 'a' + 1)
	}
	return name
}

// Type sends text as it is.
func (term *Terminal) Type(text string) {
	term.t.Helper()
	_, err := term.device.WriteString(text)
	term.check(err)
}

// Click waits for a text, and clicks on it.
func (term *Terminal) Click(text string) {
	term.t.Helper()
	x, y := term.locate(text)
	term.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}

// WheelDown waits for a text, and turns the wheel one notch over it.
func (term *Terminal) WheelDown(text string) {
	term.t.Helper()
	x, y := term.locate(text)
	term.Type(fmt.Sprintf("\x1b[<65;%d;%dM", x, y))
}

// locate gives the column and row of a text, counted from 1.
func (term *Terminal) locate(text string) (x, y int) {
	term.t.Helper()
	before, _, _ := strings.Cut(term.See(text), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]) + 1, strings.Count(before, "\n") + 1
}

// Time presses a key, and gives how long the program took to start drawing, or 0 if it
// drew nothing. It returns once the screen is still.
func (term *Terminal) Time(key string, still time.Duration) time.Duration {
	term.t.Helper()
	select {
	case <-term.drawn:
	default:
	}
	start := time.Now()
	term.Press(key)
	select {
	case <-term.drawn:
	case <-time.After(10 * still):
		return 0
	}
	taken := time.Since(start)
	for {
		select {
		case <-term.drawn:
		case <-time.After(still):
			return taken
		}
	}
}
