package kernel

import (
	"iter"
	"slices"
)

// Unit is a Code with each block in some place. It is immutable, and safe to share.
type Unit struct {
	*Code
	placements *trie
	// merged and expanded count the blocks that are so.
	merged, expanded int
}

// Placement says what the memory rules have done with one block.
type Placement struct {
	// Hoisted says that its allocation has moved to the top of its kernel. Those
	// that have moved stand in the order of Block.Index, after any that were AtTop.
	Hoisted bool
	// Expanded says that it is a slice of one block outside the kernel.
	Expanded bool
	// Host is the block that it was merged into, or nil. A host has no host, is
	// at the top, and comes before its guests in the text.
	Host *Block
	// guestElements has the element sizes of its guests.
	guestElements ElementSizes

	// guests were merged into it. Those in larger may exceed it and each other.
	guests, larger *blockList
}

// IsHost reports whether any block was merged into this one.
func (p Placement) IsHost() bool { return p.guests != nil }

// blockList has the newest block first, so that units share its tail.
type blockList struct {
	block *Block
	rest  *blockList
}

func (l *blockList) after(first *Block) []*Block {
	var blocks []*Block
	for ; l != nil; l = l.rest {
		blocks = append(blocks, l.block)
	}
	blocks = append(blocks, first)
	slices.Reverse(blocks)
	return blocks
}

// Placement is where a block is.
func (u *Unit) Placement(b *Block) Placement { return u.placements.get(b.Index, u.shift()) }

// Home is the block whose bytes b uses: its host, or itself.
func (u *Unit) Home(b *Block) *Block {
	if host := u.Placement(b).Host; host != nil {
		return host
	}
	return b
}

// Elements has the element sizes of a home and its guests.
func (u *Unit) Elements(home *Block) ElementSizes {
	return home.Elements | u.Placement(home).guestElements
}

// Members lists a home and then its guests, in the order in which they came.
func (u *Unit) Members(home *Block) []*Block { return u.Placement(home).guests.after(home) }

// Largest lists a home and then the guests that may be larger than all before
// them. The merged block's size is the maximum of theirs.
func (u *Unit) Largest(home *Block) []*Block { return u.Placement(home).larger.after(home) }

// Homes yields the blocks of a kernel that are in no other.
func (u *Unit) Homes(k *Kernel) iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for _, b := range k.Blocks {
			if u.Placement(b).Host == nil && !yield(b) {
				return
			}
		}
	}
}

// Allocs counts the blocks inside kernels that are in no other. Expansion does not change it.
func (u *Unit) Allocs() int { return len(u.Blocks) - u.merged }

// IsExpanded reports whether any block has been expanded.
func (u *Unit) IsExpanded() bool { return u.expanded > 0 }

// AtTop reports whether a block is allocated at the top of its kernel.
func (u *Unit) AtTop(b *Block) bool { return b.AtTop || u.Placement(b).Hoisted }

// Hoist moves the allocation of a block, which must have a TopSize, to the top of its kernel.
func (u *Unit) Hoist(b *Block) *Unit {
	if u.AtTop(b) {
		return u
	}
	return u.with(b, func(p *Placement) { p.Hoisted = true })
}

// Merge puts one home and its guests into an earlier home of the same kernel,
// which it hoists. All must have a TopSize. covers reports whether the first
// block is known to be at least as large as the second.
func (u *Unit) Merge(guest, host *Block, covers func(large, small *Block) bool) *Unit {
	next := u.Hoist(host)
	for _, member := range u.Members(guest) {
		grows := !slices.ContainsFunc(next.Largest(host), func(b *Block) bool { return covers(b, member) })
		next = next.with(member, func(p *Placement) { *p = Placement{Hoisted: p.Hoisted, Host: host} })
		next = next.with(host, func(p *Placement) {
			p.guestElements |= member.Elements
			if p.guests = (&blockList{member, p.guests}); grows {
				p.larger = &blockList{member, p.larger}
			}
		})
	}
	next.merged++
	return next
}

// Expand hoists a home, and makes it a slice of one block outside its kernel.
func (u *Unit) Expand(home *Block) *Unit {
	next := u.Hoist(home).with(home, func(p *Placement) { p.Expanded = true })
	next.expanded++
	return next
}

// Changed lists the blocks whose placements differ in two units of one Code. Its
// cost is that of the steps between them.
func Changed(before, after *Unit) []*Block {
	var blocks []*Block
	differences(before.placements, after.placements, 0, after.shift(), func(index int) {
		blocks = append(blocks, after.Blocks[index])
	})
	return blocks
}

func (u *Unit) with(b *Block, change func(*Placement)) *Unit {
	next, placement := *u, u.Placement(b)
	change(&placement)
	next.placements = u.placements.set(b.Index, u.shift(), placement)
	return &next
}
