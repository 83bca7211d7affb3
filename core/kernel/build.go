package kernel

import "slices"

// BuildDump makes the unit of a Futhark dump from its constants and functions.
// It takes over the bodies. The caller then sets Code.Listing.
func BuildDump(roots []*Body) *Unit { return build(&Code{Roots: roots, dump: true}) }

// builder numbers the variables of a Code, and finds its kernels, blocks and aliases.
type builder struct {
	*Code
	root       *Body
	kernel     *Kernel
	inOperator bool
	arrays     []*Var
	// renamed gives the first name of each second name.
	renamed map[*Var]*Var
}

func build(code *Code) *Unit {
	code.VarLimit = 1
	b := &builder{Code: code, renamed: map[*Var]*Var{}}
	b.bind(code.Params)
	for _, b.root = range code.Roots {
		b.bind(b.root.Params)
		b.body(b.root)
	}
	b.spreadElementSizes()
	for _, block := range code.Blocks {
		block.TopSize, block.Varies = sizeAtTop(block, !code.dump)
	}
	return &Unit{Code: code}
}

func (b *builder) bind(vars []*Var) {
	for _, v := range vars {
		v.ID = b.VarLimit
		b.VarLimit++
		if v.Mem != nil {
			v.Mem = b.memory(v.Mem)
			b.arrays = append(b.arrays, v)
		}
	}
}

// memory is the Memory variable that v is or is in, by its first name, or nil.
func (b *builder) memory(v *Var) *Var {
	switch {
	case v == nil:
		return nil
	case v.Kind != Memory:
		return v.Mem
	case b.renamed[v] != nil:
		return b.renamed[v]
	}
	return v
}

func (b *builder) body(body *Body) {
	for _, s := range body.Stms {
		b.statement(s)
	}
}

func (b *builder) statement(s *Stm) {
	s.firstVar = b.VarLimit
	b.bind(s.Indexes)
	switch s.Op {
	case Alloc:
		b.alloc(s)
	case Rename:
		if first := b.memory(s.Args[0].Var); first != nil {
			b.renamed[s.Pattern[0]] = first
			s.Pattern[0].Sources = []*Var{first}
		}
	case View, Update:
		if made := s.Pattern; len(made) > 0 && made[0].Mem == nil && len(s.Args) > 0 {
			made[0].Mem = b.memory(s.Args[0].Var)
		}
	case Launch:
		b.launch(s)
	case Loop:
		b.loop(s)
	case Branch:
		b.branch(s)
	case Call, Enclose:
		b.opaque(s)
	}
	s.endVar = b.VarLimit
	b.bind(s.Pattern)
}

func (b *builder) alloc(s *Stm) {
	if b.kernel == nil {
		return
	}
	local, first := len(b.kernel.Blocks), b.kernel.Stm.Bodies[0].Stms
	block := &Block{
		Index: len(b.Blocks), Local: local, Var: s.Pattern[0], Stm: s, Kernel: b.kernel, InOperator: b.inOperator,
		AtTop: local < len(first) && first[local] == s && (local == 0 || b.kernel.Blocks[local-1].AtTop),
	}
	block.Var.Block = block
	b.Blocks = append(b.Blocks, block)
	b.kernel.Blocks = append(b.kernel.Blocks, block)
}

func (b *builder) launch(s *Stm) {
	outer, inOperator := b.kernel, b.inOperator
	s.Kernel = &Kernel{Index: len(b.Kernels), Stm: s, Root: b.root, Outer: outer}
	b.Kernels = append(b.Kernels, s.Kernel)
	for i, body := range s.Bodies {
		b.kernel, b.inOperator = s.Kernel, i > 0
		b.bind(body.Params)
		b.body(body)
	}
	b.kernel, b.inOperator = outer, inOperator
}

// junctions gives, for each variable, the Memory variable that stands for
// whichever block flows into it, or nil where its block is fixed or it has none.
func (b *builder) junctions(vars []*Var) []*Var {
	junctions := make([]*Var, len(vars))
	for i, v := range vars {
		switch {
		case v.Kind == Memory:
			junctions[i] = v
		case v.Kind != Scalar && v.Mem == nil:
			v.Mem = &Var{Name: v.Name, Span: v.Span, Kind: Memory}
			b.bind([]*Var{v.Mem})
			junctions[i] = v.Mem
		}
	}
	return junctions
}

