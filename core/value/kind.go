// Package value defines what Orc programs compute with: the values, their
// arithmetic, equality and printed form.
package value

import "strings"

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
	KindOpaque // imported from the JVM, or a Dictionary: its members are not known
	kindEnd

	KindNumber = KindInt | KindDecimal | KindDouble
	KindBool   = KindTrue | KindFalse
	KindList   = KindNil | KindCons
	KindOption = KindSome | KindNone
	KindAny    = kindEnd - 1
)

// Within reports whether every sort in k is also in allowed.
func (k Kind) Within(allowed Kind) bool { return k&^allowed == 0 }

// kindNames has each wider set before the sorts in it.
var kindNames = [...]struct {
	kinds Kind
	name  string
}{
	{KindAny, "any value"},
	{KindNumber, "number"},
	{KindInt, "integer"},
	{KindDecimal, "decimal"},
	{KindDouble, "double"},
	{KindBool, "boolean"},
	{KindTrue, "true"},
	{KindFalse, "false"},
	{KindString, "string"},
	{KindSignal, "signal"},
	{KindNull, "null"},
	{KindTuple, "tuple"},
	{KindList, "list"},
	{KindNil, "empty list"},
	{KindCons, "non-empty list"},
	{KindRecord, "record"},
	{KindOption, "option"},
	{KindSome, "Some"},
	{KindNone, "None"},
	{KindData, "datatype value"},
	{KindConstructor, "constructor"},
	{KindDef, "def"},
	{KindSite, "site"},
	{KindObject, "object"},
	{KindRef, "Ref"},
	{KindCell, "Cell"},
	{KindChannel, "Channel"},
	{KindBoundedChannel, "BoundedChannel"},
	{KindSemaphore, "Semaphore"},
	{KindCounter, "Counter"},
	{KindArray, "Array"},
	{KindOpaque, "opaque value"},
}

// String names the sorts in the set, as in "number or string".
func (k Kind) String() string {
	if k == 0 {
		return "nothing"
	}
	var names []string
	for _, named := range kindNames {
		if named.kinds.Within(k) {
			names = append(names, named.name)
			k &^= named.kinds
		}
	}
	return strings.Join(names, " or ")
}
