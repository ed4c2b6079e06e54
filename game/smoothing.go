package game

import "time"

const (
	// Ebiten does not smooth the edges of triangles, so the picture is drawn at
	// twice the size on an ordinary screen, and shrunk, unless that takes too many pixels.
	smoothDensity = 2
	mostPixels    = 10_000_000

	// A frame is slow if it keeps the game waiting longer than a screen of 30 Hz would, as one that saves power has.
	slowWait     = 36 * time.Millisecond
	verySlowWait = 4 * slowWait
	// A machine is slow once so many more of its recent frames have been slow than not. One stall proves nothing.
	slowFrames = 4
	// Motion as brief as a single step stays smooth, and so short a pause stays rough, or the picture would flicker.
	briefMotion = 500 * time.Millisecond
	briefPause  = 400 * time.Millisecond
	// After so long without a slow frame, the machine may only have been busy with something else.
	recovery = 2 * time.Second
)

// smoothing gives up smooth edges, which take four times the pixels, while the picture moves on a machine too slow for them.
type smoothing struct {
	rough bool

	slowness              int           // slow frames less quick ones, from 0 to twice slowFrames
	moving, still, steady time.Duration // since motion began, since it ended, and since the last slow frame
	retried               bool
}

// observe takes in a frame, and whether the picture moved in it.
func (s *smoothing) observe(f frameTime, moved bool) {
	if !moved {
		if s.still += f.elapsed; s.still >= briefPause {
			s.rough, s.moving = false, 0
		}
		return
	}
	s.moving, s.still = s.moving+f.elapsed, 0
	if f.slow() {
		// A very slow frame counts twice, or the slowest machines would wait longest for relief.
		s.slowness, s.steady = min(s.slowness+1+min(int(f.waited/verySlowWait), 1), 2*slowFrames), 0
	} else {
		s.slowness, s.steady = max(s.slowness-1, 0), s.steady+f.elapsed
	}
	switch {
	case s.slowness >= slowFrames && s.moving >= briefMotion:
		s.rough = true
	case s.rough && s.steady >= recovery && !s.retried: // only once, since a machine may be quick just because it is rough
		s.rough, s.retried = false, true
	}
}

// density returns how many pixels to draw for each of the viewer's, on a screen of so many of those and with a pixel ratio.
// Ebiten panics at an image with a side above the GPU's limit, so a screen that is wider than that is drawn smaller and stretched.
func (s *smoothing) density(width, height, ratio float64, limit int) float64 {
	most := float64(limit-1) / max(width, height) // Ebiten rounds a side up
	if smooth := ratio * smoothDensity; !s.rough && ratio < smoothDensity && smooth <= most && width*height*smooth*smooth <= mostPixels {
		return smooth
	}
	return min(ratio, most)
}
