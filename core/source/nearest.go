package source

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// maxSuggestedLength bounds the work of comparing names, which is quadratic.
const maxSuggestedLength = 64

// Nearest is the candidate that name is most likely a misspelling of, or "" if
// none is close. The order of the candidates does not matter.
func Nearest(name string, candidates iter.Seq[string]) string {
	length := utf8.RuneCountInString(name)
	if length > maxSuggestedLength {
		return ""
	}
	allowed := min(length/3+1, length-1)
	best, bestScore := "", 0
	for candidate := range candidates {
		extra := utf8.RuneCountInString(candidate) - length
		if candidate == name || max(extra, -extra) > allowed {
			continue
		}
		edits := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if edits > allowed {
			continue
		}
		// Case only breaks ties.
		score := edits*maxSuggestedLength + levenshtein.ComputeDistance(name, candidate)
		if best == "" || score < bestScore || score == bestScore && candidate < best {
			best, bestScore = candidate, score
		}
	}
	return best
}

// Suggest ends a message about an unknown name: "; did you mean `x`?", or "".
func Suggest(name string, candidates iter.Seq[string]) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return "; did you mean `" + nearest + "`?"
	}
	return ""
}
