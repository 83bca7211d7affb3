package highlight

import (
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

func TestTokensGetTheirInk(t *testing.T) {
	var h Highlighter
	for _, test := range []struct {
		language    Language
		line, token string
		ink         theme.Ink
	}{
		{IR, "future { bid(a) } >x>", "future", theme.Future},
		{IR, "future { bid(a) } >x>", "bid", theme.Callee},
		{IR, "force in' = x in", "in'", theme.Plain},
		{IR, "{| 名前 |}", "{|", theme.Combinator},
		{Orc, "val future = 1.5e3", "future", theme.Plain},
		{Orc, "val future = 1.5e3", "1.5e3", theme.Literal},
		{Orc, `"a -- \" b" -- c`, `"a -- \" b"`, theme.Quoted},
		{Orc, `"a -- \" b" -- c`, "-- c", theme.Comment},
		{Dump, "let {mem_1 : mem} = alloc(8i64)", "8i64", theme.Literal},
		{Dump, "let {mem_1 : mem} = alloc(8i64)", "alloc", theme.Future},
	} {
		if line := h.Line(test.language, test.line); !slices.Contains(line, canvas.Text(test.ink, test.token)) {
			t.Errorf("%s: no %s in ink %d among %#v", test.line, test.token, test.ink, line)
		}
	}
}

func TestNoTextIsLost(t *testing.T) {
	var h Highlighter
	for _, text := range []string{"", "a\xffb", "\"open", "a\r\nb", "x" + strings.Repeat("名", maxLexed)} {
		if got := h.Line(Orc, text).String(); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
