package kernel

import "math/bits"

// trieBits is how many bits of an index each level of a trie takes.
const (
	trieBits  = 2
	trieWidth = 1 << trieBits
)

// trie is a persistent array of placements. The nil trie holds zero values. A
// node's shift is the number of index bits below it; leaves have 0.
type trie struct {
	kids  [trieWidth]*trie
	value Placement
}

// shift is that of the root.
func (c *Code) shift() int {
	return (bits.Len(uint(len(c.Blocks))) + trieBits - 1) / trieBits * trieBits
}

func (t *trie) get(index, shift int) Placement {
	for ; t != nil; t = t.kids[index>>shift%trieWidth] {
		if shift == 0 {
			return t.value
		}
		shift -= trieBits
	}
	return Placement{}
}

func (t *trie) node() trie {
	if t == nil {
		return trie{}
	}
	return *t
}

func (t *trie) set(index, shift int, value Placement) *trie {
	if shift == 0 {
		return &trie{value: value}
	}
	next := t.node()
	shift -= trieBits
	kid := &next.kids[index>>shift%trieWidth]
	*kid = (*kid).set(index, shift, value)
	return &next
}

// differences visits, in order, each index at which two tries differ.
func differences(a, b *trie, first, shift int, visit func(index int)) {
	if a == b {
		return
	}
	left, right := a.node(), b.node()
	if shift == 0 {
		if left.value != right.value {
			visit(first)
		}
		return
	}
	shift -= trieBits
	for i := range trieWidth {
		differences(left.kids[i], right.kids[i], first+i<<shift, shift, visit)
	}
}
