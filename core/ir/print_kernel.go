package ir

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// kernelLine writes one line of a kernel, and gives its place in the source.
func (w *writer) kernelLine(id ID, index int) source.Span {
	n := w.p.nodes[id]
	lines := n.Kernel.Rows()
	if index == 0 {
		w.kernelArguments(n)
	}
	if w.text(lines[index].Text); index == len(lines)-1 {
		w.endLeft(id)
	}
	return lines[index].Span
}

func (w *writer) briefKernel(n *Node) {
	w.kernelArguments(n)
	w.text(strings.TrimSpace(n.Kernel.Rows()[0].Text) + " " + ellipsis + " }")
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
