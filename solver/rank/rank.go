// Package rank puts solvers in order of merit, over one run each or many. It is the one ranking of bench and of a timed race.
package rank

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// Tally sums what a solver is ranked by.
type Tally struct {
	Runs, Solved, Faulty, Moves, Expanded int
	// Time is the sum of each run's [referee.Result.Time], and Piped counts the runs in which that includes a pipe.
	Time  time.Duration
	Piped int
	// The rest are over the solved runs. Cost is what they paid to arrive, where cells have costs.
	Cost, Cheapest  world.Length
	Score, BestTime Mean
}

// Mean is an average that is taken as its values come.
type Mean struct {
	Sum   float64
	Count int
}

func (m *Mean) add(value float64) { m.Sum, m.Count = m.Sum+value, m.Count+1 }

// Value returns the mean. That of no values is worse than any other.
func (m Mean) Value() float64 {
	if m.Count == 0 {
		return math.Inf(1)
	}
	return m.Sum / float64(m.Count)
}

// Of returns the tally of one run.
func Of(r referee.Result) (t Tally) {
	t.Add(r)
	return t
}

// Add takes in a run.
func (t *Tally) Add(r referee.Result) {
	t.Runs, t.Moves, t.Expanded = t.Runs+1, t.Moves+r.Moves, t.Expanded+r.Expanded
	if t.Time += r.Time(); r.Piped() {
		t.Piped++
	}
	if r.Faulty() {
		t.Faulty++
	}
	if r.Outcome != referee.Solved {
		return
	}
	if t.Solved++; r.Cheapest != nil {
		t.Cost, t.Cheapest = t.Cost+r.ArrivalCost, t.Cheapest+*r.Cheapest
	}
	if r.Score > 0 {
		t.Score.add(r.Score)
	}
	if r.Times != nil && r.BestTime >= 0 {
		t.BestTime.add(r.BestTime)
	}
}

// Rule tells the ranking, and CostRule what is added where cells have costs, which the clock and the mms score know nothing of.
const (
	Rule     = "Ranked by mazes solved, then by fewest runs with a fault, best run, mms score and moves."
	CostRule = "Where cells have costs, cost and then cells expanded come before the best run."
	// TimeRule tells the ranking of [ByTime].
	TimeRule = "Ranked by mazes solved, then by fewest runs with a fault, and time + penalty."
)

// Seconds is what a mine solver is judged by: its time, and a fixed time for each move.
func (t Tally) Seconds(penalty time.Duration) float64 {
	return t.Time.Seconds() + float64(t.Moves)*penalty.Seconds()
}

// ByTime is [Compare] for a contest. A solver that is Piped cannot be ranked, and comes after all others.
func ByTime(a, b Tally, penalty time.Duration) int {
	return cmp.Or(min(a.Piped, 1)-min(b.Piped, 1), b.Solved-a.Solved, a.Faulty-b.Faulty, cmp.Compare(a.Seconds(penalty), b.Seconds(penalty)))
}

// criteria are in order of weight. Of each figure less is better, so one of which more is better is negated.
var criteria = []struct {
	name, format string
	withCosts    bool
	figure       func(Tally) float64
}{
	{"mazes solved", "%.0f", false, func(t Tally) float64 { return -float64(t.Solved) }},
	{"runs with a fault", "%.0f", false, func(t Tally) float64 { return float64(t.Faulty) }},
	{"cost", "%.10g", true, func(t Tally) float64 { return t.Cost.Rounded() }},
	{"cells expanded", "%.0f", true, func(t Tally) float64 { return float64(t.Expanded) }},
	{"best run", "%.3f s", false, func(t Tally) float64 { return t.BestTime.Value() }},
	{"mms score", "%.2f", false, func(t Tally) float64 { return t.Score.Value() }},
	{"moves", "%.0f", false, func(t Tally) float64 { return float64(t.Moves) }},
}

// Compare is negative if a ranks above b, and 0 if they tie.
func Compare(a, b Tally) int {
	order, _ := Explain(a, b)
	return order
}

// Explain is [Compare] with the figures that decide it, as in "moves 12 against 10".
func Explain(a, b Tally) (order int, why string) {
	for _, c := range criteria {
		x, y := c.figure(a), c.figure(b)
		// Sums of the same figures in another order differ in their last bits, which must decide nothing.
		if math.Abs(x-y) > 1e-9 && (!c.withCosts || a.Cheapest > 0 && b.Cheapest > 0) {
			return cmp.Compare(x, y), fmt.Sprintf("%s "+c.format+" against "+c.format, c.name, math.Abs(x), math.Abs(y))
		}
	}
	return 0, ""
}
