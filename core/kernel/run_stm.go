package kernel

func (t *thread) statements(body *Body) {
	for _, s := range body.Stms {
		if !t.spend(1) {
			return
		}
		t.statement(s)
	}
}

func (t *thread) statement(s *Stm) {
	switch s.Op {
	case Alloc:
		t.alloc(s.Pattern[0].Block)
	case Make:
		t.make(s)
	case Update:
		t.update(s)
	case Branch:
		arm := s.Bodies[1]
		if t.test(s.Args[0]) {
			arm = s.Bodies[0]
		}
		t.statements(arm)
		t.bind(s.Pattern, t.evalAll(arm.Results))
	case Loop:
		t.loop(s)
	case Launch:
		t.nested(s)
	default:
		if len(s.Args) > 1 {
			t.view(s)
		} else {
			t.bind(s.Pattern, t.evalAll(s.Args))
		}
	}
}

func (t *thread) bind(vars []*Var, values []datum) {
	for i, v := range vars {
		d := values[i]
		switch {
		case v.Type == Untyped:
		case d.tag != arrayTag:
			d = t.convert(d, v)
		case d.array.block != nil && d.array.element != v.Type:
			t.fail(v.Span, "`%s` is declared %s, but its elements are %s", v.Name, v.Type, d.array.element)
		}
		*t.slot(v) = d
	}
}

func (t *thread) convert(d datum, v *Var) datum { return t.convertFor(d, v, v.Type) }

func (t *thread) convertFor(d datum, v *Var, to Type) datum {
	converted, ok := d.as(to)
	if !ok {
		t.fail(v.Span, "`%s` holds %s, and cannot take %s: give it another type, as in `: f64` or `: bool`", v.Name, to, d.tag)
	}
	return converted
}

// alloc gives a block its bytes where it is written, unless allocTop has done so.
func (t *thread) alloc(b *Block) {
	if !t.unit.AtTop(b) {
		t.place(b)
	}
}

// allocTop allocates the blocks at the top of a kernel, as a thread begins.
func (t *thread) allocTop(k *Kernel) {
	for _, b := range k.Blocks {
		if t.unit.AtTop(b) {
			t.place(b)
		}
	}
}

func (t *thread) place(b *Block) {
	placement := t.unit.Placement(b)
	made := &block{stride: 1}
	switch {
	case placement.Host != nil:
		*made = *t.slot(placement.Host.Var).block
	case placement.Expanded:
		made.bytes, made.lane, made.stride = t.wave.outside[b], t.lane, t.wave.width
	default:
		made.bytes = new([]byte)
	}
	made.size = t.size(t.unit.sizeOf(b))
	if placement.IsHost() {
		t.mergedSize(b)
	}
	*t.slot(b.Var) = datum{tag: blockTag, block: made}
}

// mergedSize computes the sizes that a home is the largest of. Bytes are reserved
// as they are written, so all that matters is whether one fails.
func (t *thread) mergedSize(home *Block) {
	for _, b := range t.unit.Largest(home) {
		t.size(b.TopSize)
	}
}

// size evaluates a block's size. An operand of the wrong kind is an error only
// once an array is written, and the work is not counted, so that a size which
// cannot otherwise fail may be computed anywhere.
func (t *thread) size(e *Expr) datum {
	if t.err != nil {
		return datum{tag: foreignTag}
	}
	work, budget := t.work, t.budget
	t.budget = 0
	size := t.eval(e)
	if t.work, t.budget = work, budget; t.mistyped {
		t.err, t.mistyped = nil, false
		return datum{tag: foreignTag}
	}
	return size
}

// newArray makes room for the array that v will name, or gives nil after an error.
func (t *thread) newArray(v *Var, length int) *array {
	if t.err != nil {
		return nil
	}
	b, element := t.slot(v.Mem).block, v.Type.Bytes()
	grown := min(length, MaxArrayBytes+1) * element
	if old := t.slot(v).array; old != nil {
		grown -= old.length * element
	}
	switch {
	case b.size.tag != integerTag:
		t.fail(v.Span, "the size of the block `%s` is not an integer", v.Mem.Name)
	case int64(length) > max(b.size.bits, 0)/int64(element):
		t.fail(v.Span, "`%s` has %d elements of %s, which do not fit the %d bytes of `%s`", v.Name, length, v.Type, b.size.bits, v.Mem.Name)
	case t.arrayBytes+grown > MaxArrayBytes:
		t.fail(v.Span, "`%s` takes this kernel past the kernel memory limit of %d MiB", v.Name, MaxArrayBytes>>20)
	}
	if !t.spend(min(length, MaxArrayBytes)) {
		return nil
	}
	t.held += grown
	t.arrayBytes += grown
	b.reserve(length, v.Type)
	made := &array{block: b, element: v.Type, length: length}
	*t.slot(v) = datum{tag: arrayTag, array: made}
	return made
}

func (t *thread) make(s *Stm) {
	v, index := s.Pattern[0], t.slot(s.Indexes[0])
	made := t.newArray(v, t.count(s.Count))
	for i := 0; t.err == nil && i < made.length; i++ {
		*index = integer(int64(i))
		made.store(i, t.convert(t.eval(s.Args[0]), v))
	}
	t.pause()
}

func (t *thread) nested(s *Stm) {
	count, made := t.count(s.Count), make([]*array, len(s.Pattern))
	for i, v := range s.Pattern {
		made[i] = t.newArray(v, count)
	}
	if t.err != nil {
		return
	}
	t.launch(s, count, func(worker *thread, index int) {
		for i, result := range worker.evalAll(s.Bodies[0].Results) {
			made[i].store(index, t.convert(result, s.Pattern[i]))
		}
	})
	t.pause()
}

func (t *thread) view(s *Stm) {
	part := *t.array(s.Args[0])
	from, to := t.integer(s.Args[1]), t.integer(s.Args[2])
	if from < 0 || from > to || to > int64(part.length) {
		t.fail(s.Args[0].Span, "the view [%d : %d] is out of bounds: `%s` has %s", from, to, s.Args[0], counted(part.length, "element"))
		return
	}
	part.offset, part.length = part.offset+int(from), int(to-from)
	t.bind(s.Pattern, []datum{{tag: arrayTag, array: &part}})
}

func (t *thread) update(s *Stm) {
	target := t.array(s.Args[0])
	if target.block == nil {
		t.fail(s.Args[0].Span, "`%s` is an Orc list and cannot change: copy it into a block first", s.Args[0])
	}
	index, element := t.index(target, s.Args[0].Var, s.Args[1]), t.eval(s.Args[2])
	if t.err == nil {
		target.store(index, t.convertFor(element, s.Pattern[0], target.element))
		t.bind(s.Pattern, []datum{{tag: arrayTag, array: target}})
	}
}

func (t *thread) loop(s *Stm) {
	body, carried := s.Bodies[0], t.evalAll(s.Args)
	for i, count := int64(0), t.integer(s.Count); i < count && t.err == nil; i++ {
		*t.slot(s.Indexes[0]) = integer(i)
		t.bind(body.Params, carried)
		t.statements(body)
		carried = t.evalAll(body.Results)
	}
	t.bind(s.Pattern, carried)
}