func (b *builder) flow(values []*Expr, junctions []*Var) {
	for i, value := range values[:min(len(values), len(junctions))] {
		if from := b.memory(value.Var); junctions[i] != nil && value.Op == Name && from != nil {
			junctions[i].Sources = append(junctions[i].Sources, from)
		}
	}
}

func (b *builder) branch(s *Stm) {
	results := b.junctions(s.Pattern)
	for _, arm := range s.Bodies {
		b.body(arm)
		b.flow(arm.Results, results)
	}
}

func (b *builder) loop(s *Stm) {
	body := s.Bodies[0]
	params, results := b.junctions(body.Params), b.junctions(s.Pattern)
	b.bind(body.Params)
	b.body(body)
	for _, junctions := range [][]*Var{params, results} {
		b.flow(s.Args, junctions)
		b.flow(body.Results, junctions)
	}
	seen := map[*Var]bool{}
	var carry func(*Var)
	carry = func(mem *Var) {
		if mem == nil || s.Outside(mem) || seen[mem] {
			return
		}
		if seen[mem] = true; mem.Block != nil && mem.Block.CarriedBy == nil {
			mem.Block.CarriedBy = s
		}
		for _, from := range mem.Sources {
			carry(from)
		}
	}
	for _, result := range body.Results {
		if result.Op == Name {
			carry(b.memory(result.Var))
		}
	}
}

// opaque lets each Memory result be any memory that the statement is given or that its bodies return.
func (b *builder) opaque(s *Stm) {
	var sources []*Var
	add := func(v *Var) {
		if mem := b.memory(v); mem != nil {
			sources = append(sources, mem)
		}
	}
	s.Reads(add)
	for _, body := range s.Bodies {
		b.bind(body.Params)
		b.body(body)
		for _, result := range body.Results {
			result.Reads(add)
		}
	}
	for _, v := range s.Pattern {
		if v.Kind == Memory {
			v.Sources = slices.Clip(sources)
		}
	}
}

func (b *builder) spreadElementSizes() {
	known := map[*Var]ElementSizes{}
	var spread func(*Var, ElementSizes)
	spread = func(mem *Var, size ElementSizes) {
		if known[mem]&size == size {
			return
		}
		if known[mem] |= size; mem.Block != nil {
			mem.Block.Elements |= size
		}
		for _, from := range mem.Sources {
			spread(from, size)
		}
	}
	for _, array := range b.arrays {
		spread(array.Mem, ElementSizes(array.Type.Bytes()))
	}
}

// maxUnfoldings bounds the definitions that are copied into one size, which could otherwise double with each.
const maxUnfoldings = 64

// sizeAtTop rewrites a block's size so that it names only what is bound outside
// its kernel, or gives the variable that prevents it. A dump's sizes are atoms,
// so there nothing may be unfolded.
func sizeAtTop(b *Block, unfold bool) (size *Expr, varies *Var) {
	unfoldings := 0
	var rewrite func(*Expr) *Expr
	rewrite = func(e *Expr) *Expr {
		if v := e.Var; v != nil && varies == nil {
			readsBlock := v.Mem != nil && (e.Op == Index || e.Op == Sum)
			hasDef := v.Def != nil && (e.Op == Length) == (v.Kind == Array)
			switch {
			case b.Kernel.Stm.Outside(v) && !readsBlock:
			case unfold && hasDef && (e.Op == Name || e.Op == Length) && unfoldings < maxUnfoldings:
				unfoldings++
				return rewrite(v.Def)
			default:
				varies = v
			}
		}
		if len(e.Args) == 0 {
			return e
		}
		copied := *e
		copied.Args = make([]*Expr, len(e.Args))
		for i, arg := range e.Args {
			copied.Args[i] = rewrite(arg)
		}
		return &copied
	}
	if size = rewrite(b.Size()); varies != nil {
		return nil, varies
	}
	return size, nil
}
