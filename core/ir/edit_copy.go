package ir

import (
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// Copy duplicates a subtree, with fresh variables for those bound inside it.
// Free variables listed in rename are replaced; the fresh ones are added to it.
// Prelude code in the copy is credited to via, unless that is nil.
func (e *Editor) Copy(top ID, rename map[*Var]Atom, via *source.Span) ID {
	for _, n := range e.Walk(top) {
		for _, v := range n.Vars {
			fresh := e.FreshVar(v.Name, v.Span)
			fresh.Origin = v
			rename[v] = Use(fresh)
		}
	}
	return e.copyRenamed(top, rename, via)
}

func (e *Editor) copyRenamed(id ID, rename map[*Var]Atom, via *source.Span) ID {
	old := e.Node(id)
	n := *old
	n.Kids, n.Vars = make([]ID, len(old.Kids)), make([]*Var, len(old.Vars))
	for i, kid := range old.Kids {
		n.Kids[i] = e.copyRenamed(kid, rename, via)
	}
	for i, v := range old.Vars {
		n.Vars[i] = rename[v].Var
	}
	n.Atoms = replaced(old.Atoms, rename)
	if n.Via != nil && via != nil {
		n.Via = via
	}
	return e.Add(n)
}

// FreshVar makes a variable whose name resembles another (x'3 for x) and is new
// to the whole program.
func (e *Editor) FreshVar(like string, at source.Span) *Var {
	if e.trials > 0 {
		// Nobody reads a trial, and it must not use up names.
		return e.NewVar(like, at)
	}
	if e.names == nil {
		e.names = newNameTable(e.Program)
	}
	return e.NewVar(e.names.next(like), at)
}

// nameTable holds the highest prime number in use for each stem: x is 0, x' is
// 1 and x'2 is 2.
type nameTable struct{ highest map[string]int }

func newNameTable(p *Program) *nameTable {
	table := &nameTable{map[string]int{}}
	for _, n := range p.all() {
		for _, v := range n.Vars {
			stem, primes := splitName(v.Name)
			table.highest[stem] = max(table.highest[stem], primes)
		}
	}
	return table
}

func (t *nameTable) next(like string) string {
	stem, _ := splitName(like)
	t.highest[stem]++
	if primes := t.highest[stem]; primes > 1 {
		return stem + "'" + strconv.Itoa(primes)
	}
	return stem + "'"
}

func splitName(name string) (stem string, primes int) {
	at := strings.LastIndexByte(name, '\'')
	if at < 0 {
		return name, 0
	}
	if at == len(name)-1 {
		return name[:at], 1
	}
	number, err := strconv.ParseInt(name[at+1:], 10, 32)
	if err != nil {
		return name, 0
	}
	return name[:at], int(number)
}
