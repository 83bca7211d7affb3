package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/orcx/orcx/core/source"
)

const hexDigits = "0123456789abcdefABCDEF"

// quoted reads the string literal that starts at an offset.
func (l *lexer) quoted(start int32) token {
	var content []rune
	escaped := false
	for at := start + 1; int(at) < len(l.text); {
		r, size := utf8.DecodeRuneInString(l.text[at:])
		at += int32(size)
		switch {
		case source.IsLineEnd(r):
			panic(l.unclosedString(start, at))
		case escaped && r == 'u':
			content, at = l.codePoints(content, at)
		case escaped:
			content = append(content, unescaped(r))
		case r == '"':
			return token{kind: text, start: start, end: at, value: string(content)}
		case r != '\\':
			content = append(content, r)
		}
		escaped = !escaped && r == '\\'
	}
	panic(l.unclosedString(start, int32(len(l.text))))
}

func (l *lexer) unclosedString(start, end int32) *source.Error {
	if curly := strings.IndexRune(l.text[start:end], '”'); curly >= 0 {
		return l.errorAt(start+int32(curly), "%s does not close a string: use a straight quote, \"", describeRune('”'))
	}
	return l.errorAt(start, "this string is not closed before the end of its line")
}

func unescaped(r rune) rune {
	switch r {
	case 'n':
		return '\n'
	case 'r':
		return '\r'
	case 't':
		return '\t'
	case 'f':
		return '\f'
	}
	return r
}

// codePoints reads what follows `\u`. If that is neither XXXX nor {X Y …}, the
// escape stands for a plain u, as any other would.
func (l *lexer) codePoints(content []rune, at int32) ([]rune, int32) {
	rest := l.text[at:]
	var points []string
	switch {
	case len(rest) >= 4 && strings.Trim(rest[:4], hexDigits) == "":
		points, rest = []string{rest[:4]}, rest[4:]
	case strings.HasPrefix(rest, "{"):
		after := strings.TrimLeft(rest[1:], hexDigits+" \t")
		if strings.HasPrefix(after, "}") {
			points, rest = strings.Fields(rest[1:len(rest)-len(after)]), after[1:]
		}
	}
	if len(points) == 0 {
		return append(content, 'u'), at
	}
	for _, digits := range points {
		point, err := strconv.ParseInt(digits, 16, 32)
		if err != nil || point > unicode.MaxRune {
			panic(l.errorAt(at, "this escape is past the last code point, 10FFFF"))
		}
		content = appendJoiningSurrogates(content, rune(point))
	}
	return content, int32(len(l.text) - len(rest))
}

func appendJoiningSurrogates(content []rune, r rune) []rune {
	if last := len(content) - 1; last >= 0 {
		if joined := utf16.DecodeRune(content[last], r); joined != utf8.RuneError {
			return append(content[:last], joined)
		}
	}
	return append(content, r)
}
