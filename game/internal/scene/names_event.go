package scene

import (
	"strconv"

	"lampless/solver/trace"
	"lampless/solver/words"
)

// nameEvent says what the last step did, once the walker is at rest. In play the words would only flicker.
func (a *annotation) nameEvent() {
	e, text, plate := &a.motion.event, "", a.colors.Walker
	switch rise := a.motion.rise; {
	case a.moment.Ending == Out && a.style != board:
		text, plate = "out!", a.colors.Exit
	case a.moment.Ending == Stuck:
		text, plate = "stopped", a.colors.Faint
	case a.moment.Ending == Crashed:
		text, plate = "crashed", a.colors.Bump
	case !a.motion.happened || a.moment.Phase < 1 || a.moment.Ending == Out:
	case e.Kind == trace.Bump:
		text, plate = a.bumpText(), a.colors.Bump
	case e.Kind != trace.Move:
	case rise > 0:
		text, plate = "climbed"+a.bearing(), a.colors.Climb
	case e.OneWay() && a.style == blocks:
		text, plate = "fell "+strconv.Itoa(-rise)+" levels", a.colors.Fall
	case e.OneWay():
		text, plate = "fell", a.colors.Fall
	case rise < 0:
		text = "stepped down" + a.bearing()
	case a.look.Tilt < axesTilt: // a plan is read for its numbers, which words would cover
		text = words.Event(a.world, *e)
	}
	if text == "" {
		return
	}
	half := a.chipAround(Point{}, text).Max
	inside, beside, middle := a.room.grow(-half.X, -half.Y), a.walker.grow(half.X+5, half.Y+5), a.walker.Centre()
	places := []Point{{middle.X, beside.Min.Y}, {beside.Max.X, middle.Y}, {beside.Min.X, middle.Y}, {middle.X, beside.Max.Y}}
	if e.Kind == trace.Move && e.OneWay() && a.moment.Ending == Going { // the fall is drawn above the walker
		places = places[1:]
	}
	for _, at := range places {
		if r := a.chipAround(inside.nearest(at), text); a.free(r) && a.room.Contains(a.frame.Pixel(a.focus)) {
			a.chip(r, text, plate)
			return
		}
	}
}

func (a *annotation) bumpText() string {
	switch dz := a.motion.event.Delta.Z; {
	case a.style != blocks:
		return [3]string{"hit the floor", "hit a wall" + a.bearing(), "hit the ceiling"}[dz+1]
	case a.bearing() == "":
		return [3]string{"hit rock below", "hit rock", "hit rock above"}[dz+1]
	default:
		return "hit rock" + a.bearing() + [3]string{", a level down", "", ", a level up"}[dz+1]
	}
}

// bearing names the direction of the last move, after a space, if it has one and there is room.
func (a *annotation) bearing() string {
	if delta := a.motion.event.Delta; flat(delta) != (Point{}) && !a.cramped() && a.look.Tilt < axesTilt {
		return " " + words.Bearing(delta)
	}
	return ""
}
