package diagram

import (
	"image"
	"math/rand/v2"
	"reflect"
	"testing"
)

const labelWidth = 10

func randomLinks(random *rand.Rand, nodes, count int) []Link {
	var links []Link
	for a := range nodes {
		for b := range a {
			links = append(links, Link{a, b})
		}
	}
	random.Shuffle(len(links), func(i, j int) { links[i], links[j] = links[j], links[i] })
	return links[:min(count, len(links))]
}

// Every wire joins its own two labels by single steps, stays clear of all
// labels, and meets another wire only by crossing it at a right angle.
func TestWiresCanBeFollowed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	area, drawn := image.Pt(60, 18), 0
	for range 150 {
		nodes := 2 + random.IntN(9)
		links := randomLinks(random, nodes, random.IntN(2*nodes))
		layout := Lay(nodes, labelWidth, links, area)
		if layout == nil {
			continue
		}
		drawn++
		labelAt := map[image.Point]int{}
		for node, at := range layout.Labels {
			for x := range labelWidth {
				labelAt[at.Add(image.Pt(x, 0))] = node + 1
			}
		}
		if len(labelAt) != nodes*labelWidth {
			t.Fatalf("labels overlap: %v", layout.Labels)
		}
		glyphs := map[image.Point]string{}
		for i, wire := range layout.Wires {
			if labelAt[wire[0]] != links[i].A+1 || labelAt[wire[len(wire)-1]] != links[i].B+1 {
				t.Fatalf("wire %v does not join %v", wire, links[i])
			}
			for cell := 1; cell < len(wire)-1; cell++ {
				at, step := wire[cell], wire[cell].Sub(wire[cell-1])
				glyphs[at] += wire.Glyph(cell, Stroke{"-", "|", "+", "+", "+", "+"})
				crosses := glyphs[at] == "-|" || glyphs[at] == "|-"
				if abs(step.X)+abs(step.Y) != 1 || labelAt[at] != 0 || !at.In(image.Rectangle{Max: area}) || len(glyphs[at]) > 1 && !crosses {
					t.Fatalf("wire %v goes wrong at %v", wire, at)
				}
			}
		}
		if again := Lay(nodes, labelWidth, links, area); !reflect.DeepEqual(layout, again) {
			t.Fatalf("two layouts of %v differ", links)
		}
	}
	if drawn < 140 {
		t.Errorf("only %d of 150 sparse graphs were drawn", drawn)
	}
}

func TestDenseGraphsAndSmallAreasHaveNoLayout(t *testing.T) {
	complete := randomLinks(rand.New(rand.NewPCG(1, 2)), 8, 28)
	if Lay(8, labelWidth, complete, image.Pt(80, 30)) != nil {
		t.Error("the complete graph on 8 nodes was drawn")
	}
	for _, area := range []image.Point{{0, 0}, {labelWidth - 1, 20}, {20, 2}} {
		if Lay(2, labelWidth, []Link{{0, 1}}, area) != nil {
			t.Errorf("two nodes were drawn in %v", area)
		}
	}
}

func TestCornersTurnTheWayTheWireDoes(t *testing.T) {
	ring := Wire{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}}
	got := ""
	for cell := 1; cell < len(ring)-1; cell++ {
		got += ring.Glyph(cell, Stroke{"─", "│", "╭", "╮", "╰", "╯"})
	}
	if want := "╮│╯─╰│╭"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
