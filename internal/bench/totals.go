package bench

import (
	"cmp"
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// total sums the runs of one solver in one group of mazes.
type total struct {
	group, solver       string
	rank                int // from 1, or 0 if its group is not ranked
	runs, solved, moves int
	expanded            int
	faulty, badEndings  int
	elapsed             time.Duration
	// Over the runs in wall mazes.
	inWalls, hits, turns int
	// Over the solved runs.
	toGoal, route, shortest int
	cost, cheapest          int // to the goal, where cells have costs
	score                   mean
	bestTime, fastest       mean
}

type mean struct {
	sum   float64
	count int
}

func (m *mean) add(value float64) { m.sum, m.count = m.sum+value, m.count+1 }

func (m mean) value() float64 { return m.sum / float64(max(m.count, 1)) }

func (t *total) add(r referee.Result) {
	t.runs, t.moves, t.elapsed, t.expanded = t.runs+1, t.moves+r.Moves, t.elapsed+r.Elapsed, t.expanded+r.Expanded
	if r.Kind == world.KindWalls {
		t.inWalls, t.hits, t.turns = t.inWalls+1, t.hits+r.Bumps, t.turns+*cmp.Or(r.Turns, new(0))
	}
	if r.Faulty() {
		t.faulty++
	}
	if r.EndedBadly {
		t.badEndings++
	}
	if r.Outcome != referee.Solved {
		return
	}
	t.solved, t.toGoal, t.shortest = t.solved+1, t.toGoal+r.MovesToGoal(), t.shortest+r.Shortest
	t.route += *cmp.Or(r.Route, &r.Shortest)
	if r.Cheapest != nil {
		t.cost, t.cheapest = t.cost+r.ArrivalCost, t.cheapest+*r.Cheapest
	}
	if r.Score > 0 {
		t.score.add(r.Score)
	}
	if r.Times != nil && r.BestTime >= 0 {
		t.bestTime.add(r.BestTime)
		t.fastest.add(r.Fastest)
	}
}

// totals are in the order of their first runs.
type totals []total

func (ts *totals) add(group string, r referee.Result) {
	i := slices.IndexFunc(*ts, func(t total) bool { return t.group == group && t.solver == r.Solver })
	if i < 0 {
		i, *ts = len(*ts), append(*ts, total{group: group, solver: r.Solver})
	}
	(*ts)[i].add(r)
}

const rankingRule = "Ranked by mazes solved, then by fewest runs with a fault, best run, mms score and moves."

// costRule adds to the rankingRule where cells have costs, which the clock and the mms score know nothing of.
const costRule = "Where cells have costs, cost and then cells expanded come before the best run."

func byMerit(a, b total) int {
	byCost := 0
	if a.cheapest > 0 && b.cheapest > 0 {
		byCost = cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.expanded, b.expanded))
	}
	return cmp.Or(
		cmp.Compare(b.solved, a.solved), cmp.Compare(a.faulty, b.faulty), byCost, cmp.Compare(a.bestTime.value(), b.bestTime.value()),
		cmp.Compare(a.score.value(), b.score.value()), cmp.Compare(a.moves, b.moves))
}

// ranked returns the totals group by group, with each group of three or more in order of merit.
func (ts totals) ranked() (all totals) {
	for len(ts) > 0 {
		inGroup := func(t total) bool { return t.group == ts[0].group }
		group := slices.DeleteFunc(slices.Clone(ts), func(t total) bool { return !inGroup(t) })
		ts = slices.DeleteFunc(slices.Clone(ts), inGroup)
		if len(group) >= 3 {
			slices.SortStableFunc(group, byMerit)
			for i := range group {
				group[i].rank = 1 + slices.IndexFunc(group, func(t total) bool { return byMerit(t, group[i]) == 0 })
			}
		}
		all = append(all, group...)
	}
	return all
}
