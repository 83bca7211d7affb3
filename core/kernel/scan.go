package kernel

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/orcx/orcx/core/source"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	keywordToken
	numberToken
	symbolToken
	// strayToken is a character that no kernel holds. It is an error only if the kernel needs it.
	strayToken
)

type token struct {
	kind tokenKind
	text string
	span source.Span
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the file"
	}
	return "`" + source.Escape(t.text) + "`"
}

func isKeyword(word string) bool {
	switch word {
	case "let", "in", "alloc", "for", "with", "if", "else", "loop", "true", "false", "SegMap", "SegMapGroup":
		return true
	}
	return false
}

// scan gives the first token at or after an offset. It never fails, because the
// text after a kernel belongs to another language.
func scan(file *source.File, offset int) token {
	start := skipBlanks(file.Text, offset)
	rest := file.Text[start:]
	kind, length := classify(rest)
	text := rest[:length]
	if kind == nameToken {
		if text = norm.NFC.String(text); isKeyword(text) {
			kind = keywordToken
		}
	}
	return token{kind, text, source.Span{File: file, Start: int32(start), End: int32(start + length)}}
}

func classify(rest string) (tokenKind, int) {
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
		return endToken, 0
	case unicode.IsLetter(first):
		return nameToken, len(rest) - len(strings.TrimLeftFunc(rest, continuesName))
	case digits(rest) > 0:
		return numberToken, numberLength(rest)
	}
	switch rest[:min(2, len(rest))] {
	case "**", "/=", "<:", ":>", "<=", ">=", "&&", "||":
		return symbolToken, 2
	}
	if strings.ContainsRune("()[]{},<=@:+-*/%~", first) {
		return symbolToken, 1
	}
	return strayToken, size
}

func continuesName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' || r == '\''
}

func digits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

func numberLength(text string) int {
	end := digits(text)
	extend := func(prefixes ...string) {
		for _, prefix := range prefixes {
			if rest, found := strings.CutPrefix(text[end:], prefix); found && digits(rest) > 0 {
				end += len(prefix) + digits(rest)
				return
			}
		}
	}
	extend(".")
	extend("e", "e+", "e-", "E", "E+", "E-")
	return end
}

// skipBlanks passes white space and Orc's comments.
func skipBlanks(text string, at int) int {
	for depth := 0; at < len(text); {
		rest := text[at:]
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case strings.HasPrefix(rest, "{-"):
			depth, size = depth+1, 2
		case depth > 0 && strings.HasPrefix(rest, "-}"):
			depth, size = depth-1, 2
		case depth > 0:
		case strings.HasPrefix(rest, "--"):
			if size = strings.IndexFunc(rest, source.IsLineEnd); size < 0 {
				size = len(rest)
			}
		case !unicode.IsSpace(r):
			return at
		}
		at += size
	}
	return at
}
