package ir

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

func isKeyword(word string) bool {
	switch word {
	case "stop", "future", "force", "resolve", "def", "site", "new", "iflenient", "then", "else", "in",
		"vclock", "kernel", "class", "true", "false", "signal", "null", "SegMap", "SegMapGroup":
		return true
	}
	return false
}

// isInfix reports whether a call of that site with two arguments prints as a op b.
func isInfix(name string) bool {
	switch name {
	case "+", "-", "*", "/", "%", "**", "=", "/=", "<:", "<=", ":>", ">=", "&&", "||", ":":
		return true
	}
	return false
}

func continuesWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || r == '_' || r == '\''
}

func startsWord(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.Nl, r) || r == '_' }

func isWord(text string) bool {
	for i, r := range text {
		if !startsWord(r) && (i == 0 || !continuesWord(r)) {
			return false
		}
	}
	return text != ""
}

// name writes a variable. One that would read as a keyword, an operator or a
// built-in site goes between backquotes.
func (w *writer) name(v *Var) {
	if isWord(v.Name) && !isKeyword(v.Name) && sites.Lookup(v.Name) == nil {
		w.text(v.Name)
		return
	}
	w.text("`" + v.Name + "`")
}

func (w *writer) label(text string) {
	if isWord(text) {
		w.text(text)
		return
	}
	w.text("`" + text + "`")
}

func (w *writer) atom(a Atom) {
	if a.Var != nil {
		w.name(a.Var)
		return
	}
	w.constant(a.Const)
}

func (w *writer) atoms(open string, list []Atom, closing string) {
	w.text(open)
	w.each(len(list), func(i int) { w.atom(list[i]) })
	w.text(closing)
}

// each writes items with commas between them.
func (w *writer) each(count int, item func(int)) {
	for i := 0; i < count && !w.full(); i++ {
		if i > 0 {
			w.text(", ")
		}
		item(i)
	}
}

func (w *writer) constant(c value.Value) {
	switch c := c.(type) {
	case value.String:
		// Of a long string, only as much is quoted as could show.
		w.text(value.Literal(c[:min(len(c), min(len(c), max(w.room, 0))*utf8.UTFMax)]))
	case *value.Tuple:
		w.text("(")
		w.each(len(c.Items), func(i int) { w.constant(c.Items[i]) })
		w.text(")")
	case *value.List:
		w.text("[")
		for ; c != nil && !w.full(); c = c.Tail {
			if w.constant(c.Head); c.Tail != nil {
				w.text(", ")
			}
		}
		w.text("]")
	case *sites.Site:
		if isWord(c.Name) {
			w.text(c.Name)
		} else {
			w.text("(" + c.Name + ")")
		}
	case sites.Import:
		if w.brief {
			w.label(c.Name)
			return
		}
		if c.Class {
			w.text("class ")
		}
		w.label(c.Name)
		w.text("@")
		w.constant(value.String(c.Path))
	default:
		w.text(value.Literal(c))
	}
}

// call writes operators, tuples and lists as Orc does, except where the result
// would read as the constant that const-prop makes of the call.
func (w *writer) call(n *Node) {
	args, name := n.Args(), ""
	if site, ok := n.Atoms[0].Const.(*sites.Site); ok {
		name = site.Name
	}
	switch {
	case len(args) == 2 && isInfix(name):
		w.atom(args[0])
		w.text(" " + name + " ")
		w.atom(args[1])
	case len(args) == 1 && name == "~", len(args) == 1 && name == "0-" && hasVariable(args):
		w.atoms(strings.TrimPrefix(name, "0"), args, "")
	case name == "Tuple" && len(args) > 1 && hasVariable(args):
		w.atoms("(", args, ")")
	case name == "List" && hasVariable(args):
		w.atoms("[", args, "]")
	default:
		w.atom(n.Atoms[0])
		w.atoms("(", args, ")")
	}
}

func hasVariable(atoms []Atom) bool {
	for _, a := range atoms {
		if a.Var != nil {
			return true
		}
	}
	return false
}
