package interp

import (
	"time"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// Answer is what a Stepper lets an imported site do. The answer is part of the
// event, so two programs are compared in the same world.
type Answer uint8

// The answers.
const (
	answersOpaque Answer = iota
	answersTrue
	answersFalse
	answersOne
	answersNothing
	answersNever
	answersLate
	answersTwice
	answerCount
)

func (a Answer) String() string {
	return [...]string{
		"publishes", "publishes true", "publishes false", "publishes 1",
		"halts silently", "never answers", "publishes 1 ms later", "publishes twice",
	}[a]
}

// maxResultName keeps results that are passed from call to call from growing.
const maxResultName = 60

func (s *Stepper) callOpaque(t *task, call string) {
	s.modelled |= OpaqueSites
	answer := Answer(s.choose(uint64(answerCount), false))
	name := []rune(call)
	t.publishes(sites.Import{Name: "<" + string(name[:min(len(name), maxResultName)]) + ">"})
	e := s.m.event(OpaqueCall, t.node, call+", which "+answer.String())
	op := s.offer(t, nil, false)
	op.Event, op.answer = &e, answer
}

func (s *Stepper) answer(t *task, op *Op) {
	m := s.m
	switch op.answer {
	case answersTrue, answersFalse:
		t.publishes(value.Bool(op.answer == answersTrue))
	case answersOne:
		t.publishes(value.Int(1))
	case answersNothing:
		t.halts()
	case answersNever:
		m.block(t)
		return
	case answersLate:
		m.setTimer(m.block(t), time.Millisecond, t.value)
		return
	case answersTwice:
		m.fork(*t)
	}
	m.push(*t)
}

// Describe says what an operation is, for a person who reads a schedule.
func (s *Stepper) Describe(op *Op) Event {
	if op.Event != nil {
		return *op.Event
	}
	m, t := s.m, &op.task
	text := "a declared site answers"
	switch object := op.object.(type) {
	case *scope:
		text = "a trim takes " + value.Format(t.value) + " and kills the rest"
	case *future:
		text = "a future is offered " + value.Format(t.value)
	case *waiter:
		text = "a force meets a stopped future"
	case *closure:
		text = "a declared site is called"
	case value.Value:
		n := m.Node(t.node)
		target := m.read(t.frame, n.Atoms[0])
		if _, ok := target.(sites.Bound); !ok {
			target = object
		}
		text = callText(target, m.readAll(t.frame, n.Args()))
	default:
		if t.scope.kind == futureScope {
			text = "a future is stopped"
		}
	}
	return Event{Kind: Effect, Time: m.now, Text: text, Node: t.node, Span: m.Node(t.node).UserSpan()}
}
