package analysis

import (
	"slices"
	"sync/atomic"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// Past these, detail is given up, so that shapes stay small and fixpoints end.
const (
	maxShapeDepth = 3
	maxShapeWidth = 24
)

// Shape describes a set of values. It is immutable, and nil is the empty set.
type Shape struct {
	Kinds value.Kind
	// open has the kinds for which Targets and parts are not the whole story.
	open     value.Kind
	constant value.Value
	// Targets are the callables, objects and mutable values that it may be.
	Targets []Target
	parts   []part
	depth   uint8
}

// Target is a value with an identity, known by where it is made.
type Target struct {
	Kind value.Kind
	// Var names a def or a declared site, or is an object's self.
	Var *ir.Var
	// Site is a built-in site or a method.
	Site *sites.Site
	// Made is the call that allocated a mutable value, or a method's receiver.
	Made Place
}

// part describes one component of immutable data.
type part struct {
	key   partKey
	shape *Shape
	// optional marks a field that some of the records lack.
	optional bool
}

// partKey is a tuple's item, a record's field, a list's elements or what is in a Some.
type partKey struct {
	of          value.Kind
	size, index int32
	label       string
}

// loser is told of values that are no longer followed, and so may go anywhere.
type loser interface{ lose(*Shape) }

// detailed has the kinds that have targets or parts.
const detailed = value.KindAny &^ (value.KindNumber | value.KindBool | value.KindString |
	value.KindSignal | value.KindNull | value.KindNil | value.KindNone)

var anyShape = &Shape{Kinds: value.KindAny, open: detailed}

// ofKinds is any value of those kinds.
func ofKinds(kinds value.Kind) *Shape {
	switch kinds {
	case 0:
		return nil
	case value.KindAny:
		return anyShape
	}
	const spread = 0x9E3779B1
	cached := &recentShapes[uint32(kinds)*spread>>24]
	if s := cached.Load(); s != nil && s.Kinds == kinds {
		return s
	}
	s := &Shape{Kinds: kinds, open: kinds & detailed}
	cached.Store(s)
	return s
}

// recentShapes saves making the same few shapes for every call. Shapes are immutable, so no result depends on it.
var recentShapes [256]atomic.Pointer[Shape]

func ofTarget(t Target) *Shape { return &Shape{Kinds: t.Kind, Targets: []Target{t}} }

// ofParts is data of one kind with the given components.
func ofParts(kind value.Kind, parts []part, l loser) *Shape {
	s := &Shape{Kinds: kind, parts: parts}
	for i := range parts {
		parts[i].shape = parts[i].shape.clipped(maxShapeDepth-1, l)
		s.depth = max(s.depth, parts[i].shape.height()+1)
	}
	return s.narrowedToWidth(l)
}

func (s *Shape) height() uint8 {
	if s == nil {
		return 0
	}
	return s.depth
}

// Constant is the one value in the set, if there is just one.
func (s *Shape) Constant() value.Value {
	if s == nil {
		return nil
	}
	switch s.Kinds {
	case value.KindTrue, value.KindFalse:
		return value.Bool(s.Kinds == value.KindTrue)
	case value.KindSignal:
		return value.Signal{}
	case value.KindNull:
		return value.Null{}
	case value.KindNil:
		return (*value.List)(nil)
	}
	return s.constant
}

// Only is the one target in the set, if the set is nothing else.
func (s *Shape) Only() (Target, bool) {
	if s == nil || s.open != 0 || len(s.Targets) != 1 || s.Kinds != s.Targets[0].Kind {
		return Target{}, false
	}
	return s.Targets[0], true
}

// IsPlain reports whether the set has no value with an identity, at any depth.
func (s *Shape) IsPlain() bool {
	hasIdentity := func(p part) bool { return !p.shape.IsPlain() }
	return s == nil || s.open == 0 && len(s.Targets) == 0 && !slices.ContainsFunc(s.parts, hasIdentity)
}

func (s *Shape) kinds() value.Kind {
	if s == nil {
		return 0
	}
	return s.Kinds
}

func (s *Shape) find(key partKey) int {
	return slices.IndexFunc(s.parts, func(p part) bool { return p.key == key })
}

// take joins the parts that a filter picks out of one kind of data.
func (s *Shape) take(of value.Kind, picks func(partKey) bool, l loser) *Shape {
	var taken *Shape
	if s.open&of != 0 {
		taken = anyShape
	}
	for _, p := range s.parts {
		if p.key.of == of && (picks == nil || picks(p.key)) {
			taken = taken.join(p.shape, l)
		}
	}
	return taken
}

// only keeps the values of some kinds.
func (s *Shape) only(kinds value.Kind) *Shape {
	switch {
	case s.kinds()&kinds == 0:
		return nil
	case s.Kinds.Within(kinds):
		return s
	}
	return &Shape{
		Kinds: s.Kinds & kinds, open: s.open & kinds, depth: s.depth,
		Targets: slices.DeleteFunc(slices.Clone(s.Targets), func(t Target) bool { return t.Kind&kinds == 0 }),
		parts:   slices.DeleteFunc(slices.Clone(s.parts), func(p part) bool { return p.key.of&kinds == 0 }),
	}
}

// clipped forgets the parts below a depth.
func (s *Shape) clipped(depth uint8, l loser) *Shape {
	if s.height() <= depth {
		return s
	}
	clip := *s
	if depth == 0 {
		clip.forgetParts(l)
		return &clip
	}
	clip.parts, clip.depth = slices.Clone(s.parts), depth
	for i, p := range clip.parts {
		clip.parts[i].shape = p.shape.clipped(depth-1, l)
	}
	return &clip
}

func (s *Shape) forgetParts(l loser) {
	for _, p := range s.parts {
		s.open |= p.key.of
		l.lose(p.shape)
	}
	s.parts, s.depth = nil, 0
}

// narrowedToWidth finishes a new shape.
func (s *Shape) narrowedToWidth(l loser) *Shape {
	if len(s.parts) > maxShapeWidth {
		s.forgetParts(l)
	}
	if len(s.Targets) > maxShapeWidth {
		l.lose(&Shape{Targets: s.Targets})
		for _, t := range s.Targets {
			s.open |= t.Kind
		}
		s.Targets = nil
	}
	return s
}

// covers reports whether every value of t is one of s.
func (s *Shape) covers(t *Shape) bool {
	switch {
	case s == t || t == nil:
		return true
	case s == nil || !t.Kinds.Within(s.Kinds) || !t.open.Within(s.open):
		return false
	case s.constant != nil:
		return t.constant != nil && value.Identical(s.constant, t.constant)
	}
	for _, target := range t.Targets {
		if s.open&target.Kind == 0 && !slices.Contains(s.Targets, target) {
			return false
		}
	}
	for _, p := range t.parts {
		if s.open&p.key.of != 0 {
			continue
		}
		if at := s.find(p.key); at < 0 || !s.parts[at].shape.covers(p.shape) {
			return false
		}
	}
	return !slices.ContainsFunc(s.parts, func(p part) bool { return !p.optional && t.mayLack(p.key) })
}

// mayLack reports whether the set has a record without that field.
func (s *Shape) mayLack(key partKey) bool {
	if key.of&s.Kinds&value.KindRecord == 0 {
		return false
	}
	at := s.find(key)
	return at < 0 || s.parts[at].optional
}

func (s *Shape) equal(t *Shape) bool { return s.covers(t) && t.covers(s) }

// join is the union. It returns s itself if that covers t. Details of a kind
// that either side leaves open are lost.
func (s *Shape) join(t *Shape, l loser) *Shape {
	if s == nil {
		return t
	}
	if s.covers(t) {
		s.loseOpenDetails(t, l)
		return s
	}
	union := &Shape{Kinds: s.Kinds | t.Kinds, open: s.open | t.open}
	for _, side := range [...]*Shape{s, t} {
		for _, target := range side.Targets {
			if union.open&target.Kind == 0 && !slices.Contains(union.Targets, target) {
				union.Targets = append(union.Targets, target)
			}
		}
		for _, p := range side.parts {
			if union.open&p.key.of == 0 {
				p.optional = s.mayLack(p.key) || t.mayLack(p.key)
				union.addPart(p, l)
			}
		}
	}
	union.narrowedToWidth(l)
	union.loseOpenDetails(s, l)
	union.loseOpenDetails(t, l)
	return union
}

func (s *Shape) addPart(p part, l loser) {
	if at := s.find(p.key); at >= 0 {
		p.shape = s.parts[at].shape.join(p.shape, l)
		s.parts[at] = p
	} else {
		s.parts = append(s.parts, p)
	}
	s.depth = max(s.depth, p.shape.height()+1)
}

// loseOpenDetails reports what of t is hidden by s, which covers it.
func (s *Shape) loseOpenDetails(t *Shape, l loser) {
	if s == t || t == nil || len(t.Targets)+len(t.parts) == 0 {
		return
	}
	if s.open&t.Kinds != 0 {
		l.lose(t.only(s.open))
	}
	for _, p := range t.parts {
		if at := s.find(p.key); at >= 0 {
			s.parts[at].shape.loseOpenDetails(p.shape, l)
		}
	}
}
