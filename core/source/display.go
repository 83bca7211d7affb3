package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// excerptReach is how many characters of a long line show on each side of a caret.
const excerptReach = 70

// Escape makes one line of a user's text safe to show. A tab becomes a space.
// Control characters, line ends, invisible format characters and bytes that are
// not UTF-8 become visible escapes such as \x1b and \u200b.
func Escape(text string) string {
	if !strings.ContainsFunc(text, needsEscape) {
		return text
	}
	var shown strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t':
			shown.WriteByte(' ')
		case !needsEscape(r):
			shown.WriteRune(r)
		case size == 1:
			fmt.Fprintf(&shown, `\x%02x`, text[0])
		default:
			fmt.Fprintf(&shown, `\u%04x`, r)
		}
		text = text[size:]
	}
	return shown.String()
}

func needsEscape(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r)
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// Render is the message, then the line at fault with a caret under the place.
// It is escaped for display, and ends with a newline.
func (e *Error) Render() string {
	heading := Escape(e.Error()) + "\n"
	if e.Span.File == nil || e.Span.File.Text == "" {
		return heading
	}
	line, caret := e.Span.Excerpt()
	return heading + line + "\n" + caret + "\n"
}

// Excerpt is the escaped line on which the span starts, cut short if it is long,
// and a line to go under it with a caret at the start of the span.
func (s Span) Excerpt() (line, caret string) {
	whole := s.File.Line(s.Line())
	start := min(s.Start, whole.End)
	before := Escape(keepLast(s.File.Text[whole.Start:start]))
	after := Escape(keepFirst(s.File.Text[start:whole.End]))
	return before + after, strings.Repeat(" ", displaywidth.String(before)) + "^"
}

func keepFirst(text string) string {
	end := 0
	for range excerptReach {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	if end == len(text) {
		return text
	}
	return text[:end] + "..."
}

func keepLast(text string) string {
	start := len(text)
	for range excerptReach {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	if start == 0 {
		return text
	}
	return "..." + text[start:]
}
