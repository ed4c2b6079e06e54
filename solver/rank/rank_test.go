package rank

import (
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

func TestWhatDecides(t *testing.T) {
	mouse := func(seconds, score float64, moves, hits int) referee.Result {
		return referee.Result{Kind: world.KindWalls, Outcome: referee.Solved, Score: score, Moves: moves, Bumps: hits, Times: &referee.Times{BestTime: seconds}}
	}
	muddy := func(cost int, r referee.Result) referee.Result {
		r.ArrivalCost, r.Cheapest = world.Whole(cost), new(world.Whole(5))
		return r
	}
	for _, c := range []struct {
		better, worse referee.Result
		why           string
	}{
		{mouse(9, 9, 9, 1), referee.Result{Outcome: referee.GaveUp}, "mazes solved 0 against 1"},
		{mouse(9, 9, 9, 0), mouse(1, 1, 1, 1), "runs with a fault 1 against 0"},
		{muddy(5, mouse(9, 9, 9, 0)), muddy(6, mouse(1, 1, 1, 0)), "cost 6 against 5"},
		{mouse(1, 9, 9, 0), mouse(2, 1, 1, 0), "best run 2.000 s against 1.000 s"},
		{mouse(9, 9, 9, 0), mouse(-1, 1, 1, 0), "best run +Inf s against 9.000 s"},
		{mouse(0.3+1e-15, 1, 9, 0), mouse(0.3, 2, 1, 0), "mms score 2.00 against 1.00"},
		{mouse(-1, 1, 1, 0), mouse(-1, 1, 2, 0), "moves 2 against 1"},
	} {
		better, worse := Of(c.better), Of(c.worse)
		if order, why := Explain(worse, better); order <= 0 || why != c.why || Compare(better, worse) >= 0 || Compare(worse, worse) != 0 {
			t.Errorf("got %d and %q, want %q", order, why, c.why)
		}
	}
}
