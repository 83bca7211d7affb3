package diagram

import "image"

// The room between labels, in cells.
const (
	minGapX, maxGapX = 5, 12
	minGapY, maxGapY = 1, 3
)

// slot is a place for a label: in the grid, and in cells.
type slot struct{ grid, cell image.Point }

type placement struct {
	labels []image.Point
	cost   int
}

// gridSlots spreads a grid with room for the nodes over the middle of an area.
// It returns nil if the grid does not fit.
func gridSlots(nodes, columns, labelWidth int, area image.Point) []slot {
	rows := (nodes + columns - 1) / columns
	// A gap is counted for every slot, which leaves half of one at each edge for wires.
	gapX := min(area.X/columns-labelWidth, maxGapX)
	gapY := min((area.Y+1)/rows-1, maxGapY)
	if columns > 1 && gapX < minGapX {
		gapX = min((area.X-columns*labelWidth)/(columns-1), minGapX)
	}
	if labelWidth > area.X || columns > 1 && gapX < minGapX || gapY < minGapY {
		return nil
	}
	pitch := image.Pt(labelWidth+gapX, 1+gapY)
	corner := area.Sub(image.Pt(columns*pitch.X-gapX, rows*pitch.Y-gapY)).Div(2)
	var slots []slot
	for y := range rows {
		for i := range columns {
			x := i
			if y%2 == 1 {
				// Back and forth, so that a chain of nodes starts with every link short.
				x = columns - 1 - i
			}
			slots = append(slots, slot{image.Pt(x, y), corner.Add(image.Pt(x*pitch.X, y*pitch.Y))})
		}
	}
	return slots
}

// place gives node i slot i, then swaps slots until no swap helps.
func place(nodes int, slots []slot, links []Link) placement {
	best := tangle(slots, links)
	for improved := true; improved; {
		improved = false
		for i := range nodes {
			for j := i + 1; j < len(slots); j++ {
				slots[i], slots[j] = slots[j], slots[i]
				if cost := tangle(slots, links); cost < best {
					best, improved = cost, true
				} else {
					slots[i], slots[j] = slots[j], slots[i]
				}
			}
		}
	}
	var extent image.Point
	labels := make([]image.Point, nodes)
	for i := range labels {
		labels[i] = slots[i].cell
		extent = image.Pt(max(extent.X, slots[i].grid.X), max(extent.Y, slots[i].grid.Y))
	}
	// Among equally tangled grids, the squarest reads best.
	return placement{labels, 4*best + abs(extent.X-extent.Y)}
}

// tangle weighs long links heavily, since they are the ones that cross others.
func tangle(slots []slot, links []Link) int {
	total := 0
	for _, link := range links {
		d := slots[link.A].grid.Sub(slots[link.B].grid)
		total += d.X*d.X + d.Y*d.Y
	}
	return total
}

func abs(n int) int { return max(n, -n) }
