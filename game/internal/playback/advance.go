package playback

import "lampless/game/control"

// Advance lets so many seconds pass. A move that has begun is finished even when paused.
func (p *Playback) Advance(seconds float64) {
	steps := p.track.Steps()
	limit := min(steps, p.loop.last())
	switch speed := float64(p.Speed.Now); {
	case p.wanted > p.step && p.step < steps:
		p.step, p.phase = min(p.wanted, steps), 1
	case p.chasing:
		p.travel(seconds*float64(7+4*(steps-p.step)), 1, steps)
	case !p.playing:
		p.travel(seconds*5, 1, p.step)
	case speed == control.Instant:
		p.step, p.phase = max(limit, p.step), 1
	default:
		// Bumps are most of a blind solver's moves and show the least, so they pass quickly, unless the speed is set for studying each move.
		p.travel(seconds*speed, max(1/speed, 0.2), limit)
	}
	if !p.track.Growing() {
		p.wanted = 0
	}
	if atEnd := p.Ended() || p.step >= p.loop.last(); p.playing && p.loop.On && atEnd {
		if p.rested += seconds; p.rested >= loopPause {
			p.Restart()
		}
	}
}

// Settle finishes the move under way, and any that are being chased.
func (p *Playback) Settle() {
	if p.chasing {
		p.step = p.track.Steps()
	}
	p.Advance(0)
	p.phase = 1
}

// travel spends so many moves' worth of time, going no further than the step limit.
func (p *Playback) travel(moves, bumpTime float64, limit int) {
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
		duration := p.track.Duration(p.step, bumpTime)
		left := (1 - p.phase) * duration
		if moves < left {
			p.phase += moves / duration
			return
		}
		p.phase, moves = 1, moves-left
	}
}
