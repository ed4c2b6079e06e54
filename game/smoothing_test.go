package game

import (
	"math"
	"testing"
	"time"
)

const (
	quickFrame = time.Second / 60
	slowFrame  = 100 * time.Millisecond
)

// stretch is a while of equal frames.
type stretch struct {
	frame, lasts time.Duration
	moves        bool
}

func TestSmoothingIsGivenUpOnlyWhileASlowMachineMoves(t *testing.T) {
	struggle := stretch{slowFrame, time.Second, true}
	coast := stretch{quickFrame, 3 * time.Second, true}
	for name, c := range map[string]struct {
		history []stretch
		rough   bool
	}{
		"a quick machine":        {[]stretch{coast}, false},
		"a screen of 30 Hz":      {[]stretch{{time.Second / 30, 3 * time.Second, true}}, false},
		"one stall":              {[]stretch{coast, {longestFrame, longestFrame, true}}, false},
		"a slow machine":         {[]stretch{struggle}, true},
		"a very slow machine":    {[]stretch{{longestFrame, 2 * longestFrame, true}}, true},
		"paused":                 {[]stretch{struggle, {slowFrame, time.Second, false}}, false},
		"between two moves":      {[]stretch{struggle, {slowFrame, 2 * slowFrame, false}}, true},
		"a single step":          {[]stretch{struggle, {slowFrame, time.Second, false}, {slowFrame, 2 * slowFrame, true}}, false},
		"busy for a while":       {[]stretch{struggle, coast}, false},
		"quick only while rough": {[]stretch{struggle, coast, struggle, coast}, true},
	} {
		var s smoothing
		for _, part := range c.history {
			for range part.lasts / part.frame {
				s.observe(frameTime{part.frame, part.frame}, part.moves)
			}
		}
		if rough := s.density(1000, 1000, 1, 4096) == 1; rough != c.rough {
			t.Errorf("%s: rough is %v", name, rough)
		}
	}
}

func TestSharpAndHugeScreensAreNotDrawnLarger(t *testing.T) {
	for _, c := range []struct{ width, height, ratio, want float64 }{{1000, 1000, 1, 2}, {1000, 1000, 1.5, 3}, {1000, 1000, 2, 2}, {3840, 2160, 1, 1}, {2100, 1100, 1, 2}} {
		if got := new(smoothing).density(c.width, c.height, c.ratio, 16384); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestNoPictureIsLargerThanTheGPUAllows(t *testing.T) {
	for _, c := range []struct{ width, height, ratio, least float64 }{{2100, 1100, 1, 1}, {2047, 900, 1, 2}, {2560, 1440, 2, 1.59}, {400, 5000, 1.1, 0.81}} {
		if got := new(smoothing).density(c.width, c.height, c.ratio, 4096); math.Ceil(got*max(c.width, c.height)) > 4096 || got < c.least {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
func TestTheGamesOwnWorkDoesNotMakeAFrameSlow(t *testing.T) {
	var w stopwatch
	began := time.Unix(1, 0)
	if first := w.lap(began, time.Second); first != (frameTime{}) {
		t.Errorf("the first frame took %v", first)
	}
	if f := w.lap(began.Add(slowFrame), time.Second+slowFrame-quickFrame); f != (frameTime{slowFrame, quickFrame}) || f.slow() {
		t.Errorf("a frame of solving: %v", f)
	}
	if f := w.lap(began.Add(time.Hour), 2*time.Second); f.elapsed != longestFrame || !f.slow() {
		t.Errorf("after a hidden tab: %v", f)
	}
}
