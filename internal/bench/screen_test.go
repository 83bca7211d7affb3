package bench

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/internal/ptytest"
)

// pause lets the screen settle between keys, as a quick typist does.
const pause = 40 * time.Millisecond

var working = regexp.MustCompile(`(analyzing|rules|graphs|running)…`)

func BenchmarkScreen(b *testing.B) {
	for _, shape := range gen.Shapes() {
		b.Run(shape.Name, func(b *testing.B) {
			path, start := written(b, shape.Program(10_000)), time.Now()
			term := ptytest.Start(b, 120, 36, ptytest.Orcx("explore", path))
			term.See("val x0")
			fmt.Println()
			report(shape.Name+", 10,000 lines: first frame", milliseconds(time.Since(start)), 50, " ms")
			finished := regexp.MustCompile(`step 0/(\d+) `)
			steps, _ := strconv.Atoi(finished.FindStringSubmatch(term.Until("the last step", finished.MatchString))[1])
			var all []time.Duration
			status := fmt.Sprintf("/proc/%d/status", term.Process().Pid)
			for view, name := range []string{"Diff", "Facts", "Why", "Memory", "Run"} {
				times := timeKeys(term, strconv.Itoa(view+1), steps)
				if all = append(all, times...); view == 0 {
					report(shape.Name+": peak memory, in the Diff view", kilobytesIn(b, status, "VmHWM:")/1024, 200, " MB")
				}
				// The view's own analysis runs when the stepping pauses.
				term.Until("the view's work to end", func(screen string) bool { return !working.MatchString(screen) })
				report(fmt.Sprintf("%s, %s view: median of %d keys", shape.Name, name, len(times)), milliseconds(times[len(times)/2]), 16, " ms")
			}
			slices.Sort(all)
			report(fmt.Sprintf("%s: 99th percentile of %d keys", shape.Name, len(all)), milliseconds(all[len(all)*99/100]), 16, " ms")
			report(shape.Name+": peak memory, after all views", kilobytesIn(b, status, "VmHWM:")/1024, 200, " MB")
		})
	}
}

// timeKeys steps, moves, changes pass and jumps in one view. A key that changes nothing is not counted.
func timeKeys(term *ptytest.Terminal, view string, steps int) (times []time.Duration) {
	const rounds, stride, runView = 5, 7919, "5"
	press := func(keys ...string) {
		for _, key := range keys {
			times = append(times, term.Time(key, pause))
		}
	}
	press(view)
	for round := range rounds {
		term.Time(":"+strconv.Itoa(1+(round+1)*stride%(steps-8)), pause)
		press("enter", "l", "l")
		// A short run has nothing to scroll, and the frame that brings its result would be taken for the key's.
		if view != runView {
			press("j", "j", "ctrl+d", "k")
		}
		press("h", "]", "[")
	}
	slices.Sort(times)
	return slices.DeleteFunc(times, func(d time.Duration) bool { return d == 0 })
}
