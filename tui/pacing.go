package tui

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// framesPerSecond is the most that Bubble Tea allows. A key waits for the next frame.
const framesPerSecond = 120

const (
	spareThreads = 3
	heapSlack    = 50
)

// tuneRuntime favours quick keys and a small heap over throughput.
func tuneRuntime() {
	// With threads to spare, the system runs a key's work at once, and not when background work next yields.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareThreads)
	// A history stays in memory, and by default the heap would grow to twice that.
	debug.SetGCPercent(heapSlack)
}

// collectBetweenKeys starts the collector early, once a key's frame is out. Left to
// itself it starts in the middle of a key, and makes that key do much of its work.
func (m *model) collectBetweenKeys() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	for {
		select {
		case <-m.ctx.Done():
			return
		case <-m.pressed:
		}
		time.Sleep(time.Second/framesPerSecond + time.Millisecond)
		metrics.Read(heap)
		if live, used, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64(), heap[2].Value.Uint64(); used > (live+goal)/2 {
			runtime.GC()
		}
	}
}

func (m *model) notePress() {
	select {
	case m.pressed <- struct{}{}:
	default:
	}
}
