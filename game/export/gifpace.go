package export

import (
	"iter"

	"lampless/game/control"
	"lampless/game/internal/playback"
)

// The close view is dear in a GIF: while its camera glides, no pixel is as it was, and a frame takes about a byte for six of them.
// So a run that is too long for it opens there, at the speed that was asked for, and goes on faster on the map.
const (
	pixelsToAByte = 6
	closeBytes    = maxGIFSize * 7 / 10

	// In hundredths of a second.
	longestOpening = longestPlay / 2
	longestEnding  = 240
)

// pace finds a speed at which the run fits, by playing it unseen, since moves differ in how long they last.
func (r *reel) pace() (speed, frames int) {
	// Not even a run of bumps, the briefest of moves, fits at less.
	speed = max(r.speed, (r.to-r.From)*100/(5*longestPlay))
	for most := longestPlay / r.frameTime; ; {
		for done := range r.play(speed) {
			if frames = done + 1; frames > most {
				break
			}
		}
		if frames <= most {
			return speed, frames
		}
		speed = int(1.1*float64(speed)*float64(r.to-r.From)/float64(max(r.session.Status().Step-r.From, 1))) + 1
	}
}

// play brings the session to each frame in turn, and yields its number.
func (r *reel) play(speed int) iter.Seq[int] {
	return func(yield func(int) bool) {
		done := -1
		next := func() bool {
			done++
			return yield(done)
		}
		opensClose := r.rewind()
		if !next() || opensClose && !r.open(speed, next) {
			return
		}
		for r.send(control.Speed{Rate: speed}); r.session.Status().Step < r.to; {
			if r.tick(); !next() {
				return
			}
		}
		// The last move is finished and, if the walker is out, the camera draws back.
		r.send(control.Play{On: new(false)})
		for spent := 0; spent < longestEnding && r.tick(); spent += r.frameTime {
			if !next() {
				return
			}
		}
		r.seek(r.to)
		next()
	}
}

// open plays in the close view until the run ends, or else until it must go to the map. It stops if next returns false.
func (r *reel) open(speed int, next func() bool) bool {
	glides := closeBytes * pixelsToAByte / (r.Width * r.Height)
	for spent := 0; r.session.Status().Step < r.to; spent += r.frameTime {
		if glides <= 0 || speed > r.speed && spent >= longestOpening {
			r.send(control.Close{On: new(false)})
			break
		}
		before := r.session.Viewports()[0].Close
		if r.tick(); r.session.Viewports()[0].Close != before {
			glides--
		}
		if !next() {
			return false
		}
	}
	return true
}

// rewind plays from the first step, as the state asked, and reports whether that is in the close view.
func (r *reel) rewind() (isClose bool) {
	r.send(control.View{Camera: r.camera})
	if r.camera.Close && r.speed > playback.Followable {
		r.send(control.Close{On: new(false)}) // or each pause would bring the close view back
	}
	r.seek(r.From)
	r.send(
		control.Speed{Rate: r.speed},
		control.Loop{On: new(true), From: r.From, To: r.to}, // so as not to run past the last step
		control.Play{On: new(r.From < r.to)},
	)
	return r.session.Status().Camera.Close
}

// send carries out commands that cannot fail.
func (r *reel) send(commands ...control.Command) {
	for _, c := range commands {
		_ = r.session.Do(c)
	}
}

func (r *reel) seek(step int) {
	r.send(control.Play{On: new(false)}, control.Seek{Step: step})
	r.session.Settle()
}

// tick reports whether the picture has changed.
func (r *reel) tick() bool {
	changed, _ := r.session.Update(float64(r.frameTime) / 100)
	return changed
}
