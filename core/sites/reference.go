package sites

import (
	"slices"

	"github.com/orcx/orcx/core/value"
)

// reference is a Ref, a Cell or a slot of an Array.
type reference struct {
	kind    value.Kind
	content value.Value // nil while empty
	readers *queue      // nil until one has had to wait, which keeps arrays small
}

func (r *reference) Kind() value.Kind { return r.kind }

// dictionary has an empty Ref for every name, made when it is first asked for.
type dictionary struct{ entries map[string]*reference }

func (*dictionary) Kind() value.Kind { return value.KindOpaque }

func (*dictionary) String() string { return "<Dictionary>" }

func (d *dictionary) Get(name string) (value.Value, bool) {
	if d.entries[name] == nil {
		d.entries[name] = &reference{kind: value.KindRef}
	}
	return d.entries[name], true
}

func referenceSites() []*Site {
	const ref, cell = value.KindRef, value.KindCell
	write := takes(anyKind).gives(signalKind)
	return slices.Concat(
		[]*Site{
			define("Ref", newReference(ref), takes().gives(ref), takes(anyKind).gives(ref)).allocating(),
			define("Cell", newReference(cell), takes().gives(cell)).allocating(),
			define("Dictionary", newDictionary, takes().gives(value.KindOpaque)).allocating(),
		},
		methodsOf(ref|cell,
			define("read", method((*reference).read), takes().gives(anyKind)).may(observes().orBlocks()),
			define("readD", method((*reference).readNow), takes().gives(anyKind)).may(observes().orSilent()),
		),
		methodsOf(ref, define("write", method((*reference).write), write).may(Behaviour{Effects: Write})),
		methodsOf(cell, define("write", method((*reference).writeOnce), write).may(changes().orSilent())),
	)
}

func newReference(kind value.Kind) func(call) Reply {
	return func(c call) Reply {
		made := &reference{kind: kind}
		if len(c.args) > 0 {
			made.content = c.args[0]
		}
		return publish(made)
	}
}

func newDictionary(call) Reply { return publish(&dictionary{entries: map[string]*reference{}}) }

func (r *reference) read(c call) Reply {
	if r.content != nil {
		return publish(r.content)
	}
	if r.readers == nil {
		r.readers = new(queue)
	}
	return r.readers.block(c)
}

func (r *reference) readNow(call) Reply { return publishIf(r.content != nil, r.content) }

func (r *reference) write(c call) Reply {
	r.content = c.args[0]
	if r.readers != nil {
		r.readers.resumeAll(publish(r.content))
		r.readers = nil
	}
	return signal()
}

func (r *reference) writeOnce(c call) Reply {
	if r.content != nil {
		return silent()
	}
	return r.write(c)
}
