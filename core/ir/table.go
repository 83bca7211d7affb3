package ir

import "slices"

const (
	pageBits = 7
	pageSize = 1 << pageBits
)

// Table maps ids to values, and has the zero value for the rest. It grows a page
// at a time, and a copy shares the pages until they are written.
type Table[K ID | VarID, T any] struct {
	pages []*[pageSize]T
	// own marks the pages that no other table has.
	own []bool
}

// At is the value for a key.
func (t *Table[K, T]) At(key K) (value T) {
	if page := uint(key) >> pageBits; page < uint(len(t.pages)) && t.pages[page] != nil {
		return t.pages[page][key&(pageSize-1)]
	}
	return value
}

// Ref is where to write the value for a key.
func (t *Table[K, T]) Ref(key K) *T {
	page := int(key >> pageBits)
	if page >= len(t.own) || !t.own[page] {
		t.takePage(page)
	}
	return &t.pages[page][key&(pageSize-1)]
}

func (t *Table[K, T]) takePage(page int) {
	t.pages, t.own = Grown(t.pages, page), Grown(t.own, page)
	fresh := new([pageSize]T)
	if shared := t.pages[page]; shared != nil {
		*fresh = *shared
	}
	t.pages[page], t.own[page] = fresh, true
}

// Clear gives every key the zero value.
func (t *Table[K, T]) Clear() {
	for page, own := range t.own {
		if own {
			clear(t.pages[page][:])
		} else {
			t.pages[page] = nil
		}
	}
}

// share makes a copy. The table must disown its pages before it is written again.
func (t *Table[K, T]) share() Table[K, T] {
	return Table[K, T]{slices.Clone(t.pages), make([]bool, len(t.pages))}
}

func (t *Table[K, T]) disown() { clear(t.own) }

// sharesPage reports whether two tables are sure to agree on the page of a key.
func (t *Table[K, T]) sharesPage(other *Table[K, T], key K) bool {
	page := int(key >> pageBits)
	return page < min(len(t.pages), len(other.pages)) && t.pages[page] == other.pages[page]
}

// Grown extends a slice keyed by ID or VarID with zeros until it has that index.
func Grown[T any](table []T, index int) []T {
	if index < len(table) {
		return table
	}
	if index >= cap(table) {
		// append grows a large table by a quarter only, which would copy it many times.
		table = slices.Grow(table, max(index+1-len(table), len(table)/2))
	}
	return append(table, make([]T, index+1-len(table))...)
}
