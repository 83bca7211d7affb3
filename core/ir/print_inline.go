package ir

import (
	"math"
	"strings"
	"unicode/utf8"
)

// level says how tightly an expression binds.
type level uint8

const (
	otherwiseLevel level = iota
	parLevel
	// bindingLevel has >x> and all that ends in "in e" or "else e".
	bindingLevel
	simpleLevel
)

func levelOf(k Kind) level {
	switch k {
	case Otherwise:
		return otherwiseLevel
	case Par:
		return parLevel
	case Seq, Force, Resolve, Group, IfLenient, Clock:
		return bindingLevel
	}
	return simpleLevel
}

// Extent is the bytes of a row that show one node.
type Extent struct {
	Node       ID
	Start, End int
}

// writer makes one line of text.
type writer struct {
	p       *Program
	line    []byte
	extents []Extent
	// room is the characters, and depth the levels of nesting, still to be shown.
	room, depth int
	// brief leaves out what only a reader of the text would need.
	brief bool
}

func newWriter(p *Program) *writer { return &writer{p: p, room: math.MaxInt, depth: math.MaxInt} }

const ellipsis = "…"

// Brief shows a node on one line of at most width characters, at a cost that
// depends on the width alone.
func Brief(p *Program, id ID, width int) string {
	w := &writer{p: p, room: width, depth: width / 2, brief: true}
	w.inline(id, otherwiseLevel)
	if !w.full() {
		return string(w.line)
	}
	kept := []rune(string(w.line))[:max(width-1, 0)]
	return strings.TrimRight(string(kept), " "+ellipsis) + ellipsis
}

func (w *writer) text(text string) {
	if !w.full() {
		w.line = append(w.line, text...)
		w.room -= utf8.RuneCountInString(text)
	}
}

func (w *writer) full() bool { return w.room < 0 }

// inline writes a subtree, in parentheses if it binds less tightly than needed.
func (w *writer) inline(id ID, needed level) {
	if w.depth < 0 || w.full() {
		w.text(ellipsis)
		return
	}
	n := w.p.Node(id)
	if levelOf(n.Kind) < needed {
		w.text("(")
		defer w.text(")")
	}
	extent := len(w.extents)
	w.extents = append(w.extents, Extent{Node: id, Start: len(w.line)})
	w.depth--
	w.whole(n)
	w.depth++
	w.extents[extent].End = len(w.line)
}

func (w *writer) whole(n *Node) {
	switch n.Kind {
	case Root:
		w.inline(n.Body(), otherwiseLevel)
	case Par, Otherwise:
		w.inlineArm(n.Left(), levelOf(n.Kind))
		w.text(" " + operatorOf(n.Kind) + " ")
		w.inlineArm(n.Body(), levelOf(n.Kind)+1)
	case Group:
		for i := 0; i < len(n.Funcs()) && !w.full(); i++ {
			w.inline(n.Kids[i], otherwiseLevel)
			w.text(" ")
		}
		w.text("in ")
		w.inline(n.Body(), bindingLevel)
	case New:
		w.head(n)
		w.text(" ")
		w.each(len(n.Kids), func(i int) { w.inline(n.Kids[i], otherwiseLevel) })
		w.text(" }")
	case Trim, Future:
		w.headThen(n, n.Body(), otherwiseLevel)
		w.text(" " + closerOf(n.Kind))
	case Def, Site, Member:
		w.headThen(n, n.Body(), otherwiseLevel)
	case IfLenient:
		w.headThen(n, n.Left(), otherwiseLevel)
		w.text(" else ")
		w.inline(n.Body(), bindingLevel)
	case Seq, Force, Resolve, Clock:
		w.headThen(n, n.Body(), bindingLevel)
	case Kernel:
		w.briefKernel(n)
	default:
		w.head(n)
	}
}

func (w *writer) headThen(n *Node, kid ID, needed level) {
	w.head(n)
	w.text(" ")
	w.inline(kid, needed)
}

// inlineArm brackets an arm with "in" in it, so that nobody need wonder how far it reaches.
func (w *writer) inlineArm(id ID, needed level) {
	if k := w.p.Node(id).Kind; levelOf(k) == bindingLevel && k != Seq {
		needed = simpleLevel
	}
	w.inline(id, needed)
}

// head writes what comes before a node's body; of a node with no kids, all of it.
func (w *writer) head(n *Node) {
	switch n.Kind {
	case Stop:
		w.text("stop")
	case Publish:
		w.atom(n.Atoms[0])
	case Call:
		w.call(n)
	case Field:
		w.atom(n.Atoms[0])
		w.text(".")
		w.label(n.Label)
	case Seq:
		w.inline(n.Left(), simpleLevel)
		w.arrow(n)
	case Trim:
		w.text("{|")
	case Future:
		w.text("future {")
	case Force:
		w.text("force ")
		w.bindings(n)
		w.text(" in")
	case Resolve:
		w.atoms("resolve ", n.Atoms, " in")
	case Clock:
		w.atoms("vclock ", n.Atoms, " in")
	case IfLenient:
		w.atoms("iflenient ", n.Atoms, " then")
	case Def, Site:
		w.signature(n)
	case New:
		w.text("new ")
		w.name(n.Bound())
		w.text(" {")
	case Member:
		w.label(n.Label)
		w.text(" =")
	}
}

func (w *writer) bindings(n *Node) {
	w.each(len(n.Vars), func(i int) {
		w.name(n.Vars[i])
		w.text(" = ")
		w.atom(n.Atoms[i])
	})
}

func (w *writer) signature(n *Node) {
	if n.Kind == Site {
		w.text("site ")
	} else {
		w.text("def ")
	}
	w.name(n.Bound())
	w.text("(")
	w.each(len(n.Params()), func(i int) { w.name(n.Params()[i]) })
	w.text(") =")
}

func (w *writer) arrow(seq *Node) {
	w.text(" >")
	if v := seq.Bound(); v != nil {
		w.name(v)
	}
	w.text(">")
}

func operatorOf(k Kind) string {
	if k == Par {
		return "|"
	}
	return ";"
}

func closerOf(k Kind) string {
	switch k {
	case Trim:
		return "|}"
	case Future, New:
		return "}"
	}
	return ")"
}
