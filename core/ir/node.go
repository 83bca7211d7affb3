// Package ir is the intermediate representation: Orc with explicit futures.
//
// A Program is a table from ids to immutable nodes. A rewrite changes a few
// entries, and the Patch that records them applies and undoes in time
// proportional to its own size, however deep in the program it lies.
package ir

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

// ID names a node for as long as it lives. 0 is no node.
type ID int32

// Kind says what a node is, and so what its fields hold.
type Kind uint8

// The kinds of node. Variables are bound in the last kid unless noted.
const (
	Root      Kind = iota // Kids: the program
	Stop                  // stop
	Publish               // a: publishes Atoms[0] as it is, even a future
	Call                  // a(a, …): Atoms: target, arguments. Only a def takes futures
	Seq                   // e >x> e: Vars: x, or none for >>
	Par                   // e | e
	Otherwise             // e ; e
	Trim                  // {| e |}
	Future                // future { e }
	Force                 // force Vars[i] = Atoms[i], … in e
	Resolve               // resolve Atoms… in e
	Group                 // Kids: Def nodes or Site nodes, then their scope. Their names are bound in all kids
	Def                   // Vars: name, parameters. Kids: body
	Site                  // the same, for a declared site
	New                   // new self { … }: Vars: self, bound in all kids. Kids: Member nodes
	Member                // Label = e, where e is a Publish, a Future, or a Group of defs whose scope is a Publish
	Field                 // Atoms[0].Label: the raw field, which may be a future
	IfLenient             // iflenient Atoms[0] then e else e
	Clock                 // vclock Atoms[0] in e: e runs under a new virtual clock with that order
	Kernel                // Atoms: the values of the kernel's parameters

	KindCount int = iota
)

// Node is one construct. Once in a Program it never changes, nor do its slices.
type Node struct {
	Kind   Kind
	Kids   []ID
	Atoms  []Atom
	Vars   []*Var
	Label  string
	Kernel *kernel.Unit
	Span   source.Span
	// Via is set on prelude code: the user's code that brought it in.
	Via *source.Span
}

// VarID numbers the variables of a program densely, from 0.
type VarID int32

// Var is a variable. It is bound in exactly one place, and compared by pointer.
type Var struct {
	ID VarID
	// Name differs from that of every other variable that is in scope with it.
	Name string
	Span source.Span
	// Origin is the variable that this one was copied from, if any.
	Origin *Var
}

// Atom is a variable or a constant; exactly one field is set. A constant is a
// literal, a tuple or list of constants, a built-in site or an import.
type Atom struct {
	Var   *Var
	Const value.Value
}

// Use is the atom that refers to a variable.
func Use(v *Var) Atom { return Atom{Var: v} }

// Const is the atom for a constant.
func Const(c value.Value) Atom { return Atom{Const: c} }

// Body is the last kid: what follows a binding, or the only subexpression.
func (n *Node) Body() ID { return n.Kids[len(n.Kids)-1] }

// Left is the first kid.
func (n *Node) Left() ID { return n.Kids[0] }

// Bound is the first variable that the node binds, or nil.
func (n *Node) Bound() *Var {
	if len(n.Vars) == 0 {
		return nil
	}
	return n.Vars[0]
}

// Forced is the atom whose value a Force binds to v.
func (n *Node) Forced(v *Var) Atom { return n.Atoms[slices.Index(n.Vars, v)] }

// Args are the arguments of a Call.
func (n *Node) Args() []Atom { return n.Atoms[1:] }

// Params are the parameters of a Def or Site.
func (n *Node) Params() []*Var { return n.Vars[1:] }

// Funcs are the Def or Site nodes of a Group.
func (n *Node) Funcs() []ID { return n.Kids[:len(n.Kids)-1] }

// IsFunc reports whether the node is a Def or a Site.
func (n *Node) IsFunc() bool { return n.Kind == Def || n.Kind == Site }

// Mentions reports whether one of the node's own atoms is v.
func (n *Node) Mentions(v *Var) bool {
	for _, a := range n.Atoms {
		if a.Var == v {
			return true
		}
	}
	return false
}

// UserSpan is the place in the user's files that answers for the node.
func (n *Node) UserSpan() source.Span {
	if n.Via != nil {
		return *n.Via
	}
	return n.Span
}
