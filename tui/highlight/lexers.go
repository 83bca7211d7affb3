package highlight

import (
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

const (
	name        = `\p{L}[\w']*`
	kernelWords = "SegMap SegMapGroup let in loop for with if else"
)

// newLexer builds a lexer from chroma's core alone: its registry of lexers takes
// longer to load than orcx takes to optimize most programs.
func newLexer(language Language) chroma.Lexer {
	rules := func() chroma.Rules {
		return chroma.Rules{"root": slices.Concat(ownRules(language), commonRules())}
	}
	return chroma.MustNewLexer(&chroma.Config{}, rules)
}

func ownRules(language Language) []chroma.Rule {
	switch language {
	case Orc:
		return append(combinatorRules(),
			words(chroma.KeywordReserved, "val alloc"),
			words(chroma.Keyword, "as class def extends import include lambda new site stop super then this type "+kernelWords),
		)
	case IR:
		return append(combinatorRules(),
			words(chroma.KeywordReserved, "future force resolve alloc"),
			words(chroma.Keyword, "def site and new stop iflenient then vclock import class kernel "+kernelWords),
		)
	}
	return []chroma.Rule{
		{Pattern: `--.*`, Type: chroma.Comment},
		words(chroma.KeywordReserved, "alloc"),
		words(chroma.Keyword, "fun entry let in if then else match case default loop for while do with return apply "+
			"segmap segred segscan seghist gpu types type"),
		words(chroma.KeywordType, "i8 i16 i32 i64 u8 u16 u32 u64 f16 f32 f64 bool unit mem"),
	}
}

func combinatorRules() []chroma.Rule {
	return []chroma.Rule{
		{Pattern: `--.*|\{-.*?(-\}|$)`, Type: chroma.Comment},
		{Pattern: `\|\||:>|>=`, Type: chroma.Punctuation},
		{Pattern: `\{\||\|\}|[>|;]`, Type: chroma.Operator},
	}
}

func commonRules() []chroma.Rule {
	return []chroma.Rule{
		words(chroma.KeywordConstant, "true false signal null"),
		{Pattern: `"(\\.|[^"\\])*"?`, Type: chroma.LiteralString},
		{Pattern: `\d+(\.\d+)?([eE][-+]?\d+)?\w*`, Type: chroma.LiteralNumber},
		{Pattern: name + `(?=\()`, Type: chroma.NameFunction},
		{Pattern: `_?` + name, Type: chroma.Name},
		{Pattern: `\s+`, Type: chroma.Text},
		{Pattern: `.`, Type: chroma.Punctuation},
	}
}

func words(token chroma.TokenType, list string) chroma.Rule {
	return chroma.Rule{Pattern: chroma.Words("", `(?![\w'])`, strings.Fields(list)...), Type: token}
}
