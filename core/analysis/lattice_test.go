package analysis

import (
	"math/rand/v2"
	"testing"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// draws makes facts at random, from a fixed seed.
type draws struct{ *rand.Rand }

func newDraws() draws { return draws{rand.New(rand.NewPCG(1, 2))} }

func pick[T any](d draws, options ...T) T { return options[d.IntN(len(options))] }

func (d draws) count() Count {
	hi := pick[int32](d, 0, 1, 1, 2, 3, Omega)
	return Count{pick(d, 0, min(1, hi), min(2, hi), Omega), hi}
}

func (d draws) time() Time       { return Time(d.IntN(3)) }
func (d draws) effects() Effects { return Effects(d.Uint32()&d.Uint32()) & allEffects }

func (d draws) shape(depth int) *Shape {
	switch d.IntN(4 + 3*min(depth, 1)) {
	case 0:
		return ofKinds(pick(d, value.KindInt, value.KindBool, value.KindTuple, value.KindList, value.KindAny))
	case 1:
		return ofConstant(pick[value.Value](d, value.Int(1), value.Int(2), value.Bool(true), value.String("a"), value.Signal{}))
	case 2:
		return ofConstant(sites.Lookup(pick(d, "+", "Println")))
	case 3:
		return ofTarget(Target{Kind: value.KindRef, Made: Place(1 + d.IntN(2))})
	case 4:
		return tupleOf([]*Shape{d.shape(depth - 1), d.shape(depth - 1)}, keeper{})
	case 5:
		return listOf(d.shape(depth-1), keeper{})
	}
	return d.shape(depth-1).join(d.shape(depth-1), keeper{})
}

func (d draws) variable() Variable {
	if d.IntN(2) == 0 {
		return holding(d.shape(2))
	}
	return Variable{pick(d, Always, Sometimes), d.time(), d.IntN(2) == 0, d.effects() & (Awaits | Follows | Spins), d.shape(2)}
}

func (d draws) expr() Expr {
	e := Expr{Count: d.count(), First: d.time(), Halt: d.time(), Settle: d.time(), Effects: d.effects(), Out: d.variable()}
	e.Late, e.Lingers = e.Effects&d.effects(), e.Halt != Nonblocking && d.IntN(2) == 0
	if e.Count.Lo == 0 || e.Count.Hi == 0 {
		e.First = Forever
	}
	if e.Count.Lo == Omega {
		e.Halt = Forever
	}
	e.Settle = max(e.Settle, min(e.First, e.Halt)*Time(d.IntN(2)))
	if e.Count.Hi == 0 {
		e.Settle = e.Halt
	}
	return e.tidy()
}

func checkLaws[T any](t *testing.T, name string, draw func() T, join func(T, T) T, equal func(T, T) bool) {
	t.Run(name, func(t *testing.T) {
		for range 3000 {
			a, b, c := draw(), draw(), draw()
			switch {
			case !equal(join(a, a), a):
				t.Fatalf("join is not idempotent on %+v", a)
			case !equal(join(a, b), join(b, a)):
				t.Fatalf("join is not commutative on %+v and %+v", a, b)
			case !equal(join(join(a, b), c), join(a, join(b, c))):
				t.Fatalf("join is not associative on %+v, %+v and %+v", a, b, c)
			}
		}
	})
}

func checkLattice[T interface {
	comparable
	Lattice[T]
}](t *testing.T, name string, draw func() T) {
	checkLaws(t, name, draw, T.Join, func(a, b T) bool { return a == b })
}

func joinExprs(a, b Expr) Expr { return a.join(b, keeper{}) }

func TestLatticeLaws(t *testing.T) {
	d := newDraws()
	checkLattice(t, "count", d.count)
	checkLattice(t, "time", d.time)
	checkLattice(t, "effect-types", d.effects)
	checkLattice(t, "futureness", func() Futureness { return Futureness(d.IntN(4)) })
	checkLattice(t, "effect-time", func() EffectTime { return EffectTime(d.IntN(3)) })
	checkLattice(t, "forcing", func() Forcing { return Forcing(d.IntN(8)) })
	checkLaws(t, "shape", func() *Shape { return d.shape(2) }, func(a, b *Shape) *Shape { return a.join(b, keeper{}) }, (*Shape).equal)
	checkLaws(t, "variable", d.variable, func(a, b Variable) Variable { return a.join(b, keeper{}) }, Variable.Equal)
	checkLaws(t, "expression", d.expr, joinExprs, Expr.Equal)
}

func TestEveryDiagramIsConnected(t *testing.T) {
	for _, a := range Analyses() {
		for level, points := range a.Levels {
			for _, p := range points {
				if (level == 0) != (len(p.Below) == 0) {
					t.Errorf("%s: %s at level %d covers %v", a.Name, p.Label, level, p.Below)
				}
				for _, below := range p.Below {
					if below >= len(a.Levels[level-1]) {
						t.Errorf("%s: %s covers a point that is not there", a.Name, p.Label)
					}
				}
			}
		}
	}
}
