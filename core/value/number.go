package value

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"
)

// Big is an integer that does not fit an Int.
type Big struct{ int *big.Int }

// Decimal is an integer with a decimal scale, so 1.50 keeps its zero.
type Decimal struct{ dec apd.Decimal }

// Double is an IEEE 754 number.
type Double float64

// Kind implements Value.
func (*Big) Kind() Kind { return KindInt }

// Kind implements Value.
func (*Decimal) Kind() Kind { return KindDecimal }

// Kind implements Value.
func (Double) Kind() Kind { return KindDouble }

// integer takes n over, and gives an Int if n fits one.
func integer(n *big.Int) Value {
	if n.IsInt64() {
		return Int(n.Int64())
	}
	return &Big{int: n}
}

func decimal(d *apd.Decimal) *Decimal {
	result := new(Decimal)
	result.dec.Set(d)
	result.dec.Negative = d.Negative && !d.IsZero()
	return result
}

// bigOf takes an integer. The result must not be changed.
func bigOf(v Value) *big.Int {
	if n, ok := v.(Int); ok {
		return big.NewInt(int64(n))
	}
	return v.(*Big).int
}

// Float is the double nearest to a number.
func Float(number Value) float64 {
	switch n := number.(type) {
	case Int:
		return float64(n)
	case *Big:
		f, _ := n.int.Float64()
		return f
	case *Decimal:
		// The only error is overflow, which gives the right infinity.
		f, _ := n.dec.Float64()
		return f
	}
	return float64(number.(Double))
}

func isFinite(number Value) bool {
	f, isDouble := number.(Double)
	return !isDouble || !math.IsInf(float64(f), 0) && !math.IsNaN(float64(f))
}

// decimalOf converts a finite number. An integer gets the scale that it would
// have as a printed double (2 is 2.0, and 20000000 is 2.0E7), but loses no digit.
func decimalOf(number Value) *apd.Decimal {
	switch n := number.(type) {
	case *Decimal:
		return &n.dec
	case Double:
		d, _, _ := apd.NewFromString(formatDouble(float64(n)))
		return d
	case Int:
		if -plainDoubleLimit < n && n < plainDoubleLimit {
			return apd.New(int64(n)*10, -1)
		}
	}
	d := apd.NewWithBigInt(new(apd.BigInt).SetMathBigInt(bigOf(number)), 0)
	if d.Reduce(d); d.NumDigits() == 1 {
		appendZeros(d, 1)
	}
	return d
}

// appendZeros raises the scale of d and keeps its value.
func appendZeros(d *apd.Decimal, count int32) {
	d.Coeff.Mul(&d.Coeff, new(apd.BigInt).SetMathBigInt(powerOfTen(count)))
	d.Exponent -= count
}

func powerOfTen(exponent int32) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// Sign is -1, 0 or 1 for a number, and 0 for NaN.
func Sign(number Value) int {
	switch Compare(number, Int(0)) {
	case Less:
		return -1
	case Greater:
		return 1
	}
	return 0
}

// Floor is the greatest integer that is not above a number.
func Floor(number Value) (Value, error) {
	switch n := number.(type) {
	case Double:
		if !isFinite(n) {
			return nil, ErrNotFinite
		}
		whole, _ := big.NewFloat(math.Floor(float64(n))).Int(nil)
		return integer(whole), nil
	case *Decimal:
		whole := new(big.Int).Set(n.dec.Coeff.MathBigInt())
		if n.dec.Negative {
			whole.Neg(whole)
		}
		if n.dec.Exponent >= 0 {
			return integer(whole.Mul(whole, powerOfTen(n.dec.Exponent))), nil
		}
		return integer(whole.Div(whole, powerOfTen(-n.dec.Exponent))), nil
	}
	return number, nil
}

// Ceil is the least integer that is not below a number.
func Ceil(number Value) (Value, error) {
	floor, err := Floor(Negate(number))
	if err != nil {
		return nil, err
	}
	return Negate(floor), nil
}

// Negate changes the sign of a number.
func Negate(number Value) Value {
	switch n := number.(type) {
	case Double:
		return -n
	case *Decimal:
		return decimal(new(apd.Decimal).Neg(&n.dec))
	}
	return Subtract(Int(0), number)
}

// Doubles print plainly from plainDoubleStart up to plainDoubleLimit.
const (
	plainDoubleStart = 1e-3
	plainDoubleLimit = 1e7
)

func formatDouble(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	case size == 0 || plainDoubleStart <= size && size < plainDoubleLimit:
		return withFraction(strconv.FormatFloat(f, 'f', -1, 64))
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'E', -1, 64), "E")
	power, _ := strconv.Atoi(exponent)
	return withFraction(digits) + "E" + strconv.Itoa(power)
}

func withFraction(digits string) string {
	if strings.Contains(digits, ".") {
		return digits
	}
	return digits + ".0"
}

func formatDecimal(d *apd.Decimal) string {
	const lowestPlainDigit = -6
	if leading := int64(d.Exponent) + d.NumDigits() - 1; d.Exponent <= 0 && leading >= lowestPlainDigit {
		return d.Text('f')
	}
	return d.Text('E')
}
