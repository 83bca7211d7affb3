// Package diagram lays out a small graph on a grid of character cells.
//
// Nodes are labels of one row. They go into the slots of a grid, and swap slots
// for as long as that shortens the links. Each link then becomes a wire of
// horizontal and vertical runs, by the cheapest path that is still free. Wires
// may cross, but never touch or share a cell otherwise, so each can be followed
// by eye. A graph that cannot be drawn that way is too dense, and has no layout.
package diagram

import (
	"cmp"
	"image"
	"slices"
)

// Beyond these sizes no drawing is readable, so none is tried.
const (
	maxNodes = 20
	maxLinks = 32
)

// Link joins two different nodes, by their indexes.
type Link struct{ A, B int }

// Wire is the path of a link, cell by cell. Its first and last cells are in the
// labels that it joins.
type Wire []image.Point

// Layout says where each node's label starts and how each link runs.
type Layout struct {
	Labels []image.Point
	Wires  []Wire
}

// Lay arranges nodes, all with labels of one width, in an area. It returns nil
// if the graph is too dense for the area. The same input gives the same layout.
func Lay(nodes, labelWidth int, links []Link, area image.Point) *Layout {
	if nodes > maxNodes || len(links) > maxLinks {
		return nil
	}
	var placements []placement
	for columns := 1; columns <= nodes; columns++ {
		if slots := gridSlots(nodes, columns, labelWidth, area); slots != nil {
			placements = append(placements, place(nodes, slots, links))
		}
	}
	slices.SortStableFunc(placements, func(a, b placement) int { return cmp.Compare(a.cost, b.cost) })
	const attempts = 2
	for _, p := range placements[:min(len(placements), attempts)] {
		wires, crossings := newBoard(area, p.labels, labelWidth).routeAll(links)
		if len(wires) == len(links) && crossings <= 1+len(links)/2 {
			return &Layout{p.labels, wires}
		}
	}
	return nil
}

// Stroke is a set of box-drawing characters: the horizontal, the vertical, and
// the corners at the top left, top right, bottom left and bottom right.
type Stroke [6]string

// Glyph is the character for a cell of the wire other than its first and last.
func (w Wire) Glyph(cell int, stroke Stroke) string {
	before, here, after := w[cell-1], w[cell], w[cell+1]
	switch {
	case before.Y == after.Y:
		return stroke[0]
	case before.X == after.X:
		return stroke[1]
	}
	corner := 2
	if min(before.X, after.X) < here.X {
		corner++
	}
	if min(before.Y, after.Y) < here.Y {
		corner += 2
	}
	return stroke[corner]
}
