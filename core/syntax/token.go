package syntax

// kind is the sort of a token. For reserved words and punctuation it is the
// token's own text, so that the parser reads like the grammar.
type kind string

const (
	endOfFile  kind = "the end of the file"
	identifier kind = "a name"
	number     kind = "a number"
	text       kind = "a string"
)

type token struct {
	kind       kind
	start, end int32
	// value is an identifier in normal form, or a string with its escapes undone.
	value string
}

func isReserved(word string) bool {
	switch word {
	case "as", "class", "def", "else", "extends", "false", "if", "import", "include", "lambda", "new",
		"null", "signal", "site", "stop", "super", "then", "this", "true", "type", "val", "with":
		return true
	}
	return false
}

func isPunctuation(symbol string) bool {
	switch symbol {
	case "(", ")", "[", "]", "{", "}", "{.", ".}", "{|", "|}", ",", "<", ">", "|", ";", "#", "::", ":!:", "_":
		return true
	}
	return isOperator(symbol)
}

func isOperator(symbol string) bool {
	level, _ := precedence(kind(symbol))
	return level > 0 || symbol == "~" || symbol == "." || symbol == "?"
}

type associativity uint8

const (
	leftAssociative associativity = iota
	rightAssociative
	nonAssociative
)

// precedence is how tightly an infix operator binds, from 1 up; 0 for other tokens.
func precedence(operator kind) (int, associativity) {
	switch operator {
	case ":=":
		return 1, nonAssociative
	case "&&", "||":
		return 2, leftAssociative
	case "=", "/=", "<:", ":>", "<=", ">=":
		return 3, nonAssociative
	case ":":
		return 4, rightAssociative
	case "+", "-":
		return 5, leftAssociative
	case "*", "/", "%":
		return 6, leftAssociative
	case "**":
		return 7, rightAssociative
	}
	return 0, nonAssociative
}

func (k kind) startsDeclaration() bool {
	switch k {
	case "val", "def", "site", "class", "import", "include", "type":
		return true
	}
	return false
}
