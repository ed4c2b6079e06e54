package view

import "lampless/bitmap/world"

// Way appends the resting places of a flat maze's way, from its far end back towards the start, until there are about so many:
// the parents of the cell that a search has just expanded, the route that it found, or else the best known way to the mouse.
func (v *View) Way(places []world.Pos, most int) []world.Pos {
	notes, step := v.Trace.Notes(), v.Moment.Step
	switch {
	case v.Explores(): // whose way is the one that it has come
	case v.Look.Editing && !v.ShowsSearch(), v.Searching() && !v.Look.Notes:
		return places
	case v.Searching():
		for at := v.Motion.Event.At; at.In(v.Extent) && len(places) < most; {
			places = append(places, at)
			parent := notes.CellNoteAt(at, step).ToParent()
			if parent == (world.Pos{}) {
				break
			}
			at = at.Add(parent)
		}
		return places
	case v.ShowsSearch() && !v.Look.Quiz: // the route stays whole while it is walked
		plan := notes.PlanAt(step)
		for i := min(len(plan), most) - 1; i >= 0; i-- {
			places = append(places, plan[i])
		}
	}
	return v.Survey.Way(places, v.Motion.To, step, most)
}

// Compact reports whether a flat maze has so few cells, up to about 20×20, that it can be shown as a place and not only as a chart.
func (v *View) Compact() bool { return v.Style.Flat && v.Extent.Z == 1 && v.Extent.X*v.Extent.Y < 1700 }

// Lamplit reports whether the lamp's light is in the terrain, which is then painted anew round it at each step.
func (v *View) Lamplit() bool { return v.Compact() && !v.Look.Editing && !v.Trace.Explores() }

// Lamp returns the point of a flat maze that its light comes from: the cell just expanded, or else the mouse's.
func (v *View) Lamp() world.Pos {
	if v.Searching() {
		return v.Motion.Event.At
	}
	return v.Motion.To
}
