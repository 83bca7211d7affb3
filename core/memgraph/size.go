package memgraph

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Size is a number of bytes: a polynomial in symbols. A symbol is a name, or an
// expression that is not arithmetic of this kind. The zero Size is 0.
type Size struct {
	// terms are sorted by their symbols, and none has a factor of 0.
	terms []term
}

type term struct {
	// Below maxFactor a float64 holds every integer exactly.
	factor  float64
	symbols []string
}

const (
	maxFactor = 1 << 53
	maxTerms  = 32
	maxDegree = 12
	// typicalValue stands for every symbol where sizes must be ranked.
	typicalValue = 256
)

func number(n int64) Size { return normal([]term{{factor: float64(n)}}) }

func symbol(name string) Size { return Size{[]term{{1, []string{name}}}} }

func compareTerms(a, b term) int {
	return cmp.Or(len(b.symbols)-len(a.symbols), slices.Compare(a.symbols, b.symbols))
}

func normal(terms []term) Size {
	slices.SortFunc(terms, compareTerms)
	var sums []term
	for _, t := range terms {
		if last := len(sums) - 1; last >= 0 && compareTerms(sums[last], t) == 0 {
			sums[last].factor += t.factor
		} else {
			sums = append(sums, t)
		}
	}
	return Size{slices.DeleteFunc(sums, func(t term) bool { return t.factor == 0 })}
}

func sum(sizes []Size) Size {
	var terms []term
	for _, s := range sizes {
		terms = append(terms, s.terms...)
	}
	return normal(terms)
}

// Minus is the difference.
func (s Size) Minus(t Size) Size { return sum([]Size{s, t.times(number(-1))}) }

func (s Size) times(t Size) Size {
	var terms []term
	for _, a := range s.terms {
		for _, b := range t.terms {
			symbols := slices.Concat(a.symbols, b.symbols)
			slices.Sort(symbols)
			terms = append(terms, term{a.factor * b.factor, symbols})
		}
	}
	return normal(terms)
}

func (s Size) manageable() bool {
	return len(s.terms) <= maxTerms && !slices.ContainsFunc(s.terms, func(t term) bool {
		return math.Abs(t.factor) >= maxFactor || len(t.symbols) > maxDegree
	})
}

// Number is the size, if it has no symbols.
func (s Size) Number() (int64, bool) {
	if len(s.terms) == 0 {
		return 0, true
	}
	return int64(s.terms[0].factor), len(s.terms[0].symbols) == 0
}

// Typical is the size with one plausible value for every symbol.
func (s Size) Typical() float64 {
	total := 0.0
	for _, t := range s.terms {
		total += t.factor * math.Pow(typicalValue, float64(len(t.symbols)))
	}
	return max(total, 0)
}

// AtLeast reports whether s is no smaller than t wherever no symbol is negative.
func (s Size) AtLeast(t Size) bool {
	return !slices.ContainsFunc(s.Minus(t).terms, func(t term) bool { return t.factor < 0 })
}

// Covers reports whether s bytes hold whatever t bytes do, for any values of the symbols.
func (s Size) Covers(t Size) bool {
	gap, constant := s.Minus(t).Number()
	return constant && gap >= 0 || s.ratio(t) >= 1
}

// ratio is the positive number by which t must be multiplied to give s, or 0 if there is none.
func (s Size) ratio(t Size) float64 {
	if len(s.terms) != len(t.terms) || len(s.terms) == 0 {
		return 0
	}
	for i, a := range s.terms {
		if b := t.terms[i]; compareTerms(a, b) != 0 || a.factor*t.terms[0].factor != b.factor*s.terms[0].factor {
			return 0
		}
	}
	return max(s.terms[0].factor/t.terms[0].factor, 0)
}

// largest is the maximum, as one symbol if it must be.
func largest(sizes []Size) Size {
	var tops []Size
	for _, s := range sizes {
		if len(tops) > maxTerms || !slices.ContainsFunc(tops, func(top Size) bool { return top.AtLeast(s) }) {
			if len(tops) <= maxTerms {
				tops = slices.DeleteFunc(tops, s.AtLeast)
			}
			tops = append(tops, s)
		}
	}
	if len(tops) == 1 {
		return tops[0]
	}
	texts := make([]string, len(tops))
	for i, top := range tops {
		texts[i] = top.String()
	}
	slices.Sort(texts)
	return symbol("max(" + strings.Join(slices.Compact(texts), ", ") + ")")
}

func (s Size) String() string {
	if len(s.terms) == 0 {
		return "0"
	}
	var text strings.Builder
	for i, t := range s.terms {
		factor := t.factor
		if i > 0 && factor < 0 {
			text.WriteString(" - ")
			factor = -factor
		} else if i > 0 {
			text.WriteString(" + ")
		}
		parts := t.symbols
		if factor != 1 || len(parts) == 0 {
			parts = append([]string{strconv.FormatFloat(factor, 'f', 0, 64)}, parts...)
		}
		text.WriteString(strings.Join(parts, " * "))
	}
	return text.String()
}
