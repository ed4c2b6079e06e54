package words

import (
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Event tells what a step did, as in "bumped north" or "fell 3 levels".
func Event(w world.World, e trace.Event) string {
	way, rise := Bearing(e.Delta), e.At.Z-e.From().Z
	switch {
	case e.Kind == trace.Expand:
		return "expanded " + Place(w, e.At)
	case w.Shape().Climbs() && e.Kind == trace.Bump:
		return "bumped " + Way(e.Delta)
	case w.Shape().Climbs() && rise != 0:
		return "climbed " + Way(e.Delta)
	case e.Kind == trace.Bump:
		return "bumped " + way + [3]string{" and down", "", " and up"}[e.Delta.Z+1]
	case e.OneWay():
		return "fell " + Depth(w, -rise)
	case rise > 0:
		return "climbed " + way
	case rise < 0:
		return "stepped down " + way
	case e.Drop > 0:
		return "hopped " + way
	}
	return "stepped " + way
}

// Way names a move that is level, or else straight up or down.
func Way(delta world.Pos) string {
	return [3]string{"down", Bearing(delta), "up"}[min(max(delta.Z, -1), 1)+1]
}

// Place names a lattice point by the coordinates that a user knows.
func Place(w world.World, p world.Pos) string { return w.Shape().PlaceText(p) }

// Bearing names the level part of a move.
func Bearing(delta world.Pos) string {
	x, y := min(max(delta.X, -1), 1), min(max(delta.Y, -1), 1)
	return [3][3]string{{"south-west", "south", "south-east"}, {"west", "on the spot", "east"}, {"north-west", "north", "north-east"}}[y+1][x+1]
}

// Depth counts levels of the lattice as a user does, to whom two of them are a storey.
func Depth(w world.World, levels int) string {
	return Count(levels/w.Shape().LevelHeight(), For(w).Level)
}
