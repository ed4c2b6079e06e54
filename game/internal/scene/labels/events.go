package labels

import (
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// nameEvent says what the last step did, once the walker is at rest. In play the words would only flicker.
func (l *Labels) nameEvent() {
	e, text, plate := &l.Motion.Event, "", l.Colors.Walker
	switch rise := l.Motion.Rise; {
	case l.Moment.Ending == view.Out:
		text, plate = l.style.Out, l.Colors.Exit
	case l.Moment.Ending == view.Stuck:
		text, plate = "stopped", l.Colors.Faint
	case l.Moment.Ending == view.Crashed:
		text, plate = "crashed", l.Colors.Bump
	case !l.Motion.Happened || l.Moment.Phase < 1:
	case e.Kind == trace.Bump:
		text, plate = l.style.Bump(l.bearing(), e.Delta.Z), l.Colors.Bump
	case e.Kind != trace.Move:
	case rise > 0:
		text, plate = "climbed"+l.bearing(), l.Colors.Climb
	case e.OneWay() && l.style.Levels:
		text, plate = "fell "+strconv.Itoa(-rise)+" levels", l.Colors.Fall
	case e.OneWay():
		text, plate = "fell", l.Colors.Fall
	case rise < 0:
		text = "stepped down" + l.bearing()
	case !l.ReadAsPlan(): // a plan is read for its numbers, which words would cover
		text = words.Event(l.World, *e)
	}
	if text == "" {
		return
	}
	half := l.ChipAround(geom.Point{}, text).Max
	inside, beside, middle := l.Room.Grow(-half.X, -half.Y), l.walker.Grow(half.X+5, half.Y+5), l.walker.Centre()
	places := []geom.Point{{X: middle.X, Y: beside.Min.Y}, {X: beside.Max.X, Y: middle.Y}, {X: beside.Min.X, Y: middle.Y}, {X: middle.X, Y: beside.Max.Y}}
	if e.Kind == trace.Move && e.OneWay() && l.Moment.Ending == view.Going { // the fall is drawn above the walker
		places = places[1:]
	}
	for _, at := range places {
		if r := l.ChipAround(inside.Nearest(at), text); l.Free(r) && l.Room.Contains(l.frame.Pixel(l.Focus)) {
			l.Chip(r, text, plate)
			return
		}
	}
}

// HitWall words a bump in a storey.
func HitWall(bearing string, rise int) string {
	return [3]string{"hit the floor", "hit a wall" + bearing, "hit the ceiling"}[rise+1]
}

// HitRock words a bump in a mine.
func HitRock(bearing string, rise int) string {
	if bearing == "" {
		return [3]string{"hit rock below", "hit rock", "hit rock above"}[rise+1]
	}
	return "hit rock" + bearing + [3]string{", a level down", "", ", a level up"}[rise+1]
}

// bearing names the direction of the last move, after a space, if it has one and there is room.
func (l *Labels) bearing() string {
	if delta := l.Motion.Event.Delta; geom.Flat(delta) != (geom.Point{}) && !l.cramped() && !l.ReadAsPlan() {
		return " " + words.Bearing(delta)
	}
	return ""
}

// mostNamed is how many newer novelties it takes to crowd a name out.
const mostNamed = 2

// nameNovelties names the first thing of each kind that a solver meets.
func (l *Labels) nameNovelties() {
	step := l.Moment.Step
	for _, n := range [...]struct {
		survey.Novelty
		name  string
		plate color.NRGBA
	}{
		{survey.Drop, l.style.Drop, l.Colors.Fall},
		{survey.Stair, l.style.Stair, l.Colors.Climb},
		{survey.Rock, l.style.Rock, l.Colors.Rock},
		{survey.Way, "best known way", l.Colors.Trail},
		{survey.Plan, "plan", l.Colors.Thought},
		{survey.Frontier, "left to try", l.Colors.Thought},
	} {
		first, seen := l.Survey.First(n.Novelty, step)
		if seen && step < first.Step+l.style.NamedFor && l.Survey.NewerThan(first, step) < mostNamed && l.stillShows(n.Novelty, first.At) {
			if n.Novelty == survey.Drop { // its name keeps off the shaft
				l.Take(geom.Rect{Min: l.pixel(first.At.Up(2)).By(-2, 0), Max: l.pixel(first.At).By(2, 0)})
			}
			l.nameAt(first.At, n.name, n.plate)
		}
	}
}

// stillShows reports whether a novelty is in the picture where it was first seen. Ways and thoughts move on.
func (l *Labels) stillShows(n survey.Novelty, at world.Pos) bool {
	notes, step := l.Trace.Notes(), l.Moment.Step
	switch n {
	case survey.Rock: // while it is being hit, the event names it
		return l.Moment.Phase < 1 || l.Motion.Event.Kind != trace.Bump || l.Motion.Event.Target() != at
	case survey.Way:
		return slices.Contains(l.ribbon.Places(), at)
	case survey.Plan:
		plan := notes.PlanAt(step)
		return l.Look.Notes && len(plan) > 0 && plan[len(plan)-1] == at
	case survey.Frontier:
		return l.Look.Notes && notes.CellNoteAt(at, step).Mark == solver.Frontier
	}
	return true
}
