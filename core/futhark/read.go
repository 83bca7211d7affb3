package futhark

import (
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// constantsName is the name of the root body that holds a dump's constants.
const constantsName = "constants"

// noFlatID is a flatID that no token matches.
const noFlatID = " "

// reader parses a dump straight into kernel statements.
type reader struct {
	cursor
	scope scope
	// allocations has what the listing needs of each Alloc.
	allocations map[*kernel.Stm]allocation
	// maxima are the statements that take the larger of two sizes.
	maxima map[*kernel.Stm]bool
	// inOperator says that the reader is in an accumulator's operator, and in no kernel within it.
	inOperator bool
	// flatID is the name of the flat index of the outermost kernel being read.
	flatID string
	// hostMemory is the first type of a block in no space; onGPU says that anything belongs to a GPU.
	hostMemory token
	onGPU      bool
}

// Read parses a dump. The unit's text is the dump's, with any merges in it.
// The error is a *source.Error.
func Read(file *source.File) (*kernel.Unit, error) {
	r := &reader{
		cursor:      newCursor(file),
		scope:       scope{vars: map[int64]*kernel.Var{}},
		allocations: map[*kernel.Stm]allocation{},
		maxima:      map[*kernel.Stm]bool{},
	}
	roots := r.program()
	if r.err != nil {
		return nil, r.err
	}
	unit := kernel.BuildDump(roots)
	for _, k := range unit.Kernels {
		r.markTop(k)
	}
	for _, block := range unit.Blocks {
		block.InOperator = block.InOperator || r.allocations[block.Stm].inOperator
	}
	unit.Listing = newListing(file, unit.Code, r.allocations, r.scope.highestTag+1)
	return unit, nil
}

// markTop finds the blocks that need no hoisting. In a merged dump, the size
// maxima stand before them and second names among them.
func (r *reader) markTop(k *kernel.Kernel) {
	for _, s := range k.Stm.Bodies[0].Stms {
		switch {
		case s.Op == kernel.Alloc:
			s.Pattern[0].Block.AtTop = true
		case s.Op != kernel.Rename && !r.maxima[s]:
			return
		}
	}
}

func (r *reader) program() []*kernel.Body {
	if r.token.kind == endOfFile {
		r.refuse(r.token, "there is nothing in this dump")
	}
	r.opaqueTypes()
	if r.at("let") && r.peek().text != "{" {
		r.refuse(r.token, isSourceProgram)
	}
	roots := []*kernel.Body{{Name: constantsName, Stms: r.statements()}}
	for r.token.kind != endOfFile {
		roots = append(roots, r.function())
	}
	if r.hostMemory.text != "" && !r.onGPU {
		r.refuse(r.hostMemory, "no memory here is in a GPU's space, %s", isForCPU)
	}
	return roots
}

func (r *reader) function() *kernel.Body {
	r.attributes()
	switch {
	case r.accept("entry"):
		r.entryPoint()
	case !r.accept("fun"):
		r.refuseTopLevel()
	}
	defer r.scope.leave(r.scope.enter())
	name := r.expectName().text
	params := r.bind(r.binders("(", ")"))
	r.resultTypes()
	r.expect("=")
	body := r.bracedBody()
	body.Name, body.Params = name, params
	return body
}

func (r *reader) statements() []*kernel.Stm {
	r.descend()
	defer r.ascend()
	var stms []*kernel.Stm
	for r.at("let") {
		stms = append(stms, r.statement())
	}
	if r.token.kind == quoted && r.peek().text == "let" {
		r.refuse(r.token, "a source location stands before this statement, %s", isOtherVersion)
	}
	return stms
}

func (r *reader) statement() *kernel.Stm {
	start := r.next().start
	pattern := r.binders("{", "}")
	r.expect("=")
	r.attributes()
	r.certificates()
	s := &kernel.Stm{Pattern: pattern.vars}
	r.expression(s)
	s.Span = r.spanFrom(start)
	r.bind(pattern)
	return s
}

func (r *reader) bracedBody() *kernel.Body {
	r.expect("{")
	body := r.body()
	r.expect("}")
	return body
}

func (r *reader) body() *kernel.Body {
	defer r.scope.leave(r.scope.enter())
	body := &kernel.Body{Stms: r.statements()}
	start := r.token.start
	if len(body.Stms) > 0 || !r.at("{") {
		r.endStatements("in")
	}
	r.list("{", "}", func() {
		r.certificates()
		body.Results = append(body.Results, r.atom())
	})
	body.End = r.spanFrom(start)
	return body
}

// endStatements consumes the word that stands between statements and their results.
func (r *reader) endStatements(keyword string) {
	if !r.accept(keyword) {
		r.unexpected("`let` or `" + keyword + "`")
	}
}

func (r *reader) lambda() *kernel.Body {
	if start := r.token.start; r.accept("nilFn") {
		return &kernel.Body{End: r.spanFrom(start)}
	}
	defer r.scope.leave(r.scope.enter())
	// An operator's arrays are laid out by thread even before expansion.
	defer func(flatID string) { r.flatID = flatID }(r.flatID)
	r.flatID = noFlatID
	r.expect(`\`)
	params := r.bind(r.binders("{", "}"))
	r.resultTypes()
	r.expect("->")
	body := r.body()
	body.Params = params
	return body
}

func (r *reader) certificates() {
	if r.accept("#") {
		r.list("{", "}", func() { r.variable() })
	}
}
