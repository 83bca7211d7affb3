package value

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cockroachdb/apd/v3"
)

// maxNumberLength bounds a number's text, since reading it takes quadratic time.
const maxNumberLength = 100_000

// ParseNumber reads an integer or a decimal, which may start with a minus sign.
func ParseNumber(text string) (Value, error) {
	switch {
	case text == "" || numberLength(text) != len(text):
		return nil, fmt.Errorf("%q is not a number", text)
	case len(text) > maxNumberLength:
		return nil, fmt.Errorf("the number is over the limit of %d digits", maxNumberLength)
	}
	if n, ok := new(big.Int).SetString(text, 10); ok {
		return integer(n), nil
	}
	d, _, err := apd.NewFromString(text)
	if err != nil {
		return nil, fmt.Errorf("the number's exponent is beyond the limit of ±%d", apd.MaxExponent)
	}
	return decimal(d), nil
}

// numberLength measures the number that text starts with; 0 if there is none.
func numberLength(text string) int {
	end := digitsAfter(text, 0, "", "-")
	if end == 0 {
		return 0
	}
	end = digitsAfter(text, end, ".")
	return digitsAfter(text, end, "e", "e+", "e-", "E", "E+", "E-")
}

// digitsAfter moves past one of the prefixes and the digits that follow it, if any do.
func digitsAfter(text string, at int, prefixes ...string) int {
	for _, prefix := range prefixes {
		digits, found := strings.CutPrefix(text[at:], prefix)
		if rest := strings.TrimLeft(digits, "0123456789"); found && len(rest) < len(digits) {
			return len(text) - len(rest)
		}
	}
	return at
}

const lineEnds = "\n\r\f\u0085\u2028\u2029"

var errUnicodeEscape = errors.New(`\u needs four hex digits, or code points in braces as in \u{1F600}`)

// ScanString reads the string literal whose opening quote starts text, and gives
// its length in bytes. With an error, the length is the offset of the fault.
func ScanString(text string) (String, int, error) {
	var runes []rune
	for at := 1; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case r == '"':
			return String(joinSurrogates(runes)), at + size, nil
		case strings.ContainsRune(lineEnds, r):
			return "", 0, errors.New("this string is not closed on its line")
		case r == '\\':
			escaped, length, err := scanEscape(text[at+size:])
			if err != nil {
				return "", at, err
			}
			runes = append(runes, escaped...)
			size += length
		default:
			runes = append(runes, r)
		}
		at += size
	}
	return "", 0, errors.New("this string is not closed")
}

// scanEscape reads what follows a backslash.
func scanEscape(text string) ([]rune, int, error) {
	const opening, shortLength = "u{", len("uXXXX")
	r, size := utf8.DecodeRuneInString(text)
	if r != 'u' {
		if at := strings.IndexRune(escapeLetters, r); at >= 0 {
			r = rune(escapedCharacters[at])
		}
		return []rune{r}, size, nil
	}
	if rest, braced := strings.CutPrefix(text, opening); braced {
		inside, _, closed := strings.Cut(rest, "}")
		if !closed {
			return nil, 0, errUnicodeEscape
		}
		runes, err := codePoints(strings.Fields(inside))
		return runes, len(opening) + len(inside) + 1, err
	}
	if len(text) < shortLength {
		return nil, 0, errUnicodeEscape
	}
	runes, err := codePoints([]string{text[1:shortLength]})
	return runes, shortLength, err
}

func codePoints(numbers []string) ([]rune, error) {
	const maxDigits = 6
	if len(numbers) == 0 {
		return nil, errUnicodeEscape
	}
	runes := make([]rune, len(numbers))
	for i, digits := range numbers {
		code, err := strconv.ParseUint(digits, 16, 32)
		if err != nil || len(digits) > maxDigits || code > unicode.MaxRune {
			return nil, errUnicodeEscape
		}
		runes[i] = rune(code)
	}
	return runes, nil
}

// joinSurrogates makes one character of each pair such as \uD83D\uDE00.
func joinSurrogates(runes []rune) string {
	var text strings.Builder
	for i := 0; i < len(runes); i++ {
		r := runes[i]
		if i+1 < len(runes) {
			if pair := utf16.DecodeRune(r, runes[i+1]); pair != unicode.ReplacementChar {
				r = pair
				i++
			}
		}
		text.WriteRune(r)
	}
	return text.String()
}
