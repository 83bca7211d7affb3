// Package lower translates Orc text to IR.
//
// It makes two passes over the syntax tree. The resolver ties each name to its
// binding, finds every static error, splits recursive groups into strongly
// connected components, and reads the prelude defs that are reached. The emitter
// then writes each piece of sugar out plainly, and leaves cleverness to the rules:
//
//	val x = f()         future { f() } >x>
//	x + 1               force x' = x in x' + 1
//
// The emitter omits only what is certain from the form of a declaration: a def or
// a built-in site needs no iflenient, and a def waits only for what can be a future.
package lower

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

// The limits on a lowered program.
const (
	// MaxNodes bounds its size.
	MaxNodes = 4_000_000
	// MaxDepth bounds the height of its tree, in which a chain of bindings nests.
	MaxDepth = 500_000
)

// Result is a lowered program, and the other files that went into it.
type Result struct {
	Program  *ir.Program
	Includes []*source.File
}

// Load parses and lowers a file. Includes are found relative to its name. Every
// error is a *source.Error, and comes with the includes read before it.
func Load(file *source.File) (result Result, err error) {
	defer source.Catch(&err)
	var reader syntax.Reader
	tree, err := reader.Program(file)
	result.Includes = reader.Includes
	if err == nil {
		result.Program = emit(tree, resolve(tree, &reader))
	}
	return result, err
}

// Program is Load for callers that need only the program.
func Program(file *source.File) (*ir.Program, error) {
	result, err := Load(file)
	return result.Program, err
}

func tooLarge(at source.Span) *source.Error {
	return source.Errorf(at, "the lowered program passes the size limit of %d nodes", MaxNodes)
}
