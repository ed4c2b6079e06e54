package scene

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/survey"
	"lampless/solver"
	"lampless/solver/trace"
)

// A novelty, the first thing of its kind that a solver meets, keeps its name for so many steps.
// Most steps in a mine are bumps, which pass quickly.
const (
	namedInMine  = 40
	namedOnBoard = 10
)

// mostNamed is how many newer novelties it takes to crowd a name out.
const mostNamed = 2

func (a *annotation) nameNovelties() {
	step, lasts := a.moment.Step, namedInMine
	if a.style == board {
		lasts = namedOnBoard
	}
	wall := "wall"
	if a.grid != nil {
		wall = "block"
	}
	for _, n := range [...]struct {
		survey.Novelty
		names [3]string // by style
		plate color.NRGBA
	}{
		{survey.Drop, [3]string{"one-way drop", "one-way shaft"}, a.colors.Fall},
		{survey.Stair, [3]string{"steps", "ladder"}, a.colors.Climb},
		{survey.Rock, [3]string{"rock", "wall", wall}, a.colors.Rock},
		{survey.Way, [3]string{"best known way", "best known way", "best known way"}, a.colors.Trail},
		{survey.Plan, [3]string{"plan", "plan", "plan"}, a.colors.Thought},
		{survey.Frontier, [3]string{"left to try", "left to try", "left to try"}, a.colors.Thought},
	} {
		first, seen := a.survey.First(n.Novelty, step)
		if seen && step < first.Step+lasts && a.survey.NewerThan(first, step) < mostNamed && a.stillShows(n.Novelty, first.At) {
			a.keepClear(n.Novelty, first.At)
			a.nameAt(first.At, n.names[a.style], n.plate)
		}
	}
}

// keepClear keeps a label off the shaft that it names.
func (a *annotation) keepClear(n survey.Novelty, at world.Pos) {
	if n == survey.Drop {
		foot, top := a.frame.Pixel(a.Place(at)), a.frame.Pixel(a.Place(at.Up(2)))
		a.taken = append(a.taken, Rect{top.by(-2, 0), foot.by(2, 0)})
	}
}

// stillShows reports whether a novelty is in the picture where it was first seen. Ways and thoughts move on.
func (a *annotation) stillShows(n survey.Novelty, at world.Pos) bool {
	notes, step := a.trace.Notes(), a.moment.Step
	switch n {
	case survey.Rock: // while it is being hit, the event names it
		return a.moment.Phase < 1 || a.motion.event.Kind != trace.Bump || a.motion.event.Target() != at
	case survey.Way:
		a.knots()
		for _, p := range a.ribbon.places {
			if p == at {
				return true
			}
		}
		return false
	case survey.Plan:
		plan := notes.PlanAt(step)
		return a.look.Notes && len(plan) > 0 && plan[len(plan)-1] == at
	case survey.Frontier:
		return a.look.Notes && notes.CellNoteAt(at, step).Mark == solver.Frontier
	}
	return true
}
