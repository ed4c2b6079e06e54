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
	place         int // from 1, or 0 if its group is not ranked
	badEndings    int
	elapsed       time.Duration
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
	if t.elapsed += r.Elapsed; r.Kind == world.KindWalls {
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

func byMerit(a, b total) int { return rank.Compare(a.Tally, b.Tally) }

// ranked returns the totals group by group, with each group of three or more in order of merit.
func (ts totals) ranked() (all totals) {
	for len(ts) > 0 {
		inGroup := func(t total) bool { return t.group == ts[0].group }
		group := slices.DeleteFunc(slices.Clone(ts), func(t total) bool { return !inGroup(t) })
		ts = slices.DeleteFunc(slices.Clone(ts), inGroup)
		if len(group) >= 3 {
			slices.SortStableFunc(group, byMerit)
			for i := range group {
				group[i].place = 1 + slices.IndexFunc(group, func(t total) bool { return byMerit(t, group[i]) == 0 })
			}
		}
		all = append(all, group...)
	}
	return all
}
