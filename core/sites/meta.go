// Package sites is the table of built-in sites. Each entry holds what the site
// does beside what the analyses may assume of it.
package sites

import "github.com/orcx/orcx/core/value"

// Meta is what is asserted of a site. A call publishes at most once, has its
// effects before it publishes, and halts when it has published.
type Meta struct {
	// Signatures lists arguments that never cause an error, unless Fallible.
	// Other arguments may. A site with none may always fail.
	Signatures []Signature
	// Result covers everything the site publishes; 0 if it never does.
	Result value.Kind
	Behaviour
	// Refine, if set, sharpens Behaviour from the arguments that are known
	// constants (nil where unknown): x / 2 cannot fail, Rwait(5) is not silent.
	// It is asked only about arguments that match a signature.
	Refine func(known []value.Value) Behaviour
	// Passes, if not 0, makes the site a test of its first argument: given
	// arguments that match a signature, it publishes just when that argument's
	// kind is in Passes (for MatchTuple, and its size is the second argument).
	Passes value.Kind
	// Allocates says that each call makes a value with its own identity.
	Allocates bool
	Role      Role
}

// Behaviour is what a call with well-typed arguments may do.
type Behaviour struct {
	Fallible bool // report an error all the same
	Partial  bool // halt silently
	Blocks   bool // wait for the clock or for other calls
	Effects  Effects
}

// Signature is one way to call a site, and what it then publishes.
type Signature struct {
	Params []value.Kind
	Rest   value.Kind // if not 0, any number of further arguments of these kinds
	Result value.Kind
}

// Effects is a set of kinds of effect.
type Effects uint8

// The kinds of effect. Clock, Random and Read only observe.
const (
	Console Effects = 1 << iota
	Clock
	Random
	Read
	Write
	Unknown
)

// Role tells the analyses how a site builds or takes apart immutable data.
type Role uint8

// The roles. What goes into a site with no role is lost to the analyses.
const (
	NoRole          Role = iota
	MakeTuple            // Tuple(a, b, ...)
	MakeList             // List(a, ...)
	MakeCons             // a : b
	MakeRecord           // Record("name", a, ...)
	MakeSome             // Some(a)
	MakeConstructor      // Constructor("Name", arity)
	Narrow               // MatchTuple(v, size), MatchCons(v), MatchNil(v), MatchNone(v): v itself
	TakeItem             // Item(tuple, index)
	TakeHead             // Head(list)
	TakeTail             // Tail(list)
	TakeSome             // MatchSome(v): what is in v
	TakeField            // MatchField(v, "name"): that field, if v is a record that has it
	Inspect              // looks at its arguments, and neither keeps, calls nor returns any part of them
)
