package canvas

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/orcx/orcx/tui/theme"
)

func TestTextIsMeasuredCutAndSpelledOut(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"short", "short"},
		{"exactly ten", "exactly t…"},
		{"名前名前名", "名前名前名"},
		{"名前名前名前", "名前名前…"},
		{"e\u0301te\u0301 123456", "e\u0301te\u0301 123456"},
		{"\x1b[2J", `\x1b[2J`},
		{"a\u202eb", `a\u202eb`},
		{"\u009b\xff", `\u009b\xff`},
	} {
		c := New(10, 1)
		if c.Line(0, Line{Plain(test.text)}); c.String() != test.want {
			t.Errorf("%q is drawn as %q, want %q", test.text, c.String(), test.want)
		}
	}
}

func TestAFrameKeepsItsSizeWhateverIsDrawn(t *testing.T) {
	text := rapid.StringOf(rapid.RuneFrom([]rune("ab 名é\u0301\x1b\t\n─ω")))
	rapid.Check(t, func(t *rapid.T) {
		c, near := New(12, 3), rapid.IntRange(-3, 14)
		for range 6 {
			part := c.Sub(near.Draw(t, "x"), near.Draw(t, "y")%3, near.Draw(t, "width"), 3)
			part.Pane(Pane{Title: text.Draw(t, "title")}).Scrollbar(1, 9)
			part.Put(near.Draw(t, "column"), 1, Chip(theme.Good, text.Draw(t, "text")))
		}
		ascii := rapid.Bool().Draw(t, "ascii")
		for row := range strings.SplitSeq(c.Render(theme.New(theme.Dark, true, ascii)), "\n") {
			if ansi.StringWidth(row) != 12 || ascii && len(ansi.Strip(row)) != 12 {
				t.Fatalf("the row %q is not 12 cells wide", row)
			}
		}
	})
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	text := rapid.StringOf(rapid.RuneFrom([]rune("abc  名\x1b")))
	rapid.Check(t, func(t *rapid.T) {
		line, width := Line{Plain(text.Draw(t, "first")), Muted(text.Draw(t, "second"))}, rapid.IntRange(16, 30).Draw(t, "width")
		joined := ""
		for _, row := range line.Wrap(width, 2) {
			if joined += row.String(); row.Width() > width {
				t.Fatalf("%q is wider than %d", row, width)
			}
		}
		if strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(line.String(), " ", "") {
			t.Fatalf("%q became %q", line, joined)
		}
	})
}

func TestAListDrawsOnlyTheRowsOnScreen(t *testing.T) {
	c, list, drawn := New(8, 5), List{Cursor: 500}, 0
	list.Draw(c, 1000, true, func(c Canvas, index int) {
		drawn++
		c.Put(0, 0, Plain(strconv.Itoa(index)))
	})
	if want := " 498\n 499\n▸500\n 501\n 502"; c.String() != want || drawn != 5 {
		t.Errorf("drew %d rows:\n%s", drawn, c)
	}
	if !list.Click(image.Pt(2, 0)) || list.Cursor != 498 {
		t.Errorf("a click on the first row chose %d", list.Cursor)
	}
}
