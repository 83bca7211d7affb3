package ir

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

func (o *outliner) kernel(id ID, unit *kernel.Unit, depth int) {
	show := func(index int) {
		for line := range unit.Listing.Height(unit, index) {
			o.row(id, kernelPart+part(index), depth)
			o.places[len(o.places)-1].line = int32(line)
		}
	}
	if parts, restricted := o.only[id]; restricted {
		for _, index := range parts {
			show(index)
			o.row(id, elidedPart, depth)
		}
		return
	}
	for index := range unit.Listing.Parts() {
		show(index)
	}
	o.places[len(o.places)-1].last = true
}

// kernelLine writes one line of a kernel, and gives its place in the source.
func (w *writer) kernelLine(at place, n *Node) source.Span {
	row := n.Kernel.Listing.Rows(n.Kernel, int(at.part-kernelPart))[at.line]
	if at.part == kernelPart && at.line == 0 {
		w.kernelArguments(n)
	}
	if w.text(row.Text); at.last {
		w.endLeft(at.owner)
	}
	return row.Span
}

func (w *writer) briefKernel(n *Node) {
	w.kernelArguments(n)
	w.text(strings.TrimSpace(n.Kernel.Listing.Rows(n.Kernel, 0)[0].Text) + " " + ellipsis + " }")
}

// kernelArguments says what the kernel's free names stand for, unless each
// stands for the variable of that name.
func (w *writer) kernelArguments(n *Node) {
	params := n.Kernel.Params
	if slices.EqualFunc(params, n.Atoms, func(v *kernel.Var, a Atom) bool { return a.Var != nil && a.Var.Name == v.Name }) {
		return
	}
	w.text("kernel(")
	w.each(len(params), func(i int) {
		w.label(params[i].Name)
		w.text(" = ")
		w.atom(n.Atoms[i])
	})
	w.text(") ")
}
