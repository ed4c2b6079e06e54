package timeline

import (
	"math"
	"slices"

	"lampless/solver/trace"
)

// Speeds, in moves a second.
const (
	DefaultSpeed = 8
	Instant      = 0
	fastest      = 1_000_000
)

var speeds = []int{1, 2, 4, 8, 16, 32, 64, 256, 1024, 4096, Instant}

const (
	lastStep  = math.MaxInt32
	loopPause = 1.5 // seconds
)

// playback is the place on the timeline, which all runs share.
type playback struct {
	step    int
	phase   float64 // how far the move that makes step has come
	playing bool
	speed   int
	wanted  int // a step to go on to as soon as it is recorded, if past step
	loop    loop
}

type loop struct {
	on       bool
	from, to int
	rested   float64 // seconds at the end
}

func (p *playback) shift(places int) {
	i := slices.IndexFunc(speeds, func(speed int) bool { return speed == Instant || p.speed != Instant && speed >= p.speed })
	p.speed = speeds[min(max(i+min(places, len(speeds)), 0), len(speeds)-1)]
}

// steps returns the last step that every run can show so far.
func (s *Session) steps() int {
	longest, growing := 0, lastStep
	for _, r := range s.runs {
		longest = max(longest, r.trace.Steps())
		if !r.finished() {
			growing = min(growing, r.trace.Steps())
		}
	}
	return min(longest, growing)
}

func (s *Session) solving() bool {
	return slices.ContainsFunc(s.runs, func(r *run) bool { return !r.finished() })
}

func (s *Session) ended() bool {
	return !s.solving() && s.playback.step == s.steps() && s.playback.phase == 1
}

// underWay reports whether play is on and has somewhere to go.
func (s *Session) underWay() bool { return s.playback.playing && (!s.ended() || s.playback.loop.on) }

func (s *Session) seek(step int) {
	p := &s.playback
	p.wanted = min(max(step, 0), lastStep)
	p.step, p.phase, p.loop.rested = min(p.wanted, s.steps()), 1, 0
}

func (s *Session) control(c Command) {
	p := &s.playback
	s.person.live = false
	switch c.Do {
	case Play:
		on := s.underWay()
		if c.set(&on); on && s.ended() {
			s.seek(p.loop.from)
		}
		if p.playing = on; !on && s.mode != Editing && p.wanted == lastStep {
			p.wanted = p.step // it was keeping up with a run that is still growing
		}
	case Step:
		before := p.step
		p.playing = false
		if s.seek(before + min(max(c.N, -lastStep), lastStep)); p.step == before+1 {
			p.phase = 0
		}
	case Seek:
		s.seek(c.N)
	case End:
		s.seek(lastStep)
	case Discovery:
		next := s.steps()
		for _, r := range s.runs {
			if step, found := r.trace.NextDiscovery(p.step); found {
				next = min(next, step)
			}
		}
		s.seek(next)
	case Restart:
		if s.mode == Playing {
			s.startRuns()
		}
		s.seek(p.loop.from)
	case Loop:
		if c.set(&p.loop.on); !p.loop.on {
			p.loop = loop{}
			return
		}
		p.loop.from, p.loop.to = max(c.N, 0), max(c.To, 0)
		if p.step < p.loop.from || p.step > p.loop.last() {
			s.seek(p.loop.from)
		}
	}
}

func (l loop) last() int {
	if l.to == 0 {
		return lastStep
	}
	return max(l.to, l.from)
}

// advance moves along the timeline. A move that has begun is finished even when paused.
func (s *Session) advance(seconds float64) {
	p := &s.playback
	step, ended := p.step, s.ended()
	limit := min(s.steps(), p.loop.last())
	switch speed := p.speed; {
	case p.wanted > p.step && p.step < s.steps():
		p.step, p.phase = min(p.wanted, s.steps()), 1
	case s.mode == Playing && s.person.live:
		s.travel(seconds*float64(7+4*(s.steps()-p.step)), 1, s.steps())
	case !p.playing:
		s.travel(seconds*5, 1, p.step)
	case speed == Instant:
		p.step, p.phase = max(limit, p.step), 1
	default:
		// Bumps are most of a blind solver's moves and show the least, so they pass quickly, unless the speed is set for studying each move.
		s.travel(seconds*float64(speed), max(1/float64(speed), 0.2), limit)
	}
	if !s.solving() {
		p.wanted = 0
	}
	if atEnd := s.ended() || p.step >= p.loop.last(); p.playing && p.loop.on && atEnd {
		if p.loop.rested += seconds; p.loop.rested >= loopPause {
			s.seek(p.loop.from)
		}
	}
	s.touched = s.touched || p.step != step || s.ended() != ended
}

// travel spends so many moves' worth of time, going no further than a step.
func (s *Session) travel(moves, bumpTime float64, limit int) {
	p := &s.playback
	if int(moves) > 64 { // too fast for single moves to be told apart
		p.step, p.phase = max(min(p.step+int(moves/(0.2+0.8*bumpTime)), limit), p.step), 1
		return
	}
	for moves > 0 {
		if p.phase == 1 {
			if p.step >= limit {
				return
			}
			p.step, p.phase = p.step+1, 0
		}
		duration := s.duration(p.step, bumpTime)
		left := (1 - p.phase) * duration
		if moves < left {
			p.phase += moves / duration
			return
		}
		p.phase, moves = 1, moves-left
	}
}

// duration returns how long a step lasts, in moves: the mean over the runs that make it.
func (s *Session) duration(step int, bumpTime float64) float64 {
	total, runs := 0.0, 0.0
	for _, r := range s.runs {
		if step > r.trace.Steps() {
			continue
		}
		switch e := r.trace.Step(step); {
		case e.Kind == trace.Bump:
			total += bumpTime
		case e.Kind == trace.Move && e.At.Z != e.From().Z && (e.OneWay() || s.maze.isTower()):
			total += 1 + 2*(1-bumpTime)
		default:
			total++
		}
		runs++
	}
	return max(total, bumpTime) / max(runs, 1)
}
