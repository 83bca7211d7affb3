package kernel

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// Row is one line of a unit's text.
type Row struct {
	// Text includes the indentation within the unit.
	Text string
	// Span starts at the source that the row shows or stands for.
	Span source.Span
}

// Listing is the text of a Code at every stage. It is a fixed sequence of parts,
// each of which shows as some rows or none, so a diff looks at a few parts only.
type Listing interface {
	// Parts is how many there are.
	Parts() int
	// Rows is how a part shows in a unit. The caller must not change the result.
	Rows(u *Unit, part int) []Row
	// Height is how many rows that is.
	Height(u *Unit, part int) int
	// PartsOf lists the parts that may change with a block's placement.
	PartsOf(b *Block) []int
}

// Rows is the whole text of the unit.
func (u *Unit) Rows() []Row {
	var rows []Row
	for part := range u.Listing.Parts() {
		rows = append(rows, u.Listing.Rows(u, part)...)
	}
	return rows
}

// String is the text of the unit, with a newline after each row.
func (u *Unit) String() string {
	var text strings.Builder
	for _, row := range u.Rows() {
		text.WriteString(row.Text)
		text.WriteByte('\n')
	}
	return text.String()
}

// ChangedParts lists, in order, the parts that show differently in two units of one Code.
func ChangedParts(before, after *Unit) []int {
	listing := after.Listing
	var parts []int
	for _, b := range Changed(before, after) {
		parts = append(parts, listing.PartsOf(b)...)
	}
	slices.Sort(parts)
	return slices.DeleteFunc(slices.Compact(parts), func(part int) bool {
		return slices.Equal(listing.Rows(before, part), listing.Rows(after, part))
	})
}
