package analysis

import (
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// VarReadings gives the facts on a variable.
func (f *Facts) VarReadings(v *ir.Var) []Reading {
	facts := f.OfVar(v)
	readings := f.valueReadings(facts)
	needs := map[*Analysis]Aspect{&futureness: NeverFuture, &valueTime: Quick, &callable: Followed, &object: Followed, &constant: Constant}
	for i, r := range readings {
		if aspect, ok := needs[r.Analysis]; ok && !(Need{Aspect: aspect}).HoldsForVar(facts) {
			readings[i].Query = &Query{Need: Need{Aspect: aspect}, Node: f.program.Binder(v), Var: v}
		}
	}
	return about(v, readings)
}

func (f *Facts) valueReadings(v Variable) []Reading {
	time := pointReading(&valueTime, v.Time)
	if v.Stops {
		time.Details = []string{"it may be stopped"}
	}
	mark := "varies"
	switch {
	case v.Shape == nil:
		mark = "no value"
	case v.Shape.Constant() != nil:
		mark = "constant"
	}
	return []Reading{
		pointReading(&futureness, v.Futureness), time, f.callableReading(v.Shape), f.objectReading(v.Shape),
		newReading(&constant, constantText(v.Shape), constantText(v.Shape), mark),
		boolReading(&escape, slices.ContainsFunc(v.Shape.targets(value.KindAny), f.solved.escapes)),
	}
}

func (s *Shape) targets(kinds value.Kind) []Target {
	if s = s.only(kinds); s == nil {
		return nil
	}
	return s.Targets
}

func (s *Shape) isOpen(kinds value.Kind) bool { return s != nil && s.open&kinds != 0 }

func constantText(s *Shape) string {
	switch {
	case s == nil:
		return "no value"
	case s.Constant() != nil:
		return value.Format(s.Constant())
	case s.Kinds == value.KindAny:
		return "varies"
	}
	return "varies: " + s.Kinds.String()
}

const callableKinds = value.KindDef | value.KindSite | value.KindOpaque

func (t Target) name() string {
	if t.Site != nil {
		return t.Site.Name
	}
	return t.Var.Name
}

func targetNames(s *Shape, kinds value.Kind) []string {
	names := []string{}
	for _, t := range s.targets(kinds) {
		names = append(names, t.name())
	}
	if s.isOpen(kinds) {
		names = append(names, "unknown")
	}
	return names
}

func callableText(s *Shape) string {
	return "{" + strings.Join(targetNames(s, callableKinds), ", ") + "}"
}

func targetsMark(s *Shape, kinds value.Kind) string {
	if s.isOpen(kinds) {
		return "unknown"
	}
	return [...]string{"none", "one", "several"}[min(len(s.targets(kinds)), 2)]
}

type callableJSON struct {
	Targets []string `json:"targets"`
	// Summaries says what a call of each def or declared site does.
	Summaries map[string]string `json:"summaries,omitempty"`
}

func (f *Facts) callableReading(s *Shape) Reading {
	data := callableJSON{targetNames(s, callableKinds), map[string]string{}}
	var details []string
	for _, t := range s.targets(callableKinds) {
		if t.Var == nil {
			continue
		}
		summary := "never called"
		if u := f.solved.unitOf(t.Var); u.reached {
			e := u.summary
			summary = fmt.Sprintf("count %s, publishes %s, halts %s, effects %s", e.Count, e.First, e.Halt, e.Effects&Proper)
		}
		data.Summaries[t.name()], details = summary, append(details, t.name()+": "+summary)
	}
	reading := newReading(&callable, callableText(s), data, targetsMark(s, callableKinds))
	reading.Details = details
	return reading
}

type fieldJSON struct {
	Futureness string   `json:"futureness"`
	ValueTime  string   `json:"value-time"`
	Callable   []string `json:"callable"`
	Object     []string `json:"object"`
}

func (f *Facts) objectReading(s *Shape) Reading {
	var labels, details []string
	joined := map[string]Variable{}
	for _, t := range s.targets(value.KindObject) {
		for _, id := range f.solved.program.Node(f.solved.program.Binder(f.solved.original(t.Var))).Kids {
			label := f.solved.program.Node(id).Label
			if _, seen := joined[label]; !seen {
				labels = append(labels, label)
			}
			field, _ := f.solved.field(t.Var, label)
			joined[label] = joined[label].join(field, f)
		}
	}
	data := map[string]fieldJSON{}
	for _, label := range labels {
		v := joined[label]
		data[label] = fieldJSON{v.Futureness.String(), v.Time.String(), targetNames(v.Shape, callableKinds), targetNames(v.Shape, value.KindObject)}
		details = append(details, fmt.Sprintf("%s: future %s, %s, %s", label, v.Futureness, v.Time, constantText(v.Shape)))
	}
	if s.isOpen(value.KindObject) {
		labels = append(labels, "unknown")
	}
	reading := newReading(&object, "{"+strings.Join(labels, ", ")+"}", data, targetsMark(s, value.KindObject))
	reading.Details = details
	return reading
}
