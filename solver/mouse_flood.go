package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Flood is the classic micromouse: it numbers every cell with its distance from
// the goal as if unknown sides were open, and steps to a lower number, ahead if
// it can. It stops at the goal, by a route that need not be the shortest. Its moves are pinned.
func Flood(m Mouse) bool {
	f := flooder{mouseMap: newMouseMap(m), toGoal: m.newFlood(m.Goals...), spent: make([]bool, m.Rows*m.Cols), barriers: newBarriers(m.Rows, m.Cols)}
	f.flood()
	for distanceIn(f.toGoal, f.at) != 0 {
		if f.Notes != nil && f.Notes.Full() {
			f.Notes = nil
		}
		walls, encloses := f.survey()
		f.outdated = f.outdated || walls > 0 && f.stale()
		side, forced := f.onlyWayOn()
		f.spent[f.index(f.at)] = forced
		// With one way on, the numbers can wait, unless somebody reads them or the goal may have been cut off.
		if forced && !encloses && f.Notes == nil {
			f.step(side)
			continue
		}
		reason := reasonDownhill
		if f.outdated {
			reason = "A new wall changed the distances: flooded again"
			f.flood()
		}
		side, ok := f.downhill(f.toGoal, f.at, f.heading)
		if !ok {
			m.reason(reasonCutOff)
			return false
		}
		if f.Notes != nil {
			f.Notes.Reason(reason)
			f.showPlan(walls > 0)
		}
		f.step(side)
	}
	m.reason(reasonArrived)
	return true
}

type flooder struct {
	mouseMap
	toGoal   *bitmap.Flood
	outdated bool   // walls have been seen that change its distances
	spent    []bool // by cell: it lies in a dead end that the mouse has left
	barriers barriers
	numbers  numbering
	plan     []world.Pos
}

func (f *flooder) flood() {
	f.toGoal.Fill(f.seen)
	f.outdated = false
	if f.Notes != nil {
		f.numbers.show(f.Mouse, f.toGoal)
	}
}

// survey looks round the mouse. It counts the new walls, and reports whether one of them closes off a part of the maze.
func (f *flooder) survey() (walls int, encloses bool) {
	var unknown [4]bool
	for side := range unknown {
		unknown[side] = f.unknown(f.at, bitmap.Dir(side))
	}
	walls, _ = f.look()
	for side := bitmap.North; side <= bitmap.West; side++ {
		if unknown[side] && f.blocked(f.at, side) && !f.barriers.add(f.at, side) {
			encloses = true
		}
	}
	return walls, encloses
}

// onlyWayOn returns the one open side that leads into no dead end, if there is just one. Every route to the goal then starts there.
func (f *flooder) onlyWayOn() (way bitmap.Dir, only bool) {
	ways := 0
	for side := bitmap.North; side <= bitmap.West; side++ {
		if !f.blocked(f.at, side) && !f.spent[f.index(f.at.Next(side))] {
			way, ways = side, ways+1
		}
	}
	return way, ways == 1
}

// stale reports whether new walls round the mouse change any distance. They do
// exactly when they leave a cell beside them with no lower neighbour.
func (f *flooder) stale() bool {
	stuck := func(cell world.Cell) bool {
		_, ok := f.downhill(f.toGoal, cell, bitmap.North)
		return !ok && distanceIn(f.toGoal, cell) > 0
	}
	for side := bitmap.North; side <= bitmap.West; side++ {
		if stuck(f.at.Next(side)) {
			return true
		}
	}
	return stuck(f.at)
}

// showPlan gives the way down to the goal, which only a new wall can change.
func (f *flooder) showPlan(newWalls bool) {
	if f.plan != nil && !newWalls {
		return
	}
	f.plan = f.plan[:0]
	at := f.at
	for side, ok := f.downhill(f.toGoal, at, f.heading); ok; side, ok = f.downhill(f.toGoal, at, side) {
		at = at.Next(side)
		f.plan = append(f.plan, at.Centre())
	}
	f.Notes.Plan(f.plan)
}
