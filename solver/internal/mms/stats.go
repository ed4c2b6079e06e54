// Package mms keeps the stats and the score of the mms simulator, v1.2.0.
package mms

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

func (t tally) plus(u tally) tally {
	return tally{t.distance + u.distance, t.turns + u.turns, t.effective + u.effective}
}

func (t tally) cost() float32 { return float32(t.turns) + t.effective }

// Stats are one mouse's. A run is one attempt to go from the start to the goal.
type Stats struct {
	// Complete counts the runs that have ended in the goal.
	Complete int
	Running  bool

	total, current, best tally
	penalty              float32 // charged when the next run starts
}

func (s *Stats) add(t tally) {
	s.total = s.total.plus(t)
	if s.Running {
		s.current = s.current.plus(t)
	}
}

// Travel counts one command to move by the half-steps asked for, of which those past the second cost half.
func (s *Stats) Travel(halfSteps int, fromStart bool) {
	if fromStart {
		s.current, s.Running = tally{}, true
		s.add(tally{effective: s.penalty})
		s.penalty = 0
	}
	d := float32(halfSteps)
	s.add(tally{distance: halfSteps, effective: min(d, d/2+1)})
}

// Turn counts the commands that turn by so many eighths either way. Each does one eighth, or two.
func (s *Stats) Turn(eighths int) { s.add(tally{turns: (min(eighths&7, -eighths&7) + 1) / 2}) }

// Halt applies the rule for where a move or a turn has ended.
func (s *Stats) Halt(inGoal, inStart bool) {
	if inGoal && s.Running {
		if s.Complete++; s.Complete == 1 || s.current.cost() < s.best.cost() {
			s.best = s.current
		}
	}
	s.Running = s.Running && !inGoal && !inStart
}

// Reset abandons the run, and has the next one charged for that.
func (s *Stats) Reset() { s.Running, s.penalty = false, resetPenalty }

// Turns returns how many there have been in all.
func (s *Stats) Turns() int { return s.total.turns }

// Score returns the score as mms prints it.
func (s *Stats) Score() float64 {
	printed, _ := strconv.ParseFloat(s.Get("score"), 64)
	return printed
}

// Get returns a stat as getStat replies, or "" if there is none of that name.
func (s *Stats) Get(name string) string {
	if name == "score" && s.Complete == 0 {
		return decimal(unsolvedScore)
	} else if name == "score" {
		return decimal(s.best.cost() + s.total.cost()/10)
	}
	if measure, ok := strings.CutPrefix(name, "total-"); ok {
		return s.total.get(measure)
	}
	if measure, ok := strings.CutPrefix(name, "current-run-"); ok {
		return s.current.get(measure)
	}
	if measure, ok := strings.CutPrefix(name, "best-run-"); ok {
		if s.Complete == 0 {
			return tally{-1, -1, -1}.get(measure)
		}
		return s.best.get(measure)
	}
	return ""
}

func (t tally) get(measure string) string {
	switch measure {
	case "distance":
		return strconv.Itoa(t.distance)
	case "turns":
		return strconv.Itoa(t.turns)
	case "effective-distance":
		return decimal(t.effective)
	}
	return ""
}

// decimal prints up to six significant digits.
func decimal(f float32) string { return strconv.FormatFloat(float64(f), 'g', 6, 32) }
