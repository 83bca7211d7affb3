package kernel

import (
	"encoding/binary"
	"math"

	"github.com/orcx/orcx/core/value"
)

// tag says what a datum is.
type tag uint8

const (
	integerTag tag = iota
	floatTag
	boolTag
	arrayTag
	// foreignTag marks an Orc value that a kernel cannot compute with.
	foreignTag
	blockTag
)

func (t tag) String() string {
	return [...]string{"an integer", "a decimal", "a boolean", "an array", "no 64-bit number, boolean or list", "a block"}[t]
}

// datum is what a variable holds while a kernel runs.
type datum struct {
	tag tag
	// bits has an integer, the bits of a float64, or 0 or 1.
	bits  int64
	array *array
	block *block
}

func integer(n int64) datum { return datum{bits: n} }

func float(x float64) datum { return datum{tag: floatTag, bits: int64(math.Float64bits(x))} }

func boolean(b bool) datum {
	if b {
		return datum{tag: boolTag, bits: 1}
	}
	return datum{tag: boolTag}
}

func (d datum) isNumber() bool { return d.tag <= floatTag }

func (d datum) float() float64 {
	if d.tag == integerTag {
		return float64(d.bits)
	}
	return math.Float64frombits(uint64(d.bits))
}

// as converts a scalar to a type. Integers wrap; nothing else narrows to one.
func (d datum) as(t Type) (converted datum, ok bool) {
	switch t {
	case Bool:
		return d, d.tag == boolTag
	case F32:
		return float(float64(float32(d.float()))), d.isNumber()
	case F64:
		return float(d.float()), d.isNumber()
	}
	unused := 64 - 8*t.Bytes()
	return integer(d.bits << unused >> unused), d.tag == integerTag
}

// block is one thread's way into some bytes. Element i is at (i*stride + lane)
// times the element's size, which is how expansion interleaves threads.
type block struct {
	bytes        *[]byte
	lane, stride int
	// size is what the program asked for, however large the bytes are after a merge.
	size datum
}

// reserve makes room for an array. Bytes exist only once they are needed.
func (b *block) reserve(length int, element Type) {
	if missing := length*b.stride*element.Bytes() - len(*b.bytes); missing > 0 {
		*b.bytes = append(*b.bytes, make([]byte, missing)...)
	}
}

// array is part of a block, or of an Orc list if block is nil.
type array struct {
	block          *block
	element        Type
	items          []value.Value
	offset, length int
}

func (a *array) cell(index int) []byte {
	b, size := a.block, a.element.Bytes()
	start := ((a.offset+index)*b.stride + b.lane) * size
	return (*b.bytes)[start : start+size]
}

func (a *array) load(index int) datum {
	var word [8]byte
	copy(word[:], a.cell(index))
	bits := binary.LittleEndian.Uint64(word[:])
	switch a.element {
	case Bool:
		return boolean(bits != 0)
	case F32:
		return float(float64(math.Float32frombits(uint32(bits))))
	case F64:
		return float(math.Float64frombits(bits))
	}
	extended, _ := integer(int64(bits)).as(a.element)
	return extended
}

// store writes a scalar that has the array's type.
func (a *array) store(index int, d datum) {
	bits := uint64(d.bits)
	if a.element == F32 {
		bits = uint64(math.Float32bits(float32(d.float())))
	}
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], bits)
	copy(a.cell(index), word[:])
}
