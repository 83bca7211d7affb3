package lessons

import (
	"strings"
	"testing"

	"github.com/orcx/orcx/core/source"
)

func parse(text string) (*Lesson, error) { return Parse(&source.File{Name: "a.orc", Text: text}) }

func TestANoteIsAboutTheNextLineOfCode(t *testing.T) {
	lesson, err := parse("-- Title\n--@ ask lift\n-- Will\n-- it?\n--@ answer\n-- No.\n\n-- plain\n1 |\n2\n--@ run\n-- Done.")
	if err != nil {
		t.Fatal(err)
	}
	ask, run := lesson.Notes[0], lesson.Notes[1]
	if lesson.Title != "Title" || ask.Subject != "lift" || ask.Line != 9 || ask.Text != "Will it?" || ask.Answer != "No." {
		t.Errorf("got %q and %+v", lesson.Title, ask)
	}
	if run.Line != 10 || !lesson.Hidden[6] || lesson.Hidden[8] {
		t.Errorf("the last note is about line %d, and the hidden lines are %v", run.Line, lesson.Hidden)
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"1":                        "a.orc:1:1: this file has no notes",
		"1\n--@":                   "a.orc:2:1: a cue must follow",
		"--@ show\n1":              "there is no cue `show`; the cues are ask, facts",
		"--@ step futur-elim\n1":   "did you mean `future-elim`?",
		"--@ facts\n1":             "needs a name such as `futureness`",
		"--@ run fast\n1":          "nothing may follow",
		"--@ read\n--@ answer\n1 ": "a.orc:2:1: an answer must follow",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
