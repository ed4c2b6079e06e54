package protocol

import (
	"strconv"
	"strings"
)

const (
	unsolvedScore = 2000
	resetPenalty  = 15
)

// tally sums up a stretch of travel. Its floats have 32 bits, as those of mms do.
type tally struct {
	distance, turns int
	effective       float32
}

// travel is the tally of one command to move: the half-steps asked for, of
// which those past the second cost half.
func travel(halfSteps int) tally {
	d := float32(halfSteps)
	return tally{distance: halfSteps, effective: min(d, d/2+1)}
}

func (t tally) plus(u tally) tally {
	return tally{t.distance + u.distance, t.turns + u.turns, t.effective + u.effective}
}

func (t tally) cost() float32 { return float32(t.turns) + t.effective }

// stats is the bookkeeping of mms. A run is one attempt to go from the start to the goal.
type stats struct {
	total, current, best tally
	running, solved      bool
	penalty              float32 // charged when the next run starts
	scoreAtBest          float32
}

func (s *stats) add(t tally) {
	s.total = s.total.plus(t)
	if s.running {
		s.current = s.current.plus(t)
	}
}

func (s *stats) startRun() {
	s.current, s.running = tally{}, true
	s.add(tally{effective: s.penalty})
	s.penalty = 0
}

func (s *stats) finishRun() {
	s.running = false
	if !s.solved || s.current.cost() < s.best.cost() {
		s.best, s.solved = s.current, true
		s.scoreAtBest = s.score()
	}
}

func (s *stats) reset() { s.running, s.penalty = false, resetPenalty }

func (s *stats) score() float32 {
	if !s.solved {
		return unsolvedScore
	}
	return s.best.cost() + s.total.cost()/10
}

// get returns a stat as getStat replies, or "" if there is none of that name.
func (s *stats) get(name string) string {
	if name == "score" {
		return decimal(s.score())
	}
	if measure, ok := strings.CutPrefix(name, "total-"); ok {
		return s.total.get(measure)
	}
	if measure, ok := strings.CutPrefix(name, "current-run-"); ok {
		return s.current.get(measure)
	}
	if measure, ok := strings.CutPrefix(name, "best-run-"); ok {
		if !s.solved {
			return tally{-1, -1, -1}.get(measure)
		}
		return s.best.get(measure)
	}
	return ""
}

func (t tally) get(measure string) string {
	switch measure {
	case "distance":
		return numbers(t.distance)
	case "turns":
		return numbers(t.turns)
	case "effective-distance":
		return decimal(t.effective)
	}
	return ""
}

// decimal prints up to six significant digits.
func decimal(f float32) string { return strconv.FormatFloat(float64(f), 'g', 6, 32) }

// rounded is the number that [decimal] prints.
func rounded(f float32) float64 {
	printed, _ := strconv.ParseFloat(decimal(f), 64)
	return printed
}
