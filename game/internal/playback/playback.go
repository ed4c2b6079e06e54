// Package playback is the place on a timeline, and how it moves: the clock, the step, the speed and the loop.
package playback

import (
	"math"

	"lampless/game/control"
)

// End stands for the last step, however far off that turns out to be.
const End = math.MaxInt32

const loopPause = 1.5 // seconds

// Track is what is played.
type Track interface {
	// Steps returns the last step so far.
	Steps() int
	// Growing reports whether more may come.
	Growing() bool
	// Duration returns how long a step lasts, in moves, if a bump lasts bumpTime.
	Duration(step int, bumpTime float64) float64
}

// Playback plays a track.
type Playback struct {
	Speed Speed

	track   Track
	step    int
	phase   float64 // how far the move that makes step has come, from 0 to 1
	wanted  int     // a step to go on to as soon as it is recorded, if past step
	playing bool
	chasing bool // it shows each step as it comes, whatever the speed
	loop    Loop
	rested  float64 // seconds at the loop's end
}

// Loop is the steps to repeat while playing. A To of 0 is the last.
type Loop struct {
	On       bool
	From, To int
}

func (l Loop) last() int {
	if l.To == 0 {
		return End
	}
	return max(l.To, l.From)
}

// New returns a playback that is paused at step 0.
func New(track Track) Playback {
	return Playback{Speed: Speed{control.DefaultSpeed, control.DefaultSpeed}, track: track, phase: 1}
}

// Step returns the step that shows.
func (p *Playback) Step() int { return p.step }

// Phase returns how far the move that makes Step has come, from 0 to 1.
func (p *Playback) Phase() float64 { return p.phase }

// Wanted returns the step that will show once the track has it.
func (p *Playback) Wanted() int { return max(p.step, p.wanted) }

// Ended reports whether the last step of a whole track shows.
func (p *Playback) Ended() bool {
	return !p.track.Growing() && p.step == p.track.Steps() && p.phase == 1
}

// Playing reports whether play is on and has somewhere to go.
func (p *Playback) Playing() bool { return p.playing && (!p.Ended() || p.loop.On) }

// Moving reports whether the next frames show moves that are recorded already.
func (p *Playback) Moving() bool {
	return p.playing && p.Speed.Now != control.Instant && p.step < p.track.Steps()
}

// Rushing reports whether it plays faster than is [Followable].
func (p *Playback) Rushing() bool {
	return p.Playing() && (p.Speed.Now > Followable || p.Speed.Now == control.Instant)
}

// Horizon returns the step that a track must reach for playing not to wait on it.
func (p *Playback) Horizon() int {
	if p.playing && p.Speed.Now == control.Instant {
		return math.MaxInt
	}
	return p.Wanted() + 2 + p.Speed.Now/8
}

// Seek goes to a step, as soon as the track has it.
func (p *Playback) Seek(step int) {
	p.wanted = min(max(step, 0), End)
	p.step, p.phase, p.rested, p.chasing = min(p.wanted, p.track.Steps()), 1, 0, false
}

// Restart goes to the first step, of the loop if there is one.
func (p *Playback) Restart() { p.Seek(p.loop.From) }

// Play plays on, or from the start if at the end.
func (p *Playback) Play() {
	if p.Ended() {
		p.Restart()
	}
	p.playing, p.chasing = true, false
}

// Pause stays at the step that shows, even if playing was keeping up with a growing track.
func (p *Playback) Pause() {
	if p.playing && p.wanted == End {
		p.wanted = p.step
	}
	p.playing, p.chasing = false, false
}

// Move pauses, and goes so many steps on or back. A single step on is shown being made.
func (p *Playback) Move(by int) {
	before := p.step
	p.playing = false
	if p.Seek(before + min(max(by, -End), End)); p.step == before+1 {
		p.phase = 0
	}
}

// Chase shows each new step as it comes, until the viewer goes elsewhere on the timeline.
func (p *Playback) Chase() {
	if !p.chasing {
		p.Seek(p.track.Steps())
	}
	p.chasing = true
}

// Loop returns the loop.
func (p *Playback) Loop() Loop { return p.loop }

// SetLoop changes the loop, and goes to its start if the step is outside it.
func (p *Playback) SetLoop(l Loop) {
	if p.loop = (Loop{}); l.On {
		p.loop = Loop{true, min(max(l.From, 0), End), max(l.To, 0)}
	}
	if p.Wanted() < p.loop.From || p.step > p.loop.last() {
		p.Restart()
	}
}
