package timeline

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// bearing names the level part of a move.
func bearing(delta world.Pos) string {
	x, y := min(max(delta.X, -1), 1), min(max(delta.Y, -1), 1)
	return [3][3]string{{"south-west", "south", "south-east"}, {"west", "on the spot", "east"}, {"north-west", "north", "north-east"}}[y+1][x+1]
}

func placeName(p world.Pos, kind world.Kind) string {
	if kind == world.KindWalls {
		return world.CellAt(p).String()
	}
	return p.String()
}

func happened(e trace.Event, kind world.Kind) string {
	way, rise := bearing(e.Delta), e.At.Z-e.From().Z
	switch {
	case e.Kind == trace.Expand:
		return "expanded " + placeName(e.At, kind)
	case e.Kind == trace.Bump:
		return "bumped " + way + [3]string{" and down", "", " and up"}[e.Delta.Z+1]
	case rise > 0:
		return "climbed " + way
	case rise < 0 && e.Drop > 0:
		return "fell " + count(-rise, "level")
	case rise < 0:
		return "stepped down " + way
	case e.Drop > 0:
		return "jumped " + way
	}
	return "stepped " + way
}

func queued(entry solver.Queued, kind world.Kind) string {
	return fmt.Sprintf("%s: %d", placeName(entry.At, kind), entry.Priority)
}

func ending(r referee.Result) string {
	moves := count(r.Moves, "move")
	var text string
	switch {
	case r.Outcome == referee.Solved && r.Route != nil:
		return fmt.Sprintf("Reached the goal. It took %s to find a route of %d; the shortest is %d.", moves, *r.Route, r.Shortest)
	case r.Outcome == referee.Solved:
		return fmt.Sprintf("Out in %s. With a map it takes %d.", moves, r.Shortest)
	case r.Outcome == referee.NoWayOut && r.FatalMove > 0:
		return fmt.Sprintf("Trapped after %s. Move %d was the fatal fall.", moves, r.FatalMove)
	case r.Outcome == referee.NoWayOut:
		text = "There is no way out. It stopped after " + moves
	case r.Outcome == referee.GaveUp:
		text = "Gave up after " + moves + ", though there is a way"
	case r.Outcome == referee.Limited:
		text = "Cut short after " + moves
	default:
		text = "Failed after " + moves
	}
	if detail := strings.TrimSuffix(r.Detail, "."); detail != "" {
		text += " (" + detail + ")"
	}
	return text + "."
}

func verdict(g guides) (text string, trouble bool) {
	if g.route == nil {
		return "There is no way out.", true
	}
	text = "The shortest route is " + count(len(g.route)-1, "move") + "."
	if len(g.pits) > 0 {
		text += " The mine is unfair: " + count(len(g.pits), "spot") + ", crossed out, can be reached and never left."
	}
	return text, len(g.pits) > 0
}
