package analysis

import (
	"fmt"
	"math"
)

// Omega is "without bound".
const Omega = math.MaxInt32

// Count bounds the publications: no run publishes more than Hi, and no run halts
// with fewer than Lo. So Lo is Omega for what never halts.
type Count struct{ Lo, Hi int32 }

// Join implements Lattice.
func (c Count) Join(d Count) Count { return Count{min(c.Lo, d.Lo), max(c.Hi, d.Hi)} }

// Shown is the count as an interval. What never halts meets any lower bound, so
// it shows the greatest finite one that makes sense.
func (c Count) Shown() Count {
	if c.Lo == Omega && c.Hi == Omega {
		return Count{1, Omega}
	}
	return Count{min(c.Lo, c.Hi), c.Hi}
}

func (c Count) String() string {
	if c = c.Shown(); c.Hi == Omega {
		return fmt.Sprintf("[%d,ω]", c.Lo)
	}
	return fmt.Sprintf("[%d,%d]", c.Lo, c.Hi)
}

// plus counts two things that both run.
func (c Count) plus(d Count) Count {
	return Count{lowerBound(int64(c.Lo)+int64(d.Lo), c.Lo == Omega || d.Lo == Omega), upperBound(int64(c.Hi) + int64(d.Hi))}
}

// times counts d, run once for each publication of c.
func (c Count) times(d Count) Count {
	return Count{timesLo(c.Lo, d.Lo), upperBound(int64(c.Hi) * int64(d.Hi))}
}

func timesLo(left, right int32) int32 {
	return lowerBound(int64(left)*int64(right), left == Omega || left > 0 && right == Omega)
}

// lowerBound keeps an overflow from claiming "never halts".
func lowerBound(n int64, neverHalts bool) int32 {
	if neverHalts {
		return Omega
	}
	return int32(min(n, Omega-1))
}

func upperBound(n int64) int32 { return int32(min(n, Omega)) }
