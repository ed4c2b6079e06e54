package playback

import (
	"testing"

	"lampless/game/control"
)

type track struct {
	steps   int
	growing bool
}

func (t *track) Steps() int                  { return t.steps }
func (t *track) Growing() bool               { return t.growing }
func (*track) Duration(int, float64) float64 { return 1 }

func TestASeekWaitsForItsStepThroughAPause(t *testing.T) {
	growing := &track{5, true}
	p := New(growing)
	p.Seek(End)
	p.Pause()
	*growing = track{40, false}
	if p.Advance(0); p.Step() != 40 || !p.Ended() {
		t.Errorf("step %d", p.Step())
	}
}

func TestAPauseStopsKeepingUpWithAGrowingTrack(t *testing.T) {
	growing := &track{5, true}
	p := New(growing)
	p.Play()
	p.Seek(End)
	p.Pause()
	growing.steps = 40
	if p.Advance(1); p.Step() != 5 {
		t.Errorf("step %d", p.Step())
	}
}

func TestItPlaysAtItsSpeedAndRestsBeforeALoopGoesRound(t *testing.T) {
	p := New(&track{steps: 100})
	p.SetLoop(Loop{On: true, From: 10, To: 20})
	p.Play()
	for i, want := range []int{18, 20, 10} {
		if p.Advance(1); p.Step() != want {
			t.Errorf("after %d seconds: step %d, want %d", i+1, p.Step(), want)
		}
	}
}

func TestShiftingFromASpeedThatNoMenuHas(t *testing.T) {
	for places, want := range map[int]int{-1: 8, 1: 32, 1 << 62: control.Instant, -1 << 62: 1} {
		s := Speed{Now: 12}
		if s.Shift(places); s != (Speed{want, want}) {
			t.Errorf("%d places: %+v", places, s)
		}
	}
}
