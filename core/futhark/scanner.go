package futhark

import (
	"strings"

	"github.com/orcx/orcx/core/kernel"
)

// tokenKind classifies a token by its spelling alone.
type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // a keyword, an operator or the name of an operation
	variable            // a word that ends in an underscore and a number
	literal             // 7i64, -f32.inf, true
	number              // digits with no type
	quoted              // a string
	mark                // one character of punctuation
	unclosed            // a string or a <{ }> that the file ends in
)

// token is a piece of a dump. Its text is a slice of the file's.
type token struct {
	kind       tokenKind
	start, end int32
	text       string
}

// Between these marks, a variable's name holds text from the source program.
const (
	embedOpen  = "<{"
	embedClose = "}>"
)

// scan returns the first token that starts at or after an offset.
func scan(text string, from int) token {
	start := skipLayout(text, from)
	kind, end := endOfFile, start
	switch {
	case start == len(text):
	case text[start] == '"':
		kind, end = scanString(text, start)
	case isWordByte(text[start]):
		kind, end = scanWord(text, start)
	default:
		kind, end = mark, start+1
	}
	return token{kind, int32(start), int32(end), text[start:end]}
}

func skipLayout(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r':
			at++
		case c == '-' && strings.HasPrefix(text[at:], "--"):
			comment, _, _ := strings.Cut(text[at:], "\n")
			at += len(comment)
		default:
			return at
		}
	}
	return at
}

func scanString(text string, start int) (tokenKind, int) {
	for at := start + 1; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return quoted, at + 1
		}
	}
	return unclosed, start + 1
}

func scanWord(text string, start int) (tokenKind, int) {
	at := start
	for at < len(text) && isWordByte(text[at]) {
		if text[at] != '<' || !strings.HasPrefix(text[at:], embedOpen) {
			at++
			continue
		}
		length, closed := embeddedLength(text[at:])
		if !closed {
			return unclosed, at + len(embedOpen)
		}
		at += length
	}
	return classify(text[start:at]), at
}

// embeddedLength measures the <{ }> that text starts with. They nest, because
// the embedded source may name a size that is itself spelt this way.
func embeddedLength(text string) (length int, closed bool) {
	depth := 0
	for at := 0; at+1 < len(text); at++ {
		switch text[at : at+2] {
		case embedOpen:
			depth++
		case embedClose:
			if depth--; depth == 0 {
				return at + len(embedClose), true
			}
		}
	}
	return 0, false
}

// isWordByte accepts every byte of a character beyond ASCII: Futhark prints
// those only in names and strings.
func isWordByte(c byte) bool {
	switch c {
	case '_', '\'', '+', '-', '*', '/', '%', '=', '!', '&', '|', '^', '.', '<', '>':
		return true
	}
	return c >= 0x80 || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func classify(text string) tokenKind {
	stem := withoutDigits(text)
	switch {
	case stem == "":
		return number
	case len(stem) < len(text) && strings.HasSuffix(stem, "_"):
		return variable
	case isLiteral(text):
		return literal
	}
	return word
}

// withoutDigits drops the digits that text ends in.
func withoutDigits(text string) string {
	end := len(text)
	for end > 0 && isDigit(text[end-1]) {
		end--
	}
	return text[:end]
}

func isLiteral(text string) bool {
	text = strings.TrimPrefix(text, "-")
	switch text {
	case "true", "false", "f16.inf", "f32.inf", "f64.inf", "f16.nan", "f32.nan", "f64.nan":
		return true
	}
	typeStart := len(withoutDigits(text)) - 1
	if typeStart < 1 || !isDigit(text[0]) {
		return false
	}
	_, typed := primitiveNamed(text[typeStart:])
	return typed
}

// primitiveNamed is the primitive type with a name. The unit type takes no bytes, and is Untyped.
func primitiveNamed(name string) (t kernel.Type, ok bool) {
	t = kernel.TypeNamed(name)
	return t, t != kernel.Untyped || name == "unit"
}
