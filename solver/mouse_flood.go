package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Flood is the classic micromouse: it numbers every cell with its distance from
// the goal as if unknown sides were open, and steps to a lower number, ahead if
// it can. It stops at the goal, by a route that need not be the shortest. Its moves are pinned.
func Flood(m Mouse) bool {
	f := flooder{mouseMap: newMouseMap(m), toGoal: m.newFlood(m.Goals...)}
	f.flood()
	for distanceIn(f.toGoal, f.at) != 0 {
		reason := "Stepping to a lower number"
		walls, _ := f.look()
		stale := walls > 0 && f.stale()
		if stale {
			reason = "A new wall changed the distances: flooded again"
			f.flood()
		}
		side, ok := f.downhill(f.toGoal, f.at, f.heading)
		if !ok {
			m.reason("Walls cut off every route to the goal")
			return false
		}
		if m.Notes != nil {
			m.Notes.Reason(reason)
			f.showPlan(walls > 0)
		}
		f.step(side)
	}
	m.reason("Reached the goal")
	return true
}

type flooder struct {
	mouseMap
	toGoal  *bitmap.Flood
	numbers numbering
	plan    []world.Pos
}

func (f *flooder) flood() {
	f.toGoal.Fill(f.seen)
	if f.Notes != nil {
		f.numbers.show(f.Mouse, f.toGoal)
	}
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
