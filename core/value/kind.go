// Package value defines what Orc programs compute with: the values, their
// arithmetic, equality and printed form.
package value

// Value is an Orc value. A future is not a value.
type Value interface {
	// Kind has exactly one bit set.
	Kind() Kind
}

// Kind is a set of sorts of value. It is fine enough that every built-in test
// (Ift, MatchCons, ...) is a question about kinds alone.
type Kind uint32

// The sorts of value.
const (
	KindInt Kind = 1 << iota
	KindDecimal
	KindDouble
	KindTrue
	KindFalse
	KindString
	KindSignal
	KindNull
	KindTuple
	KindNil
	KindCons
	KindRecord
	KindSome
	KindNone
	KindData        // built by a datatype's constructor
	KindConstructor // a datatype's constructor, with apply and unapply
	KindDef         // the only lenient callable
	KindSite        // built in, declared, or a method of a built-in value
	KindObject
	KindRef
	KindCell
	KindChannel
	KindBoundedChannel
	KindSemaphore
	KindCounter
	KindArray
	KindOpaque // imported from the JVM
	kindEnd

	KindNumber = KindInt | KindDecimal | KindDouble
	KindBool   = KindTrue | KindFalse
	KindList   = KindNil | KindCons
	KindOption = KindSome | KindNone
	KindAny    = kindEnd - 1
)

// Within reports whether every sort in k is also in allowed.
func (k Kind) Within(allowed Kind) bool { return k&^allowed == 0 }
