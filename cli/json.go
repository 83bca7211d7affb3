package cli

import (
	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/source"
)

type conditionJSON struct {
	Name    string     `json:"name"`
	Text    string     `json:"text"`
	Holds   bool       `json:"holds"`
	Role    string     `json:"role"`
	Found   string     `json:"found"`
	Needed  string     `json:"needed,omitempty"`
	Because []linkJSON `json:"because"`
}

type linkJSON struct {
	Text string `json:"text"`
	placeJSON
}

type placeJSON struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Col  int    `json:"col"`
}

func placeOf(at source.Span) placeJSON { return placeJSON(at.Position()) }

func conditionsJSON(conditions []explore.Condition) []conditionJSON {
	list := make([]conditionJSON, len(conditions))
	for i, c := range conditions {
		list[i] = conditionJSON{Name: c.Name, Text: c.Text, Holds: c.Holds, Role: c.Role.String(), Found: c.Found, Because: []linkJSON{}}
		if !c.Holds {
			list[i].Needed = c.Needed
		}
		for _, link := range c.Because {
			list[i].Because = append(list[i].Because, linkJSON{link.Text, placeOf(link.Span)})
		}
	}
	return list
}
