package memgraph

import (
	"cmp"
	"slices"

	"github.com/orcx/orcx/core/kernel"
)

// Usage is the memory that each thread or group of a kernel takes.
type Usage struct {
	Blocks int
	// Total is what is allocated. Peak is the most that is in use at one statement;
	// where sizes have symbols, that statement is found at typical values.
	Total, Peak Size
}

// Measure adds up a kernel's blocks as a unit places them.
func Measure(u *kernel.Unit, k *kernel.Kernel, frames []Frame, sizes *Sizer) Usage {
	own, typical := make([]Size, len(k.Blocks)), make([]float64, len(k.Blocks))
	var usage Usage
	for home := range u.Homes(k) {
		own[home.Local] = sizes.OfHome(u, home)
		typical[home.Local] = own[home.Local].Typical()
		usage.Blocks++
	}
	var peak, live []int
	most, countedAt := -1.0, make([]int, len(k.Blocks))
	for at, frame := range frames {
		weight := 0.0
		live = live[:0]
		// Memory with the fewest blocks to choose from chooses first, and each takes its largest.
		for _, blocks := range slices.SortedStableFunc(slices.Values(frame.holders), func(a, b []*kernel.Block) int { return len(a) - len(b) }) {
			best := -1
			for _, b := range blocks {
				if home := u.Home(b).Local; countedAt[home] != at+1 && (best < 0 || typical[home] > typical[best]) {
					best = home
				}
			}
			if best >= 0 {
				countedAt[best], live, weight = at+1, append(live, best), weight+typical[best]
			}
		}
		if weight > most {
			most, peak = weight, slices.Clone(live)
		}
	}
	var parts []Size
	for _, home := range peak {
		parts = append(parts, own[home])
	}
	usage.Total, usage.Peak = sum(own), sum(parts)
	return usage
}

func compareTypical(a, b Size) int { return cmp.Compare(a.Typical(), b.Typical()) }
