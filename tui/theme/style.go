// Package theme turns meanings into colours. A view says what a piece of text
// is, and only the finished frame is given a palette, so every view works in
// every theme, with no colour, and in ASCII.
package theme

// Ink is what a piece of text is. It chooses the foreground.
type Ink uint8

// The inks.
const (
	Plain   Ink = iota
	Muted       // secondary text
	Faint       // borders, gutters and rules
	Accent      // the focus, keys and links
	Good        // what holds, and what is added
	Bad         // what fails, and what is removed
	Caution     // what is not certain, and a what-if
	Keyword
	Future // the words that make and wait for futures
	Callee
	Literal
	Quoted
	Combinator
	Comment
	firstSeries

	seriesCount = 6
	inkCount    = int(firstSeries) + seriesCount
)

// Series is the ink of the nth member of a set, such as a block's colour. The inks repeat.
func Series(n int) Ink { return firstSeries + Ink(n%seriesCount) }

// Tint is how a piece of text is picked out. It chooses the background.
type Tint uint8

// The tints.
const (
	NoTint      Tint = iota
	Bar              // the header, and a cursor's row in a pane without the focus
	Cursor           // the cursor's row
	Removed          // a row that a step removes
	RemovedWord      // the tokens that changed in it
	Added
	AddedWord
	Match // text that a search found
	Chip  // the ink becomes the background: a tab, or a lattice's value

	tintCount int = iota
)

// Style is how one cell looks. The zero Style is the terminal's own.
type Style struct {
	Ink       Ink
	Tint      Tint
	Bold      bool
	Underline bool
}
