package caption

import (
	"image/color"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// happened words the step on screen, in the colour of its sign.
func happened(v *view.View) (string, color.NRGBA) {
	m, colors := &v.Motion, v.Colors
	way := words.Bearing(m.Event.Delta)
	explorerSays, explorerInk := explorerStep(v)
	switch {
	case v.Look.Editing && v.Style.Sparse:
		return "Editing level " + strconv.Itoa(v.TopLevel()), colors.Ink
	case v.Look.Editing:
		return "Editing the maze", colors.Ink
	case v.Moment.Ending == view.Out:
		return either(v, "Out!", "Solved!"), colors.Exit
	case v.Moment.Ending == view.Stuck:
		return either(v, "Stopped, and did not get out", "Stopped, and did not solve it"), colors.Ink
	case v.Moment.Ending == view.NoWay:
		return either(v, "No way out from here", "There is no route"), colors.Ink
	case v.Moment.Ending == view.Crashed:
		return either(v, "The solver crashed", "Solved, then the solver crashed"), colors.Bump
	case v.Moment.Ending == view.HitWall:
		return "Solved, then hit a wall", colors.Lit
	case v.Moment.Ending == view.Misled:
		return "Solved, but with a wrong map", colors.Lit
	case explorerSays != "":
		return explorerSays, explorerInk
	case !m.Happened && v.Trace.Mapped():
		return "At the start, with a map", colors.Ink
	case !m.Happened:
		return either(v, "Lost in the dark", "At the start"), colors.Ink
	case v.Searching() && v.Progress.Pass.Number > 0:
		return passHeading(v), colors.Ink
	case v.Searching():
		return expanded(v), colors.Ink
	case m.Event.Kind == trace.Bump:
		return bumped(v.Shape, m.Event), colors.Bump
	case m.Event.OneWay():
		return "Fell " + words.Depth(v.World, -m.Rise) + ", too far to climb", colors.Fall
	case m.Rise != 0 && v.Shape.Climbs():
		return "Climbed " + words.Way(m.Event.Delta) + " to level " + strconv.Itoa(m.To.Z/2), colors.Climb
	case m.Rise > 0:
		return "Climbed up " + way, colors.Climb
	case m.Rise < 0:
		return "Stepped down " + way, colors.Climb
	case v.Shape.Gravity && !m.Event.Discovers && m.Event.Drop == 0:
		return "Walked " + way + ", over known ground", colors.Ink
	case m.Event.Drop > 0:
		return "Hopped " + way, colors.Ink
	}
	return "Stepped " + way + wallsBeside(v), colors.Ink
}

func either(v *view.View, inMine, inMaze string) string {
	if v.Shape.Gravity {
		return inMine
	}
	return inMaze
}

func bumped(shape *world.Shape, e trace.Event) string {
	up, what := e.Delta.Z+1, "rock"
	switch {
	case geom.Flat(e.Delta) == (geom.Point{}):
		return [3]string{"Hit the floor", "Stood still", "Hit the roof"}[up]
	case shape.Diagonals && e.Delta.X != 0 && e.Delta.Y != 0:
		what = "a corner to the"
	case shape.Walls && !shape.Gravity:
		what = "a wall to the"
	}
	return "Hit " + what + " " + words.Bearing(e.Delta) + [3]string{", a level down", "", ", a level up"}[up]
}

// wallsBeside names the walls that a blind mouse knows of round its cell.
func wallsBeside(v *view.View) string {
	if !v.Style.Flat || v.Shape.Climbs() || v.Trace.Mapped() || v.Explores() || !view.IsCentre(v.Motion.To) || v.Moment.Rolling {
		return ""
	}
	var sides []string
	for heading := world.Heading(0); heading < 8; heading += 2 {
		if side := v.Motion.To.Add(heading.Delta()); max(v.Rock(side), v.Wall(side)) == view.Known {
			sides = append(sides, words.Bearing(heading.Delta()))
		}
	}
	switch len(sides) {
	case 0:
		return ""
	case 1:
		return "; wall to the " + sides[0]
	case 2:
		return "; walls " + words.List(sides)
	}
	return " into a dead end"
}

// expanded says in plain words what a search took, and why if its queue bears that out.
func expanded(v *view.View) string {
	at, rank, place := v.Motion.Event.At, v.Progress.Rank, "square"
	if !v.Style.Flat {
		place = "place"
	}
	g, numbered := v.Number(at)
	switch spent, left := g.Decimals(2)+" so far", v.Trace.H(at).Decimals(2)+" to go"; {
	case !numbered || !wasFirst(v):
		return "Trying the " + place + " " + words.Place(v.World, at)
	case rank.G > 0 && rank.H > 0:
		return "Trying the best " + place + ": " + strings.NewReplacer("g", spent, "h", left).Replace(rank.String())
	case rank.G > 0:
		return "Trying the cheapest " + place + ": " + spent
	case rank.H > 0:
		return "Trying the closest " + place + ": " + left
	}
	return "Trying the next " + place + ": " + words.Count(g.Int(), "move") + " out"
}

// wasFirst reports whether the place just expanded was at the front of the queue.
func wasFirst(v *view.View) bool {
	front := v.Trace.Notes().QueueAt(v.Moment.Step - 1).Front
	return len(front) > 0 && front[0].At == v.Motion.Event.At
}

// about words what the walker is about, or returns "".
func about(v *view.View) (string, color.NRGBA) {
	switch m := &v.Motion; {
	case v.Moment.Ending == view.Out && !v.Moment.Rolling:
		return journey(v), v.Colors.Ink
	case v.Look.Editing || v.Moment.Ending != view.Going:
		return "", color.NRGBA{}
	case v.Explores():
		return explorerAim(v), v.Colors.Lit
	case v.Searching() && v.Look.Notes && v.Progress.Pass.Number > 0:
		return passReckoning(v), v.Colors.Lit
	case v.Searching() && v.Look.Notes:
		return either(v, "", "Looking for the cheese. ") + reckoning(v, m.Event.At), v.Colors.Lit
	case m.Happened && !v.Searching() && v.Trace.Mapped():
		return "Following the route that it found", v.Colors.Exit
	case v.Shape.Gravity:
		return "Looking for a way out: " + boundary(v), v.Colors.Exit
	case v.CountsToGoal():
		if moves, numbered := v.Number(m.To); numbered && moves > 0 {
			return "Looking for the cheese: " + words.Count(moves.Int(), "move") + " away, as far as it knows", v.Colors.Lit
		}
	}
	if reason := v.Trace.Notes().ReasonAt(v.Moment.Step); reason != "" && v.Look.Notes && !v.Look.Quiz && !v.Trace.Mapped() {
		return reason, v.Colors.Lit
	}
	return "The goal is the cheese", v.Colors.Lit
}

// boundary says where its nearest side is.
func boundary(v *view.View) string {
	at, side, least := v.Motion.To, "west", v.Motion.To.X
	for name, points := range [...]int{v.Extent.X - 1 - at.X, at.Y, v.Extent.Y - 1 - at.Y} {
		if points < least {
			side, least = [...]string{"east", "south", "north"}[name], points
		}
	}
	if cells := (least + v.Style.Stride - 1) / v.Style.Stride; cells > 1 {
		return "the boundary is " + words.Count(cells, "cell") + " " + side
	}
	return "the boundary is just " + side
}

// journey sums up a run that has arrived.
func journey(v *view.View) string {
	counts := &v.Counts
	line := "It took " + words.Count(counts.Moves, "move")
	if v.Shape.Diagonals {
		line += ", for a cost of " + words.Cost(counts.Cost)
	}
	if counts.Expanded > 0 {
		return line + ", after expanding " + words.Count(counts.Expanded, "place")
	} else if counts.Bumps > 0 {
		return line + ", with " + words.Count(counts.Bumps, "bump") + " among them"
	}
	return line
}

// reckoning says the same in a textbook's words.
func reckoning(v *view.View, at world.Pos) string {
	line, rank := "Expanded "+words.Place(v.World, at), v.Progress.Rank
	g, numbered := v.Number(at)
	switch {
	case !numbered || !wasFirst(v):
		return line
	case rank.G > 0 && rank.H > 0:
		return line + ", with f = " + rank.String() + " = " + v.Total(at, g)
	case rank.G > 0:
		return line + ", with the least cost, g"
	case rank.H > 0:
		return line + ", with the least estimate, h"
	}
	return line + ", the first in the queue"
}
