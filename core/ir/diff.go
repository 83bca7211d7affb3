package ir

import (
	"cmp"
	"slices"
	"sort"
	"strings"
)

// Range is the indexes from Start up to End, which is left out.
type Range struct{ Start, End int }

func (r Range) length() int { return r.End - r.Start }

// row is the index at an offset, or -1 past the end.
func (r Range) row(offset int) int {
	if offset >= r.length() {
		return -1
	}
	return r.Start + offset
}

// DiffRow is a row of one program beside the row that it became in another.
type DiffRow struct {
	// Before is nil for a row that was added, and After for one that was removed.
	Before, After *Row
	// Changed says that they differ in more than indentation.
	Changed bool
	// Removed and Added are the bytes of Before's and After's text whose tokens changed.
	Removed, Added []Range
}

// Diff is two whole listings, aligned. The text of a row is made when it is asked for.
type Diff struct {
	before, after *Listing
	runs          []run
	changes       []Range
}

// Compare aligns the listings of two states of one history. It makes the text
// only of rows near a node that differs.
func Compare(before, after *Listing) *Diff {
	patch := patchBetween(before.p, after.p)
	touched := make([]bool, max(before.p.idLimit, after.p.idLimit))
	set := touchedBy(patch, before.p, after.p)
	for _, id := range set.list {
		touched[id] = true
	}
	return newDiff(before, after, func(at place) bool { return touched[at.owner] && set.mayChange(at) })
}

// Len is the number of aligned rows.
func (d *Diff) Len() int {
	if len(d.runs) == 0 {
		return 0
	}
	return d.runs[len(d.runs)-1].End
}

func (d *Diff) runAt(index int) run {
	return d.runs[sort.Search(len(d.runs), func(i int) bool { return index < d.runs[i].End })]
}

// Sides gives an aligned row's indexes in the two listings; -1 where it has none.
func (d *Diff) Sides(index int) (before, after int) {
	r := d.runAt(index)
	return r.before.row(index - r.Start), r.after.row(index - r.Start)
}

// AfterFrom is the first row of the later listing that stands at or below an aligned row, or else its last.
func (d *Diff) AfterFrom(index int) int {
	r := d.runAt(index)
	return min(r.after.Start+index-r.Start, r.after.End, d.after.Len()-1)
}

// Aligned is where a row of the later listing stands.
func (d *Diff) Aligned(after int) int {
	r := d.runs[sort.Search(len(d.runs), func(i int) bool { return after < d.runs[i].after.End })]
	return r.Start + after - r.after.Start
}

// Row makes the aligned row with that index.
func (d *Diff) Row(index int) DiffRow {
	row := DiffRow{Changed: d.runAt(index).changed}
	before, after := d.Sides(index)
	if before >= 0 {
		row.Before = new(d.before.Row(before))
	}
	if after >= 0 {
		row.After = new(d.after.Row(after))
	}
	if row.Changed && row.Before != nil && row.After != nil {
		row.Removed, row.Added = changedTokens(row.Before.Text, row.After.Text)
	}
	return row
}

// Changes lists the runs of changed rows.
func (d *Diff) Changes() []Range { return d.changes }

func newDiff(before, after *Listing, touched func(place) bool) *Diff {
	d := &Diff{before: before, after: after, runs: align(before, after, touched)}
	for _, r := range d.runs {
		if r.changed {
			d.changes = extended(d.changes, r.Range, 0)
		}
	}
	return d
}

// extended adds a range, and joins it to the last if they are at most gap apart.
func extended(ranges []Range, next Range, gap int) []Range {
	if last := len(ranges) - 1; last >= 0 && next.Start-ranges[last].End <= gap {
		ranges[last].End = next.End
		return ranges
	}
	return append(ranges, next)
}

// Hunk is a run of changed rows. Their indentation is relative to one another.
type Hunk []DiffRow

// DiffOf gives the rows that a patch changes, at a cost near that of the patch.
// It takes the programs before and after the patch.
func DiffOf(patch Patch, before, after *Program) []Hunk {
	touched := touchedBy(patch, before, after)
	var tops []ID
	for _, id := range touched.list {
		if before.Node(id) != nil && !touched.has[before.Parent(id)] {
			tops = append(tops, id)
		}
	}
	// The order of the text would cost a walk between them; that of the source is close to it.
	slices.SortFunc(tops, func(a, b ID) int {
		return cmp.Or(cmp.Compare(before.Node(a).UserSpan().Start, before.Node(b).UserSpan().Start), cmp.Compare(a, b))
	})
	isTouched := func(at place) bool { return touched.has[at.owner] }
	excerpt := func(p *Program, top ID) *Listing {
		o := outliner{p: p, only: touched.parts, elided: func(id ID) bool { return !touched.has[id] }}
		o.block(top, 0)
		return &Listing{p, o.places}
	}
	var hunks []Hunk
	for _, top := range tops {
		d := newDiff(excerpt(before, top), excerpt(after, top), isTouched)
		found := d.Hunks(0)
		if removed, added := Texts(found); removed == added {
			// A row that only moved shows how by the rows that it passed.
			found = d.hunks(0, d.Len())
		}
		hunks = append(hunks, found...)
	}
	return hunks
}

// Hunks gives the runs of changed rows, with some rows of context on each side.
func (d *Diff) Hunks(context int) []Hunk { return d.hunks(context, 0) }

// hunks also joins the runs that are at most gap apart.
func (d *Diff) hunks(context, gap int) []Hunk {
	var runs []Range
	for _, run := range d.Changes() {
		runs = extended(runs, Range{max(run.Start-context, 0), min(run.End+context, d.Len())}, gap)
	}
	var hunks []Hunk
	for _, run := range runs {
		hunk := make(Hunk, 0, run.End-run.Start)
		for i := run.Start; i < run.End; i++ {
			hunk = append(hunk, d.Row(i))
		}
		hunks = append(hunks, hunk)
	}
	return hunks
}

// Texts gives the rows that hunks remove and those that they add, with a line of
// ⋯ where unchanged rows lie between.
func Texts(hunks []Hunk) (before, after string) {
	return sideText(hunks, func(r DiffRow) *Row { return r.Before }), sideText(hunks, func(r DiffRow) *Row { return r.After })
}

func sideText(hunks []Hunk, side func(DiffRow) *Row) string {
	var parts []string
	for _, hunk := range hunks {
		var lines []string
		margin := hunk.Margin()
		for _, pair := range hunk {
			if row := side(pair); row != nil {
				lines = append(lines, row.Text[min(margin, len(row.Text)):])
			}
		}
		if lines != nil {
			parts = append(parts, strings.Join(lines, "\n"))
		}
	}
	return strings.Join(parts, "\n"+elision+"\n")
}

// Margin is the indentation that all of the hunk's rows have.
func (h Hunk) Margin() int {
	margin := indentWidth * maxDepth
	for _, pair := range h {
		for _, row := range [...]*Row{pair.Before, pair.After} {
			if row != nil && row.Text != "" {
				margin = min(margin, len(row.Text)-len(row.Code()))
			}
		}
	}
	return margin
}
