package canvas

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/orcx/orcx/tui/theme"
)

// Span is text in one style. Control characters in it are drawn as text.
type Span struct {
	Text string
	theme.Style
}

// Line is a row of spans. Its methods leave it as it is.
type Line []Span

// Text is a span in an ink.
func Text(ink theme.Ink, text string) Span { return Span{text, theme.Style{Ink: ink}} }

// Plain is a span of ordinary text.
func Plain(text string) Span { return Span{Text: text} }

// Muted is a span of secondary text.
func Muted(text string) Span { return Text(theme.Muted, text) }

// Bold is a bold span in an ink.
func Bold(ink theme.Ink, text string) Span { return Span{text, theme.Style{Ink: ink, Bold: true}} }

// Chip is a label on a background of an ink, with a space on each side.
func Chip(ink theme.Ink, text string) Span {
	return Span{" " + text + " ", theme.Style{Ink: ink, Tint: theme.Chip, Bold: true}}
}

// Space is a span of blanks; of none, if width is negative.
func Space(width int) Span { return Plain(strings.Repeat(" ", max(width, 0))) }

// With is the line followed by more spans.
func (l Line) With(spans ...Span) Line { return append(slices.Clip(l), spans...) }

func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Width is the number of cells that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Width is the number of cells that text takes.
func Width(text string) int {
	width := 0
	for text != "" {
		g := firstGlyph(text)
		width, text = width+g.width, text[g.size:]
	}
	return width
}

// Pad adds blanks up to a width.
func (l Line) Pad(width int) Line { return l.With(Space(width - l.Width())) }

// Fit cuts the line to a width, and ends it with … if anything is lost.
func (l Line) Fit(width int) Line {
	if _, whole := l.offsetAt(width); whole {
		return l
	}
	if width < 1 {
		return nil
	}
	end, _ := l.offsetAt(width - 1)
	head, tail := l.cut(end)
	return head.With(Span{"…", theme.Style{Ink: theme.Muted, Tint: tail[0].Tint}})
}

// Skip drops the first cells, and starts with … if there were any.
func (l Line) Skip(width int) Line {
	if width <= 0 || len(l) == 0 {
		return l
	}
	start, _ := l.offsetAt(width + 1)
	_, tail := l.cut(start)
	return append(Line{Muted("…")}, tail...)
}

// Tinted gives a tint to the bytes from start up to end.
func (l Line) Tinted(start, end int, tint theme.Tint) Line {
	head, rest := l.cut(start)
	middle, tail := rest.cut(end - start)
	for _, span := range middle {
		span.Tint = tint
		head = append(head, span)
	}
	return append(head, tail...)
}

// Hang is where the words of a line start: after its indentation, and any mark of one cell.
func (l Line) Hang() int {
	text := l.String()
	rest := strings.TrimLeft(text, " ")
	if mark, size := utf8.DecodeRuneInString(rest); !unicode.IsLetter(mark) && strings.HasPrefix(rest[size:], " ") {
		return len(text) - len(rest) + 2
	}
	return len(text) - len(rest)
}

// Wrap breaks the line into rows of a width, at blanks where it can. Rows after
// the first are indented by hang cells.
func (l Line) Wrap(width, hang int) []Line { return l.WrapTo(width, hang, len(l.String())+1) }

// WrapTo is Wrap with a limit on the number of rows. The last row has all the rest.
func (l Line) WrapTo(width, hang, limit int) []Line {
	hang = min(hang, width/2)
	var rows []Line
	for len(rows) < limit-1 && width > widestGlyph+hang {
		end, whole := l.offsetAt(width)
		if whole {
			break
		}
		head, tail := l.cut(end)
		text := head.String()
		blank := strings.LastIndexByte(text, ' ')
		if !strings.HasPrefix(tail[0].Text, " ") && blank > max(hang, len(text)/3) {
			head, tail = l.cut(blank)
		}
		if strings.HasPrefix(tail[0].Text, " ") {
			_, tail = tail.cut(1)
		}
		rows, l = append(rows, head), append(Line{Space(hang)}, tail...)
	}
	return append(rows, l)
}

// offsetAt is the number of bytes that fit in a width, and whether they are all.
func (l Line) offsetAt(width int) (offset int, whole bool) {
	for _, span := range l {
		for text := span.Text; text != ""; {
			g := firstGlyph(text)
			if width -= g.width; width < 0 {
				return offset, false
			}
			offset, text = offset+g.size, text[g.size:]
		}
	}
	return offset, true
}

// cut splits the line at a byte offset into two new lines.
func (l Line) cut(offset int) (head, tail Line) {
	for i, span := range l {
		if offset < len(span.Text) {
			return l[:i].With(Span{span.Text[:offset], span.Style}), append(Line{{span.Text[offset:], span.Style}}, l[i+1:]...)
		}
		offset -= len(span.Text)
	}
	return slices.Clone(l), nil
}

// glyph is how the first character of some text is drawn.
type glyph struct {
	text        string
	size, width int
	// spelled says that text is ASCII standing for a character that must not reach the terminal.
	spelled bool
}

const (
	tab         = "  "
	widestGlyph = len(`\U0010ffff`)
)

func firstGlyph(text string) glyph {
	if ' ' <= text[0] && text[0] <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return glyph{text: text[:1], size: 1, width: 1}
	}
	r, size := utf8.DecodeRuneInString(text)
	if r == '\t' {
		return glyph{tab, size, len(tab), true}
	}
	if invalid := r == utf8.RuneError && size == 1; !invalid && unicode.IsGraphic(r) {
		if cluster, width := ansi.FirstGraphemeCluster(text, ansi.WcWidth); width > 0 {
			return glyph{text: cluster, size: len(cluster), width: width}
		}
	}
	quoted := strconv.QuoteToASCII(text[:size])
	return glyph{quoted[1 : len(quoted)-1], size, len(quoted) - 2, true}
}
