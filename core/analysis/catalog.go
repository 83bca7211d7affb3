package analysis

// Subject is what an analysis gives a fact about.
type Subject string

// The subjects.
const (
	OnVariable   Subject = "variable"
	OnExpression Subject = "expression"
	OnBoth       Subject = "expression × variable"
)

// Analysis describes one analysis to people.
type Analysis struct {
	Name    string
	On      Subject
	Meaning string
	// Levels is the Hasse diagram of its lattice, from the most precise values up.
	// An infinite lattice is drawn by its landmarks.
	Levels [][]Point
}

// Point is a value in a Hasse diagram.
type Point struct {
	Label, Meaning string
	// Below has the indexes, in the level beneath, of the values that it covers.
	Below []int
}

// Analyses lists them all, in the order in which facts are shown.
func Analyses() []*Analysis {
	return []*Analysis{
		&futureness, &valueTime, &callable, &object, &constant, &escape,
		&count, &firstPublication, &halting, &effectTime, &effectTypes, &cost, &forcing, &dependence,
	}
}

var futureness = Analysis{"futureness", OnVariable, "Is it a future?", [][]Point{
	{{"Unreached", "no run binds it", nil}},
	{{"Never", "it always holds a plain value", []int{0}}, {"Always", "it always holds a future", []int{0}}},
	{{"Sometimes", "it may hold either", []int{0, 1}}},
}}

var times = [][]Point{
	{{"Nonblocking", "a promise: it happens after some computing, whatever else does", nil}},
	{{"Blocking", "it waits for an outside event, which may never come", []int{0}}},
	{{"Forever", "it may never happen", []int{0}}},
}

var (
	valueTime        = Analysis{"value-time", OnVariable, "How long can a force of it wait?", times}
	firstPublication = Analysis{"first-publication", OnExpression, "How long until it publishes? What may halt silently is Forever.", times}
	halting          = Analysis{"halt-time", OnExpression, "How long until it halts?", times}
)

var targets = [][]Point{
	{{"none", "it is never one", nil}},
	{{"one", "it comes from one known place", []int{0}}},
	{{"several", "it comes from one of a few known places", []int{0}}},
	{{"unknown", "it may come from anywhere", []int{0}}},
}

var (
	callable = Analysis{"callable", OnVariable, "Which defs and sites may it be, and what does a call of each do?", targets}
	object   = Analysis{"object", OnVariable, "Which objects may it be, and what is known of their fields?", targets}
)

var constant = Analysis{"constant", OnVariable, "Is its value known?", [][]Point{
	{{"no value", "it never has a value", nil}},
	{{"constant", "it has the same value in every run", []int{0}}},
	{{"varies", "only its possible kinds are known", []int{0}}},
}}

var escape = Analysis{"escape", OnVariable, "Can a def or object that it holds reach code that is not followed?", [][]Point{
	{{"false", "every call and field read of it is known", nil}},
	{{"true", "unknown code may call it or read it", []int{0}}},
}}

var count = Analysis{"count", OnExpression, "How many times does it publish? No run publishes more, and no run halts with fewer.", [][]Point{
	{{"[0,0]", "it is silent", nil}, {"[1,1]", "exactly once", nil}, {"[n,n]", "exactly so many times, more than once", nil}},
	{{"[0,1]", "at most once", []int{0, 1}}, {"[1,ω]", "at least once", []int{1, 2}}},
	{{"[0,ω]", "any number of times", []int{0, 1}}},
}}

var effectTime = Analysis{"effect-time", OnExpression, "When may it have effects?", [][]Point{
	{{"Never", "it has none, though a pure call may report an error", nil}},
	{{"BeforeFirstPublication", "all of them come before its first publication", []int{0}}},
	{{"Anytime", "some may follow its first publication", []int{0}}},
}}

var effectTypes = Analysis{"effect-types", OnExpression, "Which kinds of effect may it have?", [][]Point{
	{{"{}", "no effects", nil}},
	{
		{"console", "it prints, or reports an error", []int{0}}, {"clock", "it reads the time", []int{0}},
		{"random", "it draws a random value", []int{0}}, {"read", "it reads mutable state", []int{0}},
		{"write", "it changes mutable state", []int{0}},
	},
	{{"unknown", "it calls code of which nothing is known", []int{0, 1, 2, 3, 4}}},
}}

var cost = Analysis{"cost", OnExpression, "How many nodes would a copy of it add?", [][]Point{
	{{"small", "a copy is always affordable", nil}},
	{{"medium", "a copy must pay for itself", []int{0}}},
	{{"large", "it is never copied", []int{0}}},
}}

var forcing = Analysis{"forcing", OnBoth, "Which of its events always follow the variable's resolution?", [][]Point{
	{{"{P,H,E}", "it neither publishes, halts nor has an effect before then", nil}},
	{{"{P,H}", "an effect may come first", []int{0}}, {"{P,E}", "it may halt first", []int{0}}, {"{H,E}", "it may publish first", []int{0}}},
	{{"{P}", "only publications wait", []int{0, 1}}, {"{H}", "only halting waits", []int{0, 2}}, {"{E}", "only effects wait", []int{1, 2}}},
	{{"{}", "nothing need wait for the variable", []int{0, 1, 2}}},
}}

var dependence = Analysis{"dependence", OnBoth, "Does it do nothing if the variable halts?", [][]Point{
	{{"true", "no publication or effect if the variable is stopped", nil}},
	{{"false", "it may go on without the variable", []int{0}}},
}}
