package bench

import (
	"cmp"
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/rank"
	"lampless/solver/referee"
)

// total sums the runs of one solver in one group of mazes.
type total struct {
	rank.Tally
	group, solver string
	place         int // from 1, or 0 if it is not ranked
	badEndings    int
	doubt         string // why it is timed with its pipe, in the first run that is
	// Over the rows of scenarios.
	rows, matched int
	// Over the runs in wall mazes.
	inWalls, hits, turns int
	// Over the solved runs.
	toGoal, route, shortest int
	fastest                 float64
}

func (t *total) add(a *Attempt) {
	r := a.Result
	if t.Add(r); r.Published != nil {
		t.rows++
	}
	if a.matched {
		t.matched++
	}
	if t.doubt == "" && r.Piped() {
		if t.doubt = r.Thinking.Doubt; t.doubt != referee.NoThought {
			t.doubt = "in " + r.Maze + " " + t.doubt
		}
	}
	if r.Kind == world.KindWalls {
		t.inWalls, t.hits, t.turns = t.inWalls+1, t.hits+r.Bumps, t.turns+*cmp.Or(r.Turns, new(0))
	}
	if r.EndedBadly {
		t.badEndings++
	}
	if r.Outcome != referee.Solved {
		return
	}
	t.toGoal, t.route, t.shortest = t.toGoal+r.MovesToGoal(), t.route+*cmp.Or(r.Route, &r.Shortest), t.shortest+r.Shortest
	if r.Times != nil && r.BestTime >= 0 {
		t.fastest += r.Fastest
	}
}

// totals are in the order of their first runs.
type totals []total

func (ts *totals) add(group string, a *Attempt) {
	i := slices.IndexFunc(*ts, func(t total) bool { return t.group == group && t.solver == a.Solver })
	if i < 0 {
		i, *ts = len(*ts), append(*ts, total{group: group, solver: a.Solver})
	}
	(*ts)[i].add(a)
}

// Ranking says how a table is ordered.
type Ranking struct {
	// Penalty is the charge for a move.
	Penalty time.Duration
	// ByTime ranks by time and penalty, and not by the quality of the runs.
	ByTime bool
}

func (r Ranking) compare(a, b total) int {
	if r.ByTime {
		return rank.ByTime(a.Tally, b.Tally, r.Penalty)
	}
	return rank.Compare(a.Tally, b.Tally)
}

// order sorts a group, and gives its places. Unless asked to, it does not rank two, which are a comparison.
func (r Ranking) order(group totals) {
	if len(group) < 3 && !r.ByTime {
		return
	}
	slices.SortStableFunc(group, r.compare)
	for i, t := range group {
		if !r.ByTime || t.Piped == 0 {
			group[i].place = 1 + slices.IndexFunc(group, func(other total) bool { return r.compare(other, t) == 0 })
		}
	}
}

// ranked returns the totals group by group, each in order.
func (ts totals) ranked(ranking Ranking) (all totals) {
	for len(ts) > 0 {
		inGroup := func(t total) bool { return t.group == ts[0].group }
		group := slices.DeleteFunc(slices.Clone(ts), func(t total) bool { return !inGroup(t) })
		ts = slices.DeleteFunc(slices.Clone(ts), inGroup)
		ranking.order(group)
		all = append(all, group...)
	}
	return all
}
