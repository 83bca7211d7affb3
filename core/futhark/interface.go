package futhark

import (
	"strings"

	"github.com/orcx/orcx/core/kernel"
)

// This file reads what a dump says about its interface: opaque types, entry
// points and attributes. None of it bears on memory, so it is only checked.

func (c *cursor) opaqueTypes() {
	if !c.accept("types") {
		return
	}
	c.sequence(func() {
		c.expect("type")
		c.expectString()
		c.expect("=")
		c.typeDefinition()
	})
}

func (c *cursor) typeDefinition() {
	switch {
	case c.accept("record"):
		c.sequence(c.field)
	case c.accept("opaque"):
		c.sequence(c.valueType)
	case c.accept("record_array"):
		c.rankAndElement()
		c.sequence(c.field)
	case c.accept("array"):
		c.rankAndElement()
		c.sequence(c.valueType)
	case c.accept("sum"):
		c.expect("{")
		c.list("[", "]", c.valueType)
		c.sequenceUntil("}", c.constructor)
	default:
		c.unexpected("the definition of an opaque type")
	}
}

func (c *cursor) rankAndElement() {
	if rank, _ := strings.CutSuffix(c.token.text, "d"); rank == "" || withoutDigits(rank) != "" {
		c.unexpected("a rank such as `2d`")
	}
	c.next()
	c.expectString()
}

func (c *cursor) constructor() {
	c.expect("#")
	c.expectName()
	for c.accept("(") {
		c.entryType()
		c.expect(",")
		c.numbers("[", "]")
		c.expect(")")
	}
}

func (c *cursor) field() {
	c.expectName()
	c.expect(":")
	c.entryType()
}

func (c *cursor) entryType() {
	c.acceptPrefix("*")
	if c.accept("opaque") {
		c.expectString()
		return
	}
	c.valueType()
}

func (c *cursor) valueType() {
	for c.accept("[") {
		c.expect("]")
	}
	switch c.token.text {
	case "u8", "u16", "u32", "u64":
		c.next()
	default:
		c.primitive()
	}
}

func (c *cursor) primitive() kernel.Type {
	t, ok := primitiveNamed(c.token.text)
	if !ok {
		c.unexpected("a primitive type")
	}
	c.next()
	return t
}

// entryPoint reads what follows the word `entry`.
func (c *cursor) entryPoint() {
	if c.token.kind == word {
		c.refuse(c.token, isSourceProgram)
	}
	c.expect("(")
	c.expectString()
	c.expect(",")
	c.list("{", "}", c.field)
	c.expect(",")
	c.list("{", "}", c.entryType)
	c.expect(")")
}

func (c *cursor) attributes() {
	for c.at("#") && c.peek().text == "[" {
		c.expect("#", "[")
		c.attribute()
		c.expect("]")
	}
}

func (c *cursor) attribute() {
	c.descend()
	c.expectName()
	if c.at("(") {
		c.list("(", ")", c.attribute)
	}
	c.ascend()
}
