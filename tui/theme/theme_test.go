package theme

import (
	"math"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
)

// contrast is the ratio that WCAG defines.
func contrast(a, b string) float64 {
	luminance := func(hex string) float64 {
		linear := func(channel uint32) float64 { return math.Pow((float64(channel)/0xffff+0.055)/1.055, 2.4) }
		r, g, b, _ := lipgloss.Color(hex).RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEveryInkCanBeReadOnEveryTint(t *testing.T) {
	for _, test := range []struct {
		palette         *palette
		onPaper, onTint float64
	}{{dark(), 4.5, 2.9}, {light(), 4.5, 2.9}, {darkContrast(), 7, 6}, {lightContrast(), 7, 6}} {
		for ink, front := range test.palette.inks {
			for _, back := range test.palette.tints {
				least := test.onTint
				if back == "" {
					back, least = test.palette.paper, test.onPaper
				}
				if ratio := contrast(front, back); Ink(ink) != Faint && ratio < least {
					t.Errorf("%s on %s has contrast %.1f, want %.1f", front, back, ratio, least)
				}
			}
		}
	}
}

func TestChangedWordsShowWithoutColour(t *testing.T) {
	var out strings.Builder
	New(None, true, false).Paint(&out, Style{Ink: Good, Tint: AddedWord}, []byte("x"))
	if got := out.String(); !strings.HasPrefix(got, "\x1b[4") || strings.Contains(got, "38;") {
		t.Errorf("got %q, want an underline and no colour", got)
	}
}
