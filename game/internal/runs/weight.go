package runs

import (
	"errors"

	"lampless/solver"
)

// weighted returns the place in the lineup of the A* whose W the viewer sets, or -1: the last
// whose W is not 1, so that a plain astar stays to be compared with, or else the last of all.
func weighted(lineup []Entrant) (place int, weight solver.Weight) {
	place, weight = -1, solver.PlainWeight
	for i, e := range lineup {
		if w, isAStar := solver.WeightOf(e.Name); e.Builtin && isAStar && (w != solver.PlainWeight || weight == solver.PlainWeight) {
			place, weight = i, w
		}
	}
	return place, weight
}

// Weight returns the W that SetWeight changes, or false if no A* is in the lineup.
func (r *Roster) Weight() (solver.Weight, bool) {
	place, weight := weighted(r.Lineup())
	return weight, place >= 0
}

// SetWeight gives an A* of the lineup another W.
func (r *Roster) SetWeight(w solver.Weight) error {
	place, _ := weighted(r.Lineup())
	if place < 0 {
		return errors.New("only astar has a weight; choose it first")
	}
	names := Names(r.Lineup())
	names[place] = w.AStar().Name
	r.set(names)
	return nil
}
