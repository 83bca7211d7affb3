package hasse

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/tui/canvas"
)

func picture(d Diagram) string {
	c := canvas.New(d.Width(), d.Height())
	d.Draw(c)
	return c.String()
}

func TestEveryPointIsDrawnWholeAndCanBeMarked(t *testing.T) {
	for _, a := range analysis.Analyses() {
		for _, level := range a.Levels {
			for _, p := range level {
				got := picture(Diagram{Levels: a.Levels, Marked: []string{p.Label}})
				if !strings.Contains(got, "▸"+p.Label+"◂") || strings.Count(got, "▸") != 1 {
					t.Errorf("%s with %s marked:\n%s", a.Name, p.Label, got)
				}
			}
		}
	}
}

func TestCrossingEdges(t *testing.T) {
	point := func(label string, below ...int) analysis.Point { return analysis.Point{Label: label, Below: below} }
	cube := Diagram{Marked: []string{"a.c"}, Former: []string{"..c"}, Levels: [][]analysis.Point{
		{point("abc")},
		{point("ab.", 0), point("a.c", 0), point(".bc", 0)},
		{point("a..", 0, 1), point(".b.", 0, 2), point("..c", 1, 2)},
	}}
	want := `
 a..  .b. (..c)
  │  ╳    ╳ │
 ab. ▸a.c◂ .bc
     ╲ │  ╱
      abc`
	if got := "\n" + picture(cube); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}
