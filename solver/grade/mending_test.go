package grade_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// afresh is an explorer that runs A* before every move. It prefers the higher g in a tie, or the lower, by the sign of deep, and else draws lots.
type afresh struct {
	backwards bool
	deep      world.Length
	seed      uint64
}

func (a afresh) solver() referee.Solver {
	explore := func(p *referee.Planner, _ []world.Pos) error {
		for random := rand.New(rand.NewPCG(a.seed, 0)); !p.Arrived(); {
			next, found := a.firstMove(p, random)
			if !found {
				break
			}
			p.Step(next)
		}
		return nil
	}
	return referee.Solver{
		Walls:  func(m *referee.Mouse) error { return explore(m.Planner()) },
		Levels: func(w *referee.Walker) error { return explore(w.Planner()) },
	}
}

func (a afresh) firstMove(p *referee.Planner, random *rand.Rand) (next world.Pos, found bool) {
	known := p.Known()
	from, to, expand := known.Start(), slices.Collect(known.GoalPlaces(nil))[0], p.Successors
	if a.backwards {
		from, to, expand = to, from, p.Predecessors
	}
	open, closed := map[world.Pos]*node{from: {at: from}}, map[world.Pos]bool{}
	for len(open) > 0 {
		waiting := slices.SortedFunc(maps.Values(open), func(m, n *node) int { return known.Index(m.at) - known.Index(n.at) })
		random.Shuffle(len(waiting), func(i, j int) { waiting[i], waiting[j] = waiting[j], waiting[i] })
		n := slices.MinFunc(waiting, func(m, n *node) int { return int(cmp.Or(m.g+m.h-n.g-n.h, a.deep*(n.g-m.g))) })
		if n.at == to && a.backwards {
			return n.parent.at, true
		} else if n.at == to {
			return n.route()[1], true
		}
		delete(open, n.at)
		closed[n.at] = true
		for _, s := range expand(n.at) {
			if old := open[s.At]; !closed[s.At] && (old == nil || n.g+s.Cost < old.g) {
				open[s.At] = &node{at: s.At, parent: n, g: n.g + s.Cost, h: known.Shape().Estimate(to.Sub(s.At))}
			}
		}
	}
	return next, false
}

func TestTheDetourTellsMendingFromPlanningAfreshHoweverFarOneSees(t *testing.T) {
	for _, id := range []string{"grid:20x12:1", "levels:6x5x2:1"} {
		rubric, traps := trapsBeside(t, "dstar", id)
		trap := traps[slices.IndexFunc(traps, func(m source.Maze) bool { return m.Name == "trap:detour" })]
		for _, rubric.Sense = range []int{1, 2, 3, 4, 5, 6, 7, world.MaxSense} {
			if v := verdictIn(trap, rubric, rubric.As, ""); !v.Passed() || !v.Order || !v.Telling {
				t.Errorf("dstar, seeing %d: %+v", rubric.Sense, v)
			}
			for seed := range uint64(12) {
				a := afresh{seed%2 == 0, world.Length(seed%3) - 1, seed}
				if v := verdictIn(trap, rubric, a.solver(), ""); v.Mistake != grade.PlansAfresh || !v.Route || !v.Best || v.Order {
					t.Errorf("%+v, seeing %d: %+v", a, rubric.Sense, v)
				}
			}
		}
	}
}

func TestOnlyTheExplorerThatPlansAfreshLosesOrder(t *testing.T) {
	const runs = 48
	caught := 0
	for seed := range runs {
		m, _ := source.Generate(fmt.Sprint([]string{"grid:20x12:", "grid:20x12:", "levels:8x6x3:"}[seed%3], seed+1), nil)
		m, _ = m.WithMoves([]int{4, 8, 0}[seed%3])
		replan, dstar := builtin(t, m.World, "replan"), builtin(t, m.World, "dstar")
		sense := []int{1, 2, 3, 6}[seed%4]
		for _, c := range [][2]referee.Solver{{dstar, dstar}, {dstar, replan}, {replan, replan}} {
			rubric := grade.Rubric{As: c[1], Sense: sense}
			if v := verdictIn(m, rubric, c[0], ""); !v.Passed() || v.Order != rubric.MarksOrder() || v.Uncounted {
				t.Errorf("%s as %s in %s: %+v", c[0].Name, c[1].Name, m.Name, v)
			}
		}
		if verdictIn(m, grade.Rubric{As: dstar, Sense: sense}, replan, "").Mistake == grade.PlansAfresh {
			caught++
		}
	}
	if caught < runs*9/10 {
		t.Errorf("replan is caught in only %d of %d mazes", caught, runs)
	}
}
