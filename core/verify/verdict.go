package verify

import "github.com/orcx/orcx/core/interp"

// Outcome is the checker's word on a rewrite.
type Outcome uint8

// The outcomes.
const (
	Proved       Outcome = iota // every schedule was explored
	Tested                      // some were, and none went wrong
	Inconclusive                // see the reason
	Refuted                     // the new program can do what the old one cannot
)

func (o Outcome) String() string {
	return [...]string{"proved", "tested", "inconclusive", "refuted"}[o]
}

// Verdict is an outcome with its grounds.
type Verdict struct {
	Outcome Outcome
	// Schedules counts the new program's runs that were compared.
	Schedules int
	Reason    string
	// Witness is set if a run refutes the rewrite.
	Witness *Witness
}

// Witness is a run of the new program that the old one cannot match.
type Witness struct {
	// Schedule has the operations whose order matters, as they were taken.
	Schedule []interp.Event
	// Old is the old program's behaviour that stays like New for longest.
	New, Old Behaviour
	// Alike counts the events that they start with alike.
	Alike int
}

// Behaviour is what can be seen of one run.
type Behaviour struct {
	Events []interp.Event
	End    End
}

// End is how a run ends.
type End uint8

// The ends.
const (
	Halts End = iota
	Stays     // it is blocked, or computes for ever
	Cut       // the checker stopped it
)

func (e End) String() string { return [...]string{"halts", "never halts", "goes on"}[e] }

// Totals counts verdicts.
type Totals struct {
	Steps        int `json:"steps"`
	Proved       int `json:"proved"`
	Tested       int `json:"tested"`
	Inconclusive int `json:"inconclusive"`
	Refuted      int `json:"refuted"`
}

// Add counts one more.
func (t *Totals) Add(o Outcome) {
	t.Steps++
	*[...]*int{&t.Proved, &t.Tested, &t.Inconclusive, &t.Refuted}[o]++
}
