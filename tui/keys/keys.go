// Package keys is the one key map behind dispatch, the footer, the help screen
// and the manual's page of keys.
package keys

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Action is what a key asks for.
type Action uint8

// The actions.
const (
	None Action = iota
	NextStep
	PreviousStep
	NextPass
	PreviousPass
	FirstStep
	LastStep
	GoToStep
	Filter
	Follow
	Mark
	WholePass

	Up
	Down
	Top
	Bottom
	PageUp
	PageDown
	NextPane
	PreviousPane
	Search
	NextMatch
	PreviousMatch
	Enter
	Back

	DiffView
	FactsView
	WhyView
	MemoryView
	RunView
	Source
	Unfold
	NextVariable
	Fixpoint

	WhyNot
	Force
	Assume
	Pipeline
	Toggle
	Earlier
	Later
	Compare
	Check
	Reset

	Edit
	Copy
	Save
	Samples
	Theme
	Help
	Suspend
	Quit
)

// Binding ties keys to an action.
type Binding struct {
	Action Action
	key.Binding
}

// Group is a heading in the help, with its bindings.
type Group struct {
	Title    string
	Bindings []Binding
}

// Map is all the bindings. No key has two.
type Map []Group

// New makes the key map.
func New() Map {
	return Map{
		{"Steps", []Binding{
			bind(NextStep, "right l", "next step"),
			bind(PreviousStep, "left h", "previous step"),
			bind(NextPass, "]", "next pass"),
			bind(PreviousPass, "[", "previous pass"),
			bind(FirstStep, "home", "first step: the input"),
			bind(LastStep, "end", "last step"),
			bind(GoToStep, ":", "go to a step by number"),
			bind(Filter, "f", "filter the steps"),
			bind(Follow, "*", "follow this variable"),
			bind(Mark, "m", "mark, and diff from here"),
			bind(WholePass, "d", "diff the whole pass"),
		}},
		{"Moving", []Binding{
			bind(Up, "up k", "up"),
			bind(Down, "down j", "down"),
			bind(Top, "g", "top"),
			bind(Bottom, "G", "bottom"),
			bind(PageUp, "ctrl+u pgup", "half a page up"),
			bind(PageDown, "ctrl+d pgdown", "half a page down"),
			bind(NextPane, "tab", "next pane"),
			bind(PreviousPane, "shift+tab", "previous pane"),
			bind(Search, "/", "search"),
			bind(NextMatch, "n", "next match"),
			bind(PreviousMatch, "N", "previous match"),
			bind(Enter, "enter", "open, or follow a link"),
			bind(Back, "esc", "back"),
		}},
		{"Views", []Binding{
			bind(DiffView, "1", "Diff: what a step changed"),
			bind(FactsView, "2", "Facts: what is known"),
			bind(WhyView, "3", "Why: what is left, and why"),
			bind(MemoryView, "4", "Memory: blocks in kernels"),
			bind(RunView, "5", "Run: before and after"),
			bind(Source, "s", "source beside the IR"),
			bind(Unfold, "z", "fold or unfold the code"),
			bind(NextVariable, "v", "next variable on the line"),
			bind(Fixpoint, "i", "iterate this def's fixpoint"),
		}},
		{"Asking", []Binding{
			bind(WhyNot, "w", "why not, here"),
			bind(Force, "!", "what if it fired anyway"),
			bind(Assume, "a", "what if this fact held"),
			bind(Pipeline, "p", "edit the pipeline"),
			bind(Toggle, "space", "switch a rule; pick a block"),
			bind(Earlier, "K", "run the rule earlier"),
			bind(Later, "J", "run the rule later"),
			bind(Compare, "c", "compare the two histories"),
			bind(Check, "C", "check every step"),
			bind(Reset, "R", "back to the first pipeline"),
		}},
		{"Files and screen", []Binding{
			bind(Edit, "e", "edit this line in $EDITOR"),
			bind(Copy, "y", "copy the IR"),
			bind(Save, "S", "save the IR as .orcir"),
			bind(Samples, "o", "open a sample or a lesson"),
			bind(Theme, "t", "next theme"),
			bind(Help, "?", "help, and explain this term"),
			bind(Suspend, "ctrl+z", "suspend"),
			bind(Quit, "q ctrl+c", "quit"),
		}},
	}
}

func bind(action Action, names, help string) Binding {
	arrows := strings.NewReplacer("pgup", "PgUp", "pgdown", "PgDn", "right", "→", "left", "←", "up", "↑", "down", "↓", "home", "Home", "end", "End")
	return Binding{action, key.NewBinding(key.WithKeys(strings.Fields(names)...), key.WithHelp(arrows.Replace(names), help))}
}

// Action is what a key asks for; None if it is not bound.
func (m Map) Action(pressed tea.KeyPressMsg) Action {
	name := pressed.String()
	return m.find(func(b Binding) bool { return slices.Contains(b.Keys(), name) }).Action
}

// Label names the first key of each action, as in "←/→".
func (m Map) Label(actions ...Action) string {
	labels := make([]string, len(actions))
	for i, action := range actions {
		labels[i], _, _ = strings.Cut(m.find(func(b Binding) bool { return b.Action == action }).Help().Key, " ")
	}
	return strings.Join(labels, "/")
}

func (m Map) find(wanted func(Binding) bool) Binding {
	for _, group := range m {
		if at := slices.IndexFunc(group.Bindings, wanted); at >= 0 {
			return group.Bindings[at]
		}
	}
	return Binding{}
}

// Hint is an entry in the footer: what some actions do, here.
type Hint struct {
	Text    string
	Actions []Action
}

// Does makes a Hint.
func Does(text string, actions ...Action) Hint { return Hint{text, actions} }

// Rows is how far an action moves a cursor on a page of some height; 0 if it is no move.
func (a Action) Rows(page int) int {
	const all = 1 << 30
	switch a {
	case Up:
		return -1
	case Down:
		return 1
	case PageUp:
		return -max(page/2, 1)
	case PageDown:
		return max(page/2, 1)
	case Top:
		return -all
	case Bottom:
		return all
	}
	return 0
}
