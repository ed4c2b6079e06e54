package grade_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
)

// erratic expands places that it has met, with a bias to the newest, and returns a route that may wander, be cut short or be none.
func erratic(seed uint64) referee.Solver {
	return referee.Solver{Search: func(p *referee.Problem) ([]world.Pos, error) {
		random := rand.New(rand.NewPCG(seed, 0))
		met, own := []*node{{at: p.Start()}}, random.IntN(3) == 0
		if random.IntN(3) == 0 {
			met = append(met, &node{at: p.Goals()[0]})
		}
		n := met[0]
		for range random.IntN(30) {
			if n = met[max(random.IntN(len(met)), len(met)-1-random.IntN(9))]; p.IsGoal(n.at) && random.IntN(4) > 0 {
				break
			}
			for _, s := range p.Successors(n.at) {
				if met = append(met, &node{at: s.At, parent: n}); own {
					p.SetEstimate(s.At, random.NormFloat64()*3)
				}
			}
		}
		return [][]world.Pos{nil, n.route(), n.route(), n.route()[1:]}[random.IntN(4)], []error{errors.New("crash"), nil, nil, nil}[random.IntN(4)]
	}}
}

func FuzzAnyRunGetsMarksThatAgreeWithItsFault(f *testing.F) {
	for seed := range uint64(150) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		for _, as := range append(grade.Names(), "astar:2") {
			rubric, traps := trapsBeside(t, as, []string{"grid:6x4:1", "mouse:4x4:1", "levels:4x4x2:1"}[seed%3])
			for _, trap := range traps {
				v := verdictIn(trap, rubric, erratic(seed), "")
				all := v.Route && v.Best && v.Order == rubric.MarksOrder()
				if v.Passed() != all || v.Passed() != (v.Mistake == "") || v.Best && !v.Route || len(v.Places) > 2 || !v.Passed() && v.Mistake.Title() == string(v.Mistake) {
					t.Errorf("as %s in %s: %+v", as, trap.Name, v)
				}
			}
		}
	})
}
