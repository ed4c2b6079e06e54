package game

import "time"

// A longer gap between frames is a stall or a hidden tab, which should not skip moves.
const longestFrame = 250 * time.Millisecond

// frameTime is the time from one frame to the next.
type frameTime struct {
	elapsed time.Duration
	// waited is the part that was not the game's own work: the graphics driver's, the browser's, and the wait for the screen.
	waited time.Duration
}

func (f frameTime) slow() bool { return f.waited > slowWait }

// stopwatch times frames.
type stopwatch struct {
	last time.Time
	busy time.Duration
}

// lap begins a frame, given the game's whole busy time so far, and returns the time since the one before.
func (w *stopwatch) lap(now time.Time, busy time.Duration) frameTime {
	before := *w
	*w = stopwatch{now, busy}
	if before.last.IsZero() {
		return frameTime{}
	}
	elapsed := now.Sub(before.last)
	return frameTime{min(elapsed, longestFrame), min(elapsed-(busy-before.busy), longestFrame)}
}
