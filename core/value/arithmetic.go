package value

import (
	"errors"
	"math"
	"math/big"
	"math/bits"

	"github.com/cockroachdb/apd/v3"
)

// The ways in which arithmetic on numbers fails.
var (
	ErrDivisionByZero   = errors.New("division by zero")
	ErrNegativeExponent = errors.New("an integer has no negative power")
	ErrPowerTooLarge    = errors.New("the power is over the limit of 67,108,864 bits")
	ErrNotFinite        = errors.New("the number is not finite")
)

const (
	decimalDigits = 34
	maxPowerBits  = 1 << 26
	// SafeExponent is the exponent up to which Power never fails: it is then
	// no more than a few multiplications, which have no limit.
	SafeExponent = 16
)

type decimalOperation func(c *apd.Context, result, a, b *apd.Decimal) (apd.Condition, error)

func decimalContext(digits uint32) *apd.Context {
	c := apd.BaseContext.WithPrecision(digits)
	c.Rounding = apd.RoundHalfEven
	return c
}

// arithmetic applies the operation that suits the kinds of a and b. What no
// decimal can hold (an infinity, an exponent beyond ±100,000) is done in doubles.
func arithmetic(a, b Value, onIntegers func(result, a, b *big.Int) *big.Int, onDecimals decimalOperation, onDoubles func(a, b float64) float64) Value {
	kinds := a.Kind() | b.Kind()
	if kinds == KindInt {
		return integer(onIntegers(new(big.Int), bigOf(a), bigOf(b)))
	}
	if kinds&KindDecimal != 0 && isFinite(a) && isFinite(b) {
		var result apd.Decimal
		if _, err := onDecimals(decimalContext(decimalDigits), &result, decimalOf(a), decimalOf(b)); err == nil {
			return decimal(&result)
		}
	}
	return Double(onDoubles(Float(a), Float(b)))
}

func bothInts(a, b Value) (x, y Int, ok bool) {
	x, isInt := a.(Int)
	y, ok = b.(Int)
	return x, y, ok && isInt
}

// Add is the sum of two numbers.
func Add(a, b Value) Value {
	if x, y, ok := bothInts(a, b); ok && (x+y > x) == (y > 0) {
		return x + y
	}
	return arithmetic(a, b, (*big.Int).Add, (*apd.Context).Add, func(a, b float64) float64 { return a + b })
}

// Subtract is the difference of two numbers.
func Subtract(a, b Value) Value {
	if x, y, ok := bothInts(a, b); ok && (x-y < x) == (y > 0) {
		return x - y
	}
	return arithmetic(a, b, (*big.Int).Sub, (*apd.Context).Sub, func(a, b float64) float64 { return a - b })
}

// Multiply is the product of two numbers.
func Multiply(a, b Value) Value {
	if x, y, ok := bothInts(a, b); ok && magnitudeBits(x)+magnitudeBits(y) < 64 {
		return x * y
	}
	return arithmetic(a, b, (*big.Int).Mul, (*apd.Context).Mul, func(a, b float64) float64 { return a * b })
}

func magnitudeBits(n Int) int { return bits.Len64(uint64(max(n, -n))) }

// Divide is the quotient of two numbers; that of integers is truncated.
func Divide(a, b Value) (Value, error) {
	if x, y, ok := bothInts(a, b); ok && y > 0 {
		return x / y, nil
	}
	if dividesByZero(a, b) && a.Kind()|b.Kind() != KindDecimal {
		return nil, ErrDivisionByZero
	}
	return arithmetic(a, b, (*big.Int).Quo, divideDecimals, func(a, b float64) float64 { return a / b }), nil
}

// Remainder has the sign of the dividend.
func Remainder(a, b Value) (Value, error) {
	if x, y, ok := bothInts(a, b); ok && y > 0 {
		return x % y, nil
	}
	if dividesByZero(a, b) {
		return nil, ErrDivisionByZero
	}
	return arithmetic(a, b, (*big.Int).Rem, remainderOfDecimals, math.Mod), nil
}

// dividesByZero is false where the division is done in doubles, which allow it.
func dividesByZero(a, b Value) bool {
	kinds := a.Kind() | b.Kind()
	return (kinds == KindInt || kinds&KindDecimal != 0) && Compare(b, Int(0)) == Same
}

// divideDecimals gives an exact quotient the scale nearest to the difference of the scales.
func divideDecimals(c *apd.Context, result, a, b *apd.Decimal) (apd.Condition, error) {
	condition, err := c.Quo(result, a, b)
	if err != nil || condition.Inexact() {
		return condition, err
	}
	result.Reduce(result)
	ideal := a.Exponent - b.Exponent
	if result.IsZero() {
		result.Exponent = ideal
	} else if result.Exponent > ideal {
		appendZeros(result, min(result.Exponent-ideal, decimalDigits-int32(result.NumDigits())))
	}
	return condition, nil
}

// remainderOfDecimals works with enough digits to hold the whole quotient.
func remainderOfDecimals(c *apd.Context, result, a, b *apd.Decimal) (apd.Condition, error) {
	quotientDigits := a.NumDigits() + int64(max(0, a.Exponent-b.Exponent))
	return c.WithPrecision(c.Precision+uint32(quotientDigits)).Rem(result, a, b)
}

// Power raises one number to another.
func Power(base, exponent Value) (Value, error) {
	if exponent.Kind() != KindInt || base.Kind() == KindDouble {
		return Double(math.Pow(Float(base), Float(exponent))), nil
	}
	if d, ok := base.(*Decimal); ok {
		return decimalPower(d, exponent)
	}
	if Sign(exponent) < 0 {
		return nil, ErrNegativeExponent
	}
	if Float(exponent) > SafeExponent && PowerBits(base, exponent) > maxPowerBits {
		return nil, ErrPowerTooLarge
	}
	return integer(new(big.Int).Exp(bigOf(base), bigOf(exponent), nil)), nil
}

// PowerBits estimates the size of a power without computing it. It is 0 unless
// both are integers, since only integers grow without bound.
func PowerBits(base, exponent Value) float64 {
	if base.Kind()|exponent.Kind() != KindInt || bigOf(base).BitLen() <= 1 {
		return 0
	}
	return float64(bigOf(base).BitLen()-1) * Float(exponent)
}

// decimalPower squares and multiplies with guard digits, and rounds once.
func decimalPower(base *Decimal, exponent Value) (Value, error) {
	if Sign(exponent) < 0 && base.dec.IsZero() {
		return nil, ErrDivisionByZero
	}
	const guardDigits = 22
	steps := apd.MakeErrDecimal(decimalContext(decimalDigits + guardDigits))
	result, times := apd.New(1, 0), new(big.Int).Abs(bigOf(exponent))
	for bit := times.BitLen() - 1; bit >= 0 && steps.Err() == nil; bit-- {
		steps.Mul(result, result, result)
		if times.Bit(bit) == 1 {
			steps.Mul(result, result, &base.dec)
		}
	}
	steps.Ctx = decimalContext(decimalDigits)
	if steps.Err() == nil && Sign(exponent) < 0 {
		return Divide(decimal(apd.New(1, 0)), decimal(result))
	}
	if steps.Round(result, result); steps.Err() != nil {
		return Double(math.Pow(Float(base), Float(exponent))), nil
	}
	return decimal(result), nil
}
