package caption

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// explorerStep words an explorer's expansion, or the move at which its plan is spoilt. For any other step it returns "".
func explorerStep(v *view.View) (string, color.NRGBA) {
	search := v.Progress.Search
	switch {
	case !v.Explores():
		return "", color.NRGBA{}
	case !v.Motion.Happened:
		return "It knows its goal, but not the way", v.Colors.Ink
	case v.Searching():
		verb := "Planning afresh"
		if search.Number == 1 {
			verb = "Making a plan"
		} else if v.SearchesBack() && v.Trace.Notes().PassAt(v.Moment.Step).Began < search.Began-1 {
			verb = "Mending the plan"
		}
		return verb + ": " + words.Count(v.Moment.Step-search.Began+1, "cell") + " expanded", v.Colors.Ink
	case !v.Plan.Spoilt():
		return "", color.NRGBA{}
	case world.IsBlock(v.World, v.Plan.Spoiler):
		return "A block! The plan is spoilt", v.Colors.Bump
	}
	return "Mud! The plan costs more", v.Colors.Bump
}

// explorerAim words what it is about.
func explorerAim(v *view.View) string {
	switch at := v.Motion.Event.At; {
	case v.Searching() && v.SearchesBack() && v.Look.Notes:
		if g, lowered := v.Number(at); lowered {
			return "From " + words.Place(v.World, at) + " the goal costs " + g.Decimals(2) + ": g takes the value of rhs"
		}
		return "The g of " + words.Place(v.World, at) + " was out of date, so it is now " + trace.Infinity
	case v.Searching() && v.Look.Notes:
		return reckoning(v, at)
	case v.Plan.Spoilt():
		return "It must plan again"
	case len(v.Plan.Places) > 0:
		return words.Count(len(v.Plan.Places), "move") + " to the cheese, if the dark is all open"
	}
	return "It sees " + words.Count(v.Trace.Sense(), "cell") + " around it, and takes the dark to be open"
}
