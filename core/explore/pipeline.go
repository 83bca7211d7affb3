package explore

import (
	"regexp"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/opt"
)

// Stage is a rule's row in a pipeline.
type Stage struct {
	Rule *opt.Rule
	On   bool
}

// Pipeline has every rule once, in the order in which they run. Its methods leave it as it is.
type Pipeline []Stage

// Pipeline is the one that the history runs. A rule that is off has its default place.
func (h *History) Pipeline() Pipeline {
	enabled, _ := h.Options.Enabled() // Start has accepted the options
	var pipeline Pipeline
	next := 0
	for _, rule := range opt.Rules() {
		if slices.Contains(enabled, rule) {
			pipeline, next = append(pipeline, Stage{enabled[next], true}), next+1
		} else {
			pipeline = append(pipeline, Stage{rule, false})
		}
	}
	return pipeline
}

// Toggled switches one rule on or off.
func (p Pipeline) Toggled(index int) Pipeline {
	p = slices.Clone(p)
	p[index].On = !p[index].On
	return p
}

// Swapped has two rules change places. It reports false if there is no such
// place, or if they are of different phases, whose order is fixed.
func (p Pipeline) Swapped(index, other int) (Pipeline, bool) {
	if other < 0 || other >= len(p) || p[index].Rule.Phase != p[other].Rule.Phase {
		return p, false
	}
	p = slices.Clone(p)
	p[index], p[other] = p[other], p[index]
	return p, true
}

// Options gives the shortest options that run the pipeline.
func (p Pipeline) Options() Options {
	on, off := []string{}, []string(nil)
	for _, stage := range p {
		if stage.On {
			on = append(on, stage.Rule.Name)
		} else {
			off = append(off, stage.Rule.Name)
		}
	}
	listed, _ := Options{Passes: on}.Enabled() // the names are those of rules
	remaining, _ := Options{Disable: off}.Enabled()
	if slices.Equal(listed, remaining) && len(off) <= len(on) {
		return Options{Disable: off}
	}
	return Options{Passes: on}
}

// CommandLine is the shell command that explores a file with the pipeline.
func (p Pipeline) CommandLine(path string) string {
	if !regexp.MustCompile(`^[\w./+-]+$`).MatchString(path) {
		path = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	command := "orcx explore " + path
	switch options := p.Options(); {
	case len(options.Disable) > 0:
		return command + " --disable " + strings.Join(options.Disable, ",")
	case len(options.Passes) > 0:
		return command + " --passes " + strings.Join(options.Passes, ",")
	case options.Passes != nil:
		return command + " --passes none"
	}
	return command
}

// Parting is the first step at which two histories of one input differ, or that
// only one of them has. It reports false if their steps so far are the same.
func Parting(a, b *History) (step int, differ bool) {
	ours, theirs := a.made(), b.made()
	for i := range min(len(ours), len(theirs)) {
		if x, y := ours[i], theirs[i]; x.Form != y.Form || x.At != y.At || x.Subject != y.Subject || x.Size != y.Size {
			return i + 1, true
		}
	}
	return min(len(ours), len(theirs)) + 1, len(ours) != len(theirs)
}
