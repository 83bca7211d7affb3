package interp

import (
	"time"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event. All but Effect can be seen from outside the program.
const (
	Published  EventKind = iota // the program published a value
	Printed                     // Print or Println wrote text
	Failed                      // a call reported an error
	OpaqueCall                  // an imported site was called; only a Stepper goes on from here
	Effect                      // a mutable object was changed
)

func (k EventKind) String() string {
	return [...]string{"publish", "print", "error", "call", "effect"}[k]
}

// Fault says whose error a Failed event reports.
type Fault uint8

// The sources of errors.
const (
	NoFault     Fault = iota
	PureFault         // a call that changes nothing, and so may be dead code
	EffectFault       // a call that would have changed something
	Raised            // Error(s): the text is the program's own
)

// Event is something that a run did.
type Event struct {
	Kind  EventKind
	Fault Fault
	// Time is on the virtual clock.
	Time time.Duration
	// Text is the printed value, the text written, the message, or the call.
	Text string
	// Node did it, and Span is the place in the user's files that answers for it.
	Node ir.ID
	Span source.Span
}

// Output is what the event adds to the program's output.
func (e Event) Output() string {
	switch e.Kind {
	case Published:
		return e.Text + "\n"
	case Printed:
		return e.Text
	case Failed:
		return "Error: " + e.Text + "\n"
	default:
		return ""
	}
}

func (m *machine) event(kind EventKind, at ir.ID, text string) Event {
	m.work += int64(len(text) / printedPerWork)
	if len(text) > value.MaxText {
		m.stop = source.Errorf(m.Node(at).UserSpan(), "a printed value is over the limit of %d characters", value.MaxText)
	}
	return Event{Kind: kind, Time: m.now, Text: text, Node: at, Span: m.Node(at).UserSpan()}
}

// announce makes an event happen, and reports whether t may go on at once.
func (m *machine) announce(t *task, e Event) bool {
	if m.stop != nil {
		return false
	}
	if m.stepper != nil {
		m.stepper.offer(t, nil, false).Event = &e
		return false
	}
	m.emit(e)
	return true
}

// fail reports an error and halts the task.
func (m *machine) fail(t *task, fault Fault, message string) bool {
	if fault == PureFault && m.stepper != nil && m.stepper.setup.Excuse == t.node {
		return t.publishes(probe{})
	}
	m.note(t, Note{Kind: Errs})
	e := m.event(Failed, t.node, message)
	e.Fault = fault
	t.mode = halting
	return m.announce(t, e)
}
