package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"github.com/orcx/orcx/core/source"
)

// lexer finds the token at any offset. It has no position of its own, so the
// parser backs up by keeping a token.
type lexer struct {
	file *source.File
	text string // the file's text, up to where reading must stop
}

// scan is the first token at or after an offset.
func (l *lexer) scan(from int32) token {
	start := l.skipBlanks(from)
	rest := l.text[start:]
	if rest == "" {
		return token{kind: endOfFile, start: start, end: start}
	}
	switch first, _ := utf8.DecodeRuneInString(rest); {
	case unicode.IsLetter(first):
		return l.word(start)
	case isDigit(rest, 0):
		return token{kind: number, start: start, end: start + int32(numberLength(rest))}
	case first == '"':
		return l.quoted(start)
	}
	return l.symbol(start)
}

func (l *lexer) skipBlanks(at int32) int32 {
	for {
		rest := l.text[at:]
		switch r, size := utf8.DecodeRuneInString(rest); {
		case r == ' ' || r == '\t' || r == '\v' || r == '\u200e' || r == '\u200f' || source.IsLineEnd(r):
			at += int32(size)
		case strings.HasPrefix(rest, "--"):
			length := strings.IndexFunc(rest, source.IsLineEnd)
			if length < 0 {
				length = len(rest)
			}
			at += int32(length)
		case strings.HasPrefix(rest, "{-"):
			at = l.skipComment(at)
		default:
			return at
		}
	}
}

func (l *lexer) skipComment(start int32) int32 {
	depth := 0
	for at := start; int(at)+1 < len(l.text); at++ {
		switch l.text[at : at+2] {
		case "{-":
			depth++
			at++
		case "-}":
			depth--
			at++
		}
		if depth == 0 {
			return at + 1
		}
	}
	panic(l.errorAt(start, "this comment is never closed: it needs a `-}`"))
}

func (l *lexer) word(start int32) token {
	word, ascii := l.text[start:], true
	for at, r := range word {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '\'' && (r < utf8.RuneSelf || !unicode.IsMark(r)) {
			word = word[:at]
			break
		}
		ascii = ascii && r < utf8.RuneSelf
	}
	found := token{kind: identifier, start: start, end: start + int32(len(word)), value: word}
	if isReserved(word) {
		found.kind = kind(word)
	} else if !ascii {
		found.value = norm.NFC.String(word)
	}
	return found
}

func isDigit(text string, at int) bool { return at < len(text) && '0' <= text[at] && text[at] <= '9' }

func digitsEnd(text string, at int) int {
	for isDigit(text, at) {
		at++
	}
	return at
}

func numberLength(text string) int {
	end := digitsEnd(text, 0)
	if isDigit(text, end+1) && text[end] == '.' {
		end = digitsEnd(text, end+1)
	}
	if end+1 < len(text) && (text[end] == 'e' || text[end] == 'E') {
		exponent := end + 1
		if text[exponent] == '+' || text[exponent] == '-' {
			exponent++
		}
		if isDigit(text, exponent) {
			end = digitsEnd(text, exponent)
		}
	}
	return end
}

func (l *lexer) symbol(start int32) token {
	const longestOperator, longestSymbol = len("<="), len(":!:")
	rest := l.text[start:]
	if rest[0] == '(' {
		inside, _, closed := strings.Cut(rest[1:min(len(rest), longestOperator+2)], ")")
		if closed && (isOperator(inside) || inside == "0-") {
			return token{kind: identifier, start: start, end: start + int32(len(inside)) + 2, value: inside}
		}
	}
	for length := min(len(rest), longestSymbol); length > 0; length-- {
		if isPunctuation(rest[:length]) {
			return token{kind: kind(rest[:length]), start: start, end: start + int32(length)}
		}
	}
	stray, _ := utf8.DecodeRuneInString(rest)
	panic(l.errorAt(start, "unexpected character %s%s", describeRune(stray), strayAdvice(stray)))
}

func describeRune(r rune) string {
	if r < utf8.RuneSelf && unicode.IsPrint(r) {
		return fmt.Sprintf("`%c`", r)
	}
	return strings.TrimSpace(fmt.Sprintf("%U %s", r, runenames.Name(r)))
}

func strayAdvice(r rune) string {
	switch {
	case unicode.Is(unicode.Quotation_Mark, r):
		return ": a string goes between straight quotes, \"like this\""
	case unicode.Is(unicode.Dash, r):
		return ": write `-` to subtract, or `--` to start a comment"
	case unicode.In(r, unicode.Cf, unicode.Cc, unicode.Zs):
		return ": it is invisible, so delete it or type the line again"
	case r == '!':
		return ": write `~` for not, and `/=` for not equal"
	case r == '&':
		return ": write `&&` for and"
	}
	return ""
}

func (l *lexer) errorAt(at int32, format string, args ...any) *source.Error {
	return source.Errorf(source.Span{File: l.file, Start: at, End: at}, format, args...)
}
