package tui

import (
	"strings"
)

// findNext moves to a row with the searched text, starting some rows from the cursor.
func (s *session) findNext(offset, direction int) {
	diff, text, start := s.diff, s.search, s.cursor+offset
	if text == "" {
		return
	}
	s.moveInBackground("searching", blink, func() result {
		for i := range diff.Len() {
			row := (start + i*direction + 2*diff.Len()) % diff.Len()
			before, after := diff.Sides(row)
			if after >= 0 && matches(diff.After.Row(after).Text, text) != nil || after < 0 && matches(diff.Before.Row(before).Text, text) != nil {
				return func() {
					if s.diff.Diff == diff.Diff {
						s.moveTo(row)
					}
				}
			}
		}
		return func() { s.say("No row of this step has %q.", text) }
	})
}

// matches gives the start of each place where a row has some text. Case counts only if that has capitals.
func matches(row, text string) (starts []int) {
	if lower := strings.ToLower(row); text == strings.ToLower(text) && len(lower) == len(row) {
		row = lower
	}
	for from := 0; text != ""; {
		at := strings.Index(row[from:], text)
		if at < 0 {
			break
		}
		starts, from = append(starts, from+at), from+at+len(text)
	}
	return starts
}
