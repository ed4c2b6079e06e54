package game

import "time"

// budget is how long one frame may spend on a heavy scene's terrain. What is left waits for the next.
type budget struct {
	routine time.Duration // to keep up with a run and a moving camera
	redraw  time.Duration // after a zoom, a turn or a long seek
	quick   bool          // frames come often enough to share out even a light scene's work
	spent   bool          // on something else, so that a large maze's routine work must wait
}

// budgetFor returns the share of each of some panes, where a frame keeps the game waiting so long.
// Slow frames get more each, so that the terrain is whole about as soon.
func budgetFor(wait time.Duration, panes int) budget {
	const quickWait = time.Second / 60
	b := budget{routine: 550 * time.Microsecond, redraw: 12 * time.Millisecond, quick: true}
	if wait > slowWait {
		frames := min(wait/quickWait, 8) // beyond which input would lag
		b = budget{routine: b.routine * frames, redraw: b.redraw * frames}
	}
	b.routine, b.redraw = b.routine/time.Duration(panes), b.redraw/time.Duration(panes)
	return b
}
