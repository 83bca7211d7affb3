package diagram

import (
	"cmp"
	"image"
	"slices"
)

// axis is a set of the two directions in which a wire can pass through a cell.
type axis uint8

const (
	horizontal axis = 1 << iota
	vertical
	both = horizontal | vertical
)

// What a wire pays. A cell is twice as tall as it is wide.
const (
	bendCost     = 5
	crossingCost = 24
	// hugCost is for running along a label or another wire, with no blank between.
	hugCost = 2
)

// heading is one of the four ways in which a wire can move.
type heading struct {
	step image.Point
	axis axis
	cost int
}

func headings() [4]heading {
	return [4]heading{
		{image.Pt(1, 0), horizontal, 1}, {image.Pt(0, 1), vertical, 2},
		{image.Pt(-1, 0), horizontal, 1}, {image.Pt(0, -1), vertical, 2},
	}
}

// board is the area with the labels and the wires that are laid so far.
type board struct {
	bounds image.Rectangle
	labels []image.Rectangle
	taken  []axis // by cell
	label  []bool // by cell
}

func newBoard(area image.Point, labels []image.Point, labelWidth int) *board {
	cells := area.X * area.Y
	b := &board{bounds: image.Rectangle{Max: area}, taken: make([]axis, cells), label: make([]bool, cells)}
	for _, at := range labels {
		b.labels = append(b.labels, image.Rectangle{Min: at, Max: at.Add(image.Pt(labelWidth, 1))})
		for x := range labelWidth {
			b.taken[b.index(at)+x], b.label[b.index(at)+x] = both, true
		}
	}
	return b
}

func (b *board) index(at image.Point) int { return at.Y*b.bounds.Max.X + at.X }

// routeAll lays the short links first. It returns no wires if one has no path.
func (b *board) routeAll(links []Link) (wires []Wire, crossings int) {
	length := func(i int) int {
		d := b.labels[links[i].A].Min.Sub(b.labels[links[i].B].Min)
		return abs(d.X) + 4*abs(d.Y)
	}
	order := make([]int, len(links))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(length(i), length(j)) })
	wires = make([]Wire, len(links))
	for _, i := range order {
		if wires[i] = b.route(b.labels[links[i].A], b.labels[links[i].B]); wires[i] == nil {
			return nil, 0
		}
		crossings += b.occupy(wires[i])
	}
	return wires, crossings
}

func (b *board) occupy(wire Wire) (crossings int) {
	for i := 1; i < len(wire)-1; i++ {
		taken := &b.taken[b.index(wire[i])]
		if *taken != 0 {
			crossings++
		}
		if wire[i-1].X != wire[i+1].X {
			*taken |= horizontal
		}
		if wire[i-1].Y != wire[i+1].Y {
			*taken |= vertical
		}
	}
	return crossings
}

// trail is a partial wire: the cell that it has reached, and how.
type trail struct {
	at       image.Point
	heading  uint8
	previous int32 // among the settled trails; -1 at the start
}

// route is Dijkstra's search over cells and headings, with a bucket for each cost.
func (b *board) route(from, to image.Rectangle) Wire {
	var buckets [][]trail
	push := func(cost int, t trail) {
		for len(buckets) <= cost {
			buckets = append(buckets, nil)
		}
		buckets[cost] = append(buckets[cost], t)
	}
	for x := from.Min.X; x < from.Max.X; x++ {
		for h, heading := range headings() {
			at := image.Pt(x, from.Min.Y)
			push(portCost(from, at, heading), trail{at, uint8(h), -1})
		}
	}
	var settled []trail
	seen := make([]uint8, len(b.taken))
	for cost := 0; cost < len(buckets); cost++ {
		for _, t := range buckets[cost] {
			if t.at.In(to) {
				return unwind(t, settled)
			}
			if seen[b.index(t.at)]&(1<<t.heading) != 0 {
				continue
			}
			seen[b.index(t.at)] |= 1 << t.heading
			settled = append(settled, t)
			for h, heading := range headings() {
				if price, open := b.price(t, uint8(h), heading, to); open {
					push(cost+price, trail{t.at.Add(heading.step), uint8(h), int32(len(settled) - 1)})
				}
			}
		}
	}
	return nil
}

// price is what it costs to go on from a trail in a heading, if the way is open.
func (b *board) price(t trail, h uint8, heading heading, to image.Rectangle) (price int, open bool) {
	next := t.at.Add(heading.step)
	price = heading.cost
	if h != t.heading {
		if reverses := h^t.heading == 2; reverses || b.taken[b.index(t.at)] != 0 {
			return 0, false
		}
		price += bendCost
	}
	switch {
	case next.In(to):
		return price + portCost(to, next, heading), true
	case !next.In(b.bounds) || b.taken[b.index(next)]&heading.axis != 0:
		return 0, false
	case b.taken[b.index(next)] != 0:
		price += crossingCost
	}
	aside := image.Pt(heading.step.Y, heading.step.X)
	for _, beside := range [2]image.Point{next.Add(aside), next.Sub(aside)} {
		if beside.In(b.bounds) && (b.label[b.index(beside)] || heading.axis == vertical && b.taken[b.index(beside)]&vertical != 0) {
			price += hugCost
		}
	}
	return price, true
}

// portCost prefers wires that meet a label near its middle.
func portCost(label image.Rectangle, at image.Point, heading heading) int {
	if heading.axis == horizontal {
		return 0
	}
	return (abs(label.Min.X+label.Dx()/2-at.X) + 1) / 2
}

func unwind(last trail, settled []trail) Wire {
	wire := Wire{last.at}
	for t := last; t.previous >= 0; {
		t = settled[t.previous]
		wire = append(wire, t.at)
	}
	slices.Reverse(wire)
	return wire
}
