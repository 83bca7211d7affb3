package analysis

import (
	"strings"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
)

// Effects is the set of things, besides publishing, that code may do. The first
// six are the effects proper. The rest are not, but limit how code may move.
type Effects uint16

// The members of Effects.
const (
	Console = Effects(sites.Console)
	Clock   = Effects(sites.Clock)
	Random  = Effects(sites.Random)
	Read    = Effects(sites.Read)
	Write   = Effects(sites.Write)
	Unknown = Effects(sites.Unknown)
)

// The members of Effects that are not effects proper.
const (
	MayFail  Effects = Unknown << (iota + 1) // a pure call may report an error
	Sleeps                                   // calls a site that blocks
	Awaits                                   // forces a future that may be blocked
	Follows                                  // forces a future that has effects, and so comes after them
	Spins                                    // may compute for ever
	Detaches                                 // calls a declared site, which a trim does not kill
	Races                                    // a trim or a future takes a publication while a rival waits for a future
	effectsEnd

	// Proper are the effects that the effect-types analysis reports. A call that
	// is known to fail counts as Console.
	Proper = Console | Clock | Random | Read | Write | Unknown
	// Visible effects must stay even where the result is unused.
	Visible    = Console | Write | Unknown
	allEffects = effectsEnd - 1
)

// Join implements Lattice.
func (e Effects) Join(f Effects) Effects { return e | f }

// Names lists the members.
func (e Effects) Names() []string {
	names := []string{}
	for bit, name := range [...]string{
		"console", "clock", "random", "read", "write", "unknown",
		"may fail", "blocks", "waits for a blocked future", "follows another's effects", "may not end", "outlives a trim", "settles a race",
	} {
		if e&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (e Effects) String() string { return "{" + strings.Join(e.Names(), ", ") + "}" }

// Place is the call that allocated the state that is read or written: 0 for
// none, or elsewhere if there are several or it is not known.
type Place ir.ID

const elsewhere Place = -1

func (p Place) join(q Place) Place {
	switch {
	case p == 0 || p == q:
		return q
	case q == 0:
		return p
	}
	return elsewhere
}
