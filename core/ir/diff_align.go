package ir

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// run is some aligned rows: those of each listing side by side, the longer side going on alone.
type run struct {
	Range
	before, after Range
	changed       bool
}

type aligner struct {
	before, after *Listing
	runs          []run
}

func (a *aligner) add(old, now Range, changed bool) {
	length, start := max(old.length(), now.length()), 0
	if length == 0 {
		return
	}
	if len(a.runs) > 0 {
		last := &a.runs[len(a.runs)-1]
		if start = last.End; !last.changed && !changed {
			last.End, last.before.End, last.after.End = start+length, old.End, now.End
			return
		}
	}
	a.runs = append(a.runs, run{Range{start, start + length}, old, now, changed})
}

// align pairs the rows of untouched nodes by who owns them, and compares as text
// only the rows between those.
func align(before, after *Listing, touched func(place) bool) []run {
	a := aligner{before: before, after: after}
	old, now := before.places, after.places
	var gapOld, gapNow Range
	for i, j := 0, 0; i < len(old) || j < len(now); gapOld.End, gapNow.End = i, j {
		switch {
		case i < len(old) && (j == len(now) || touched(old[i])):
			i++
		case i == len(old) || touched(now[j]):
			j++
		case !old[i].is(now[j]):
			skipOld, skipNow := reunion(old[i:], now[j:])
			i, j = i+skipOld, j+skipNow
		default:
			if gapOld.Start < i || gapNow.Start < j {
				a.byText(gapOld, gapNow)
			}
			count, changed := 1, old[i].lead != now[j].lead
			for !changed && i+count < len(old) && j+count < len(now) && old[i+count] == now[j+count] && !touched(old[i+count]) {
				count++
			}
			a.add(Range{i, i + count}, Range{j, j + count}, changed)
			i, j = i+count, j+count
			gapOld.Start, gapNow.Start = i, j
		}
	}
	a.byText(gapOld, gapNow)
	return a.runs
}

func (a place) is(b place) bool { return a.owner == b.owner && a.part == b.part && a.line == b.line }

// reunion deals with untouched code that changed places: it skips the shorter side.
func reunion(old, now []place) (skipOld, skipNow int) {
	for ahead := 1; ahead < max(len(old), len(now)); ahead++ {
		if ahead < len(old) && old[ahead].is(now[0]) {
			return ahead, 0
		}
		if ahead < len(now) && now[ahead].is(old[0]) {
			return 0, ahead
		}
	}
	return 1, 1
}

func (a *aligner) byText(old, now Range) {
	code := func(l *Listing, row int) string { return l.Row(row).Code() }
	a.match(old, now, code, false, a.byOwner)
}

// byOwner puts a changed row beside what its node became.
func (a *aligner) byOwner(old, now Range) {
	owner := func(l *Listing, row int) string {
		return strconv.Itoa(int(l.places[row].owner)) + " " + strconv.Itoa(int(l.places[row].part))
	}
	a.match(old, now, owner, true, a.inOrder)
}

// match pairs the rows that have the same key, and leaves the runs between to rest.
func (a *aligner) match(old, now Range, key func(*Listing, int) string, changed bool, rest func(old, now Range)) {
	if old.Start == old.End || now.Start == now.End {
		a.inOrder(old, now)
		return
	}
	keys := func(l *Listing, rows Range) []string {
		list := make([]string, rows.length())
		for i := range list {
			list[i] = key(l, rows.Start+i)
		}
		return list
	}
	i, j := old.Start, now.Start
	pairUpTo := func(end int) { a.add(Range{i, end}, Range{j, j + end - i}, changed) }
	for _, edit := range lcs.DiffLines(keys(a.before, old), keys(a.after, now)) {
		pairUpTo(old.Start + edit.Start)
		rest(Range{old.Start + edit.Start, old.Start + edit.End}, Range{now.Start + edit.ReplStart, now.Start + edit.ReplEnd})
		i, j = old.Start+edit.End, now.Start+edit.ReplEnd
	}
	pairUpTo(old.End)
}

func (a *aligner) inOrder(old, now Range) { a.add(old, now, true) }

// changedTokens gives the bytes of each text that the other lacks, by whole tokens.
func changedTokens(before, after string) (removed, added []Range) {
	old, oldWords := tokensOf(before)
	now, nowWords := tokensOf(after)
	mark := func(marks, tokens []Range) []Range {
		if len(tokens) == 0 {
			return marks
		}
		return extended(marks, Range{tokens[0].Start, tokens[len(tokens)-1].End}, 1)
	}
	for _, edit := range lcs.DiffLines(oldWords, nowWords) {
		removed, added = mark(removed, old[edit.Start:edit.End]), mark(added, now[edit.ReplStart:edit.ReplEnd])
	}
	return removed, added
}

// tokensOf splits a row into words, trim brackets and single other characters.
func tokensOf(text string) (tokens []Range, words []string) {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		end := at + size
		if continuesWord(r) {
			end = skipWhile(text, at, continuesWord)
		} else if end < len(text) && slices.Contains([]string{"{|", "|}"}, text[at:end+1]) {
			end++
		}
		if r != ' ' {
			tokens, words = append(tokens, Range{at, end}), append(words, text[at:end])
		}
		at = end
	}
	return tokens, words
}

func skipWhile(text string, at int, accept func(rune) bool) int {
	for offset, r := range text[at:] {
		if !accept(r) {
			return at + offset
		}
	}
	return len(text)
}
