package corpus

import (
	"slices"
	"strings"
)

// Output is one acceptable output of a program.
type Output struct {
	Lines      []string
	Permutable bool
}

// Outputs reads the OUTPUT blocks in the comments of a program's text.
func Outputs(program string) []Output {
	var outputs []Output
	inBlock := false
	for _, line := range lines(program) {
		switch {
		case inBlock && strings.HasPrefix(line, "-}"):
			inBlock = false
		case inBlock:
			last := &outputs[len(outputs)-1]
			last.Lines = append(last.Lines, line)
		case strings.HasPrefix(line, "OUTPUT:"):
			inBlock = true
			outputs = append(outputs, Output{Permutable: strings.HasPrefix(line, "OUTPUT:PERMUTABLE")})
		}
	}
	return outputs
}

// Allows reports whether what a run printed matches one of the program's OUTPUT blocks.
func Allows(program, printed string) bool {
	return slices.ContainsFunc(Outputs(program), func(want Output) bool {
		return slices.Equal(normalized(want.Lines, want.Permutable), normalized(lines(printed), want.Permutable))
	})
}

func normalized(lines []string, permutable bool) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if strings.HasPrefix(line, "Error: ") {
			lines[i] = "Error: "
		}
	}
	if permutable {
		slices.Sort(lines)
	}
	return lines
}

func lines(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		all = append(all, strings.TrimRight(line, "\r\n"))
	}
	return all
}
