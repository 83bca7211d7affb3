package lower_test

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
)

func TestStaticErrorsHaveTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"1 >x>> 2":                   "1:6: expected",
		"~~true":                     "1:2: expected",
		"1 <: 2 <: 3":                "1:8:",
		"1 < 2":                      "less than is `<:`",
		"1 == 2":                     "equality is a single `=`",
		"(1,\n2,)":                   "2:3: expected",
		"()":                         "1:1: `()` is not an expression",
		"1 >> if true then 1 else 2": "1:6:",
		"1 >> val x = 1 # x":         "1:6:",
		"\"open\n\"":                 "1:1:",
		"1 {- open":                  "1:3:",
		"val _x = 1 # 1":             "cannot start with `_`",
		"def unused() = nope # 1":    "1:16: `nope` is not defined",
		"val speed = 1 # sped":       "did you mean `speed`?",
		"val x = x # 1":              "1:9: `x` is not defined",
		"def f() = g() val x = 1 def g() = 1 # 1":              "`g` is not defined",
		"(1, 2) >(x, x)> x":                                    "1:13:",
		"def f(x, [x]) = 1 # 1":                                "1:11:",
		"def f(x) = 1\ndef f(x, y) = 2 # 1":                    "2:",
		"new { val a = 1 } with { val b = a }":                 "1:34: `a` is not defined",
		"_ + 1":                                                "1:1:",
		"val x :: Integer # 1":                                 "1:",
		"def f(Integer) :: Integer # 1":                        "1:",
		"new { type T = A() }":                                 "1:7:",
		"new Nope":                                             "there is no class `Nope`",
		"class A extends B { } class B extends A { } # 1":      "inherits from itself",
		"class A { } class B extends A { } # new B with A":     "1:",
		"class A { val x } # new A":                            "declared abstract",
		"class A { } # A":                                      "is a class, not a value",
		"this":                                                 "only inside a class",
		"val v = Vclock # 1":                                   "`Vclock` can be used only as",
		"include \"no such file.inc\" # 1":                     "no such file",
		"MatchCons([1])":                                       "is not defined",
		"SegMap(i < 2) { let a = [j for j < 2] in sum(a) }":    "1:",
		"SegMap(i < 2) {\n let m = alloc 8 * missing\n in 1 }": "2:20: `missing` is not defined",
	} {
		if _, err := lower.Program(&source.File{Name: "a.orc", Text: text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
