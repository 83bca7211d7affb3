package futhark

import "github.com/orcx/orcx/core/kernel"

// unnamedSpace stands for the space of a block whose type names none.
const unnamedSpace kernel.Space = "default"

// dumpType is what matters of a type.
type dumpType struct {
	kind    kernel.Kind
	element kernel.Type
	// block is the name after an array's @, if there is one.
	block token
	// byFlatID says that the array's place depends on the flat index of its kernel.
	byFlatID bool
}

func (r *reader) typ() dumpType {
	if name := r.token; r.accept("mem") {
		if r.space() == unnamedSpace && r.hostMemory.text == "" {
			r.hostMemory = name
		}
		return dumpType{kind: kernel.Memory}
	}
	r.acceptPrefix("*")
	rank := r.shape()
	if r.accept("acc") {
		r.accumulatorType()
		return dumpType{}
	}
	t := dumpType{element: r.primitive()}
	if rank > 0 {
		t.kind = kernel.Array
	}
	if rank > 0 && r.accept("@") {
		if r.acceptExistential() {
			r.space()
		} else {
			t.block = r.expectKind(variable, "a memory block")
		}
		r.expect("->")
		t.byFlatID = r.lmad()
	}
	return t
}

func (r *reader) accumulatorType() {
	r.descend()
	defer r.ascend()
	r.expect("(")
	r.expectKind(variable, "a variable")
	r.expect(",")
	r.shape()
	r.expect(",")
	r.list("{", "}", func() { r.typ() })
	r.expect(")")
}

// resultTypes reads the types after a colon. They tell nothing that the pattern does not.
func (r *reader) resultTypes() {
	r.expect(":")
	r.list("{", "}", func() {
		r.typ()
		if r.accept("#") {
			r.list("(", ")", func() { r.numbers("[", "]") })
		}
	})
}

// checkStage refuses an array that shows the dump to be too early or too late.
func (r *reader) checkStage(name token, t dumpType) {
	switch {
	case t.block.kind != variable:
		r.refuse(name, "the array %s is in no memory block, %s", name.shown(), isBeforeMemory)
	case t.byFlatID:
		r.refuse(name, "the array %s is one thread's slice of a block for all threads, %s", name.shown(), isAfterExpansion)
	}
}

func (r *reader) space() kernel.Space {
	if !r.accept("@") {
		return unnamedSpace
	}
	if _, scalar := primitiveNamed(r.token.text); scalar || r.at("[") {
		r.shape()
		r.primitive()
		return kernel.Registers
	}
	r.onGPU = true
	return kernel.Space(r.expectKind(word, "the name of a memory space").text)
}

func (c *cursor) shape() (rank int) {
	for ; c.accept("["); rank++ {
		if !c.acceptExistential() {
			c.atomToken()
		}
		c.expect("]")
	}
	return rank
}

func (c *cursor) acceptExistential() bool {
	found := c.accept("?")
	if found {
		c.expectNumber()
	}
	return found
}

// lmad reads an array's layout, and reports whether it names the kernel's flat index.
func (r *reader) lmad() (byFlatID bool) {
	index := func() { byFlatID = r.indexExpression() || byFlatID }
	r.expect("{", "offset", ":")
	index()
	r.expect(";", "strides", ":")
	r.list("[", "]", index)
	r.expect(";", "shape", ":")
	r.list("[", "]", index)
	r.expect("}")
	return byFlatID
}

func (r *reader) indexExpression() (byFlatID bool) {
	if r.acceptExistential() {
		return false
	}
	isCall := r.token.kind == word || r.token.kind == variable && r.peek().text == "("
	if !isCall {
		return r.atomToken().text == r.flatID
	}
	r.descend()
	defer r.ascend()
	r.next()
	for r.at("(") {
		r.list("(", ")", func() { byFlatID = r.indexExpression() || byFlatID })
	}
	return byFlatID
}
