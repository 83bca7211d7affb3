package value

// Int is an integer that fits 64 bits. Results that fit are always an Int.
type Int int64

// Bool is true or false.
type Bool bool

// String is a text.
type String string

// Signal is the value that carries no information.
type Signal struct{}

// Null is the value null.
type Null struct{}

// Tuple has two or more items. It is used by pointer, so values compare with ==
// without panicking.
type Tuple struct{ Items []Value }

// List is a cons cell. The nil *List is the empty list.
type List struct {
	Head Value
	Tail *List
}

// Kind implements Value.
func (Int) Kind() Kind { return KindInt }

// Kind implements Value.
func (b Bool) Kind() Kind {
	if b {
		return KindTrue
	}
	return KindFalse
}

// Kind implements Value.
func (String) Kind() Kind { return KindString }

// Kind implements Value.
func (Signal) Kind() Kind { return KindSignal }

// Kind implements Value.
func (Null) Kind() Kind { return KindNull }

// Kind implements Value.
func (*Tuple) Kind() Kind { return KindTuple }

// Kind implements Value.
func (l *List) Kind() Kind {
	if l == nil {
		return KindNil
	}
	return KindCons
}
