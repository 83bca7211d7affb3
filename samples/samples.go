// Package samples has the embedded programs that teach one thing each.
//
// A sample is a plain Orc file. Its first line is a comment that sums it up. One
// that is named after a rule makes the rule fire, and has a line marked "near
// miss" where the rule is refused.
package samples

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed *.orc
var files embed.FS

// Sample is one embedded program.
type Sample struct {
	// Name is the file's name, with its .orc.
	Name    string
	Summary string
	Source  string
}

// All lists the samples: the introductions first, then the rest by name.
func All() []Sample {
	names, _ := fs.Glob(files, "*.orc") // the pattern is valid
	introductions := []string{"futures.orc", "timeout.orc", "why-not.orc", "kernel.orc", "auction.orc"}
	rank := func(name string) int {
		if at := slices.Index(introductions, name); at >= 0 {
			return at
		}
		return len(introductions)
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	all := make([]Sample, len(names))
	for i, name := range names {
		text, _ := files.ReadFile(name) // it was just listed
		first, _, _ := strings.Cut(string(text), "\n")
		all[i] = Sample{name, strings.TrimSpace(strings.TrimPrefix(first, "--")), string(text)}
	}
	return all
}
