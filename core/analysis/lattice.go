package analysis

// Lattice is what every kind of fact is. Lower is more precise.
type Lattice[T any] interface {
	// Join is the least fact that covers both.
	Join(T) T
	String() string
}

// Time is how long something may take.
type Time uint8

// Only Nonblocking is a promise.
const (
	Nonblocking Time = iota // after some computing, whatever else happens
	Blocking                // after an outside event, which may never come
	Forever                 // perhaps never
)

// Join implements Lattice.
func (t Time) Join(u Time) Time { return max(t, u) }

func (t Time) String() string { return [...]string{"Nonblocking", "Blocking", "Forever"}[t] }

// Futureness says whether a variable holds a future.
type Futureness uint8

// The zero Futureness is that of a variable that is never bound.
const (
	Never     Futureness = 1
	Always    Futureness = 2
	Sometimes            = Never | Always
)

// Join implements Lattice.
func (f Futureness) Join(g Futureness) Futureness { return f | g }

// Possible reports whether there may be a future.
func (f Futureness) Possible() bool { return f&Always != 0 }

func (f Futureness) String() string {
	return [...]string{"Unreached", "Never", "Always", "Sometimes"}[f]
}

// EffectTime says when an expression may have effects.
type EffectTime uint8

// The effect times, from best to worst.
const (
	NoEffect EffectTime = iota
	BeforeFirstPublication
	Anytime
)

// Join implements Lattice.
func (t EffectTime) Join(u EffectTime) EffectTime { return max(t, u) }

func (t EffectTime) String() string {
	return [...]string{"Never", "BeforeFirstPublication", "Anytime"}[t]
}
