package game

import (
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
		if rough := s.density(1e6, 1) == 1; rough != c.rough {
			t.Errorf("%s: rough is %v", name, rough)
		}
	}
}

func TestSharpAndHugeScreensAreNotDrawnLarger(t *testing.T) {
	for _, c := range []struct{ area, ratio, want float64 }{{1e6, 1, 2}, {1e6, 1.5, 3}, {1e6, 2, 2}, {3840 * 2160, 1, 1}} {
		if got := new(smoothing).density(c.area, c.ratio); got != c.want {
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
