package kernel

import "slices"

// staging holds what a kernel's text says of merges and expansion, until its blocks are known.
type staging struct {
	allocs map[*Var]*stagedAlloc
	// open has the slices whose outside block has not been read, by kernel and name.
	open      map[outsideName]*Stm
	openCount map[*Stm]int
}

type outsideName struct {
	kernel *Stm
	name   string
}

type stagedAlloc struct {
	host *Var
	// larger are the sizes after the first in `max(…)`.
	larger   []*Expr
	expanded bool
}

func newStaging() *staging {
	return &staging{allocs: map[*Var]*stagedAlloc{}, open: map[outsideName]*Stm{}, openCount: map[*Stm]int{}}
}

// alloc reads the three forms of a block: its own, a guest's, and an expanded one.
func (p *parser) alloc(s *Stm) {
	v, staged := s.Pattern[0], &stagedAlloc{}
	if v.Mem != nil || v.Type != Untyped {
		refuse(v.Span, "a block has no type and is in no other block: write `let %s = alloc SIZE`", v.Name)
	}
	s.Op, v.Kind, p.staging.allocs[v] = Alloc, Memory, staged
	switch p.take().text {
	case "alloc":
		p.sizes(s)
	case "reuse":
		staged.host = p.block()
		p.expect("for")
		s.Args = []*Expr{p.scalar()}
		p.space(s)
	default:
		p.expect("of")
		key := outsideName{p.kernel, p.name().text}
		if p.staging.open[key] != nil {
			refuse(p.last.span, "two blocks are slices of `%s`", key.name)
		}
		staged.expanded, p.staging.open[key] = true, s
		p.staging.openCount[p.kernel]++
	}
}

func (p *parser) sizes(s *Stm) {
	isMax := p.next.text == "max" && p.after(p.next).text == "("
	if isMax {
		p.expect("max", "(")
	}
	s.Args = []*Expr{p.scalar()}
	if staged := p.staging.allocs[s.Pattern[0]]; isMax {
		for p.accept(",") {
			staged.larger = append(staged.larger, p.scalar())
		}
		p.expect(")")
	}
	p.space(s)
}

func (p *parser) space(s *Stm) {
	if s.Space = Device; p.accept("@") {
		s.Space = Space(p.name().text)
	}
}

// outsideBlocks reads one `where name = alloc size per thread` for each slice in a kernel.
func (p *parser) outsideBlocks(launch *Stm) {
	for range p.staging.openCount[launch] {
		p.expect("where")
		key := outsideName{launch, p.name().text}
		slice := p.staging.open[key]
		if slice == nil {
			refuse(p.last.span, "no block of this kernel is a slice of `%s`", key.name)
		}
		delete(p.staging.open, key)
		p.expect("=", "alloc")
		p.sizes(slice)
		p.expect("per", launch.Level.String())
	}
}

// restore places the blocks as the text had them.
func (st *staging) restore(u *Unit) *Unit {
	for _, b := range u.Blocks {
		if host := st.allocs[b.Var].host; host != nil {
			u = st.merge(u, b, host.Block)
		}
	}
	for _, b := range u.Blocks {
		staged := st.allocs[b.Var]
		if len(staged.larger) > 0 {
			refuse(staged.larger[0].Span, "`max` lists the sizes of blocks that reuse `%s`, and none has this size", b.Name())
		}
		if staged.expanded {
			if !b.AtTop {
				refuse(b.Stm.Span, "a slice must stand at the top of its kernel")
			}
			u = u.Expand(b)
		}
	}
	return u
}

func (st *staging) merge(u *Unit, guest, host *Block) *Unit {
	switch {
	case guest.Kernel != host.Kernel || !host.AtTop || u.Home(host) != host:
		refuse(guest.Stm.Span, "only a block with its own `alloc` at the top of the same kernel can be reused")
	case guest.TopSize == nil || host.TopSize == nil:
		refuse(guest.Stm.Span, "blocks can share only if both sizes are the same for every thread")
	}
	staged, size := st.allocs[host.Var], guest.TopSize.String()
	listed := slices.IndexFunc(staged.larger, func(e *Expr) bool { return e.String() == size })
	if listed >= 0 {
		staged.larger = slices.Delete(staged.larger, listed, listed+1)
	}
	return u.Merge(guest, host, func(_, _ *Block) bool { return listed < 0 })
}
