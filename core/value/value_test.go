package value_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/value"
)

func parse(t *testing.T, text string) value.Value {
	t.Helper()
	v, err := value.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%s): %v", text, err)
	}
	return v
}

func TestIntegerArithmeticAgreesWithBigIntegers(t *testing.T) {
	edges := []int64{0, 1, -1, 2, -7, 1 << 31, -1 << 31, 1 << 32, 3037000500, math.MaxInt64, math.MinInt64, math.MinInt64 + 1}
	for _, x := range edges {
		for _, y := range edges {
			check := func(name string, got value.Value, operation func(z, x, y *big.Int) *big.Int) {
				want := parse(t, operation(new(big.Int), big.NewInt(x), big.NewInt(y)).String())
				if !value.Identical(got, want) {
					t.Errorf("%d %s %d = %s, want %s", x, name, y, value.Format(got), value.Format(want))
				}
			}
			a, b := value.Int(x), value.Int(y)
			check("+", value.Add(a, b), (*big.Int).Add)
			check("-", value.Subtract(a, b), (*big.Int).Sub)
			check("*", value.Multiply(a, b), (*big.Int).Mul)
			if y != 0 {
				quotient, _ := value.Divide(a, b)
				remainder, _ := value.Remainder(a, b)
				check("/", quotient, (*big.Int).Quo)
				check("%", remainder, (*big.Int).Rem)
			}
		}
	}
}

func TestFormat(t *testing.T) {
	leaf := &value.Data{Constructor: &value.Constructor{Name: "Leaf"}}
	for want, v := range map[string]value.Value{
		"4.0":                  value.Double(4),
		"0.001":                value.Double(0.001),
		"9.0E-4":               value.Double(0.0009),
		"9999999.0":            value.Double(9999999),
		"1.0E7":                value.Double(1e7),
		"-1.25E100":            value.Double(-1.25e100),
		"-Infinity":            value.Double(math.Inf(-1)),
		"NaN":                  value.Double(math.NaN()),
		"1.50":                 parse(t, "1.50"),
		"1E+3":                 parse(t, "1e3"),
		"0.0000015":            parse(t, "15e-7"),
		"1.5E-7":               parse(t, "15e-8"),
		"0E-8":                 parse(t, "0.00000000"),
		"0.0":                  parse(t, "-0.0"),
		"{.  .}":               value.NewRecord(),
		"{. a = 3, b = 2 .}":   parse(t, "{. b = 2, a = 1, a = 3 .}"),
		`(signal, [null], "")`: parse(t, `( signal,[null],("") )`),
		`"\\\"\n\r\t\fé😀q"`:    parse(t, `"\\\"\n\r\t\f\u00e9\uD83D\uDE00\q"`),
		`"ab"`:                 parse(t, `"\u{61 000062}"`),
		"Some(None())":         &value.Some{Value: value.None{}},
		"[Leaf()]":             value.NewList(leaf),
	} {
		if got := value.Format(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLiteralReadsBackIdentical(t *testing.T) {
	for _, text := range []string{"3e0", "1.5e1", "-1e+30", "123456789012345678901234567890", `"\u001b[2J\u2028"`, "(1, [2.0, []], true)"} {
		v := parse(t, text)
		literal := value.Literal(v)
		if !value.IsLiteral(v) || !value.Identical(parse(t, literal), v) || strings.ContainsAny(literal, "\x1b\u2028") {
			t.Errorf("%s is written %q", text, literal)
		}
	}
	if value.IsLiteral(value.NewList(value.Double(1))) || value.IsLiteral(value.NewRecord()) {
		t.Error("doubles and records have no literal")
	}
}

func TestEqualAndIdentical(t *testing.T) {
	for _, c := range []struct {
		a, b             string
		equal, identical bool
	}{
		{"1", "1.0", true, false},
		{"1.0", "1.00", true, false},
		{"[(1, 2.5)]", "[(1, 2.5)]", true, true},
		{"{. a = 1 .}", "{. a = 1.0 .}", true, false},
		{"{. a = 1 .}", "{. b = 1 .}", false, false},
		{"[1]", "[1, 2]", false, false},
		{"[]", "null", false, false},
		{"9007199254740993", "9007199254740992.0", false, false},
		{"99999999999999999999", "99999999999999999999", true, true},
	} {
		a, b := parse(t, c.a), parse(t, c.b)
		if value.Equal(a, b) != c.equal || value.Identical(a, b) != c.identical {
			t.Errorf("%s and %s: Equal %t, Identical %t", c.a, c.b, value.Equal(a, b), value.Identical(a, b))
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "expected a value",
		"()":                         "expected a value",
		"[1,]":                       "expected a value",
		"[1 2]":                      "expected a comma",
		"1.":                         "expected the end",
		"{. 1 = 2 .}":                "field's name",
		`"a`:                         "not closed",
		"\"a\nb\"":                   "not closed on its line",
		`"\u12"`:                     "four hex digits",
		`"\u{110000}"`:               "four hex digits",
		"1e999999999999":             "limit",
		strings.Repeat("[", 500_000): "limit",
		strings.Repeat("9", 500_000): "limit",
	} {
		if _, err := value.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.20q) = %v, want %q", text, err, want)
		}
	}
}

func TestFitsGivesUpOnSharedParts(t *testing.T) {
	var v value.Value = value.Int(1)
	for depth := range 200 {
		if fits := value.Fits(v, 100); fits != (depth < 6) {
			t.Fatalf("at depth %d, Fits is %t", depth, fits)
		}
		v = &value.Tuple{Items: []value.Value{v, v}}
	}
}

func TestKindString(t *testing.T) {
	if got := (value.KindNumber | value.KindTrue | value.KindList).String(); got != "number or true or list" {
		t.Error(got)
	}
	for kind := value.Kind(1); kind <= value.KindOpaque; kind <<= 1 {
		if kind.String() == "" {
			t.Errorf("kind %b has no name", kind)
		}
	}
}
