package futhark

import (
	"fmt"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// MaxNesting is how deeply bodies, types and index expressions may nest.
// Real dumps stay under 30.
const MaxNesting = 200

// cursor walks over the tokens of a dump. It keeps the first error and from
// then on stands at the end of the file, so that every loop of the grammar ends.
type cursor struct {
	file    *source.File
	token   token
	lastEnd int32 // of the token before
	depth   int
	err     *source.Error
}

func newCursor(file *source.File) cursor {
	c := cursor{file: file}
	c.moveTo(0)
	return c
}

func (c *cursor) moveTo(offset int32) {
	if c.err != nil {
		return
	}
	c.lastEnd = offset
	c.token = scan(c.file.Text, int(offset))
	if c.token.kind == unclosed {
		c.fail(c.token, "this string or name is never closed")
	}
}

// next consumes the current token.
func (c *cursor) next() token {
	current := c.token
	c.moveTo(current.end)
	return current
}

// peek is the token after the current one.
func (c *cursor) peek() token { return scan(c.file.Text, int(c.token.end)) }

func (c *cursor) at(text string) bool { return c.token.text == text }

func (c *cursor) accept(text string) bool {
	found := c.at(text)
	if found {
		c.next()
	}
	return found
}

// acceptPrefix consumes the start of a word, as `grid=` from `grid=n_1`.
func (c *cursor) acceptPrefix(prefix string) bool {
	found := strings.HasPrefix(c.token.text, prefix)
	if found {
		c.moveTo(c.token.start + int32(len(prefix)))
	}
	return found
}

// expect consumes each of the given tokens in turn.
func (c *cursor) expect(texts ...string) {
	for _, text := range texts {
		if !c.accept(text) {
			c.unexpected("`" + text + "`")
		}
	}
}

func (c *cursor) expectKind(kind tokenKind, wanted string) token {
	if c.token.kind != kind {
		c.unexpected(wanted)
	}
	return c.next()
}

func (c *cursor) expectNumber() { c.expectKind(number, "a number") }

func (c *cursor) expectString() { c.expectKind(quoted, "a string") }

// expectName consumes the name of a function, field, size or attribute, which
// may be spelt like any other word.
func (c *cursor) expectName() token {
	switch c.token.kind {
	case word, variable, literal, number:
	default:
		c.unexpected("a name")
	}
	return c.next()
}

// list reads items between brackets, separated by commas.
func (c *cursor) list(open, end string, item func()) {
	c.expect(open)
	c.listUntil(end, item)
}

func (c *cursor) listUntil(end string, item func()) {
	if c.accept(end) {
		return
	}
	item()
	for c.accept(",") {
		item()
	}
	if !c.accept(end) {
		c.unexpected("`,` or `" + end + "`")
	}
}

// sequence reads items between braces, with nothing to separate them.
func (c *cursor) sequence(item func()) {
	c.expect("{")
	c.sequenceUntil("}", item)
}

func (c *cursor) sequenceUntil(end string, item func()) {
	for c.err == nil && !c.accept(end) {
		item()
	}
}

func (c *cursor) numbers(open, end string) {
	c.list(open, end, func() { c.expectNumber() })
}

// descend counts one more level of nesting, until ascend.
func (c *cursor) descend() {
	if c.depth++; c.depth > MaxNesting {
		c.fail(c.token, fmt.Sprintf("this is nested more than %d deep, which is the limit for a dump", MaxNesting))
	}
}

func (c *cursor) ascend() { c.depth-- }

func (c *cursor) span(t token) source.Span {
	return source.Span{File: c.file, Start: t.start, End: t.end}
}

// spanFrom runs from an offset to the last token that was consumed.
func (c *cursor) spanFrom(start int32) source.Span {
	return source.Span{File: c.file, Start: start, End: max(start, c.lastEnd)}
}

func (c *cursor) fail(at token, message string) {
	if c.err != nil {
		return
	}
	c.err = source.Errorf(c.span(at), "%s", message)
	end := int32(len(c.file.Text))
	c.token = token{kind: endOfFile, start: end, end: end}
}
