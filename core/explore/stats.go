package explore

// Stats sums up a history.
type Stats struct {
	Steps int `json:"steps"`
	// Rules counts the steps of each rule that fired.
	Rules  map[string]int `json:"rules"`
	Before Counts         `json:"before"`
	After  Counts         `json:"after"`
}

// Counts is an ir.Size with names for JSON.
type Counts struct {
	Nodes    int `json:"nodes"`
	Futures  int `json:"futures"`
	Forces   int `json:"forces"`
	Resolves int `json:"resolves"`
	Trims    int `json:"trims"`
	Calls    int `json:"calls"`
}

// Stats sums up the steps so far.
func (h *History) Stats() Stats {
	stats := Stats{Rules: map[string]int{}, Before: Counts(h.Size(0))}
	for _, pass := range h.Passes() {
		stats.Rules[pass.Rule.Name] += pass.Last - pass.First + 1
		stats.Steps = pass.Last
	}
	stats.After = Counts(h.Size(stats.Steps))
	return stats
}
