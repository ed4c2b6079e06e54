package referee

import (
	"fmt"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// newClimber returns a walker in a 3D grid. It moves along one axis at a time, never falls, and can sense what is next to it.
func newClimber(base run) *Walker {
	extent := base.world.Extent()
	w := &Walker{run: base, out: base.world.Goal(base.at), known: bitmap.NewVoxels(extent.X, extent.Y, extent.Z)}
	w.attempt = w.climb
	w.stepTo = func(to world.Pos) {
		way := to.Sub(w.at)
		w.Move(way.X/2, way.Y/2, way.Z/2)
	}
	return w
}

// BlindLevels returns a 3D grid as a solver of package solver takes it.
func (w *Walker) BlindLevels() solver.Levels {
	return solver.Levels{Start: w.at, Size: w.Size(), Wall: w.Wall, Move: w.Move, Notes: w.Notes()}
}

// Wall reports whether a move in a 3D grid would bump. Asking is no move. It ends the run if the move is illegal.
func (w *Walker) Wall(dx, dy, dz int) bool {
	if w.known == nil {
		w.End(fmt.Errorf("a %v has no walls to sense: try a move, and see whether it bumped", w.world.Shape()))
	}
	side := w.side(world.Pos{X: dx, Y: dy, Z: dz})
	if !w.known.At(side.X, side.Y, side.Z) {
		w.record(trace.Event{Kind: trace.Sense, At: side})
		w.known.Set(side.X, side.Y, side.Z, true)
	}
	return w.world.Rock(side)
}

// side returns the lattice point between the walker's cell and the next.
func (w *Walker) side(way world.Pos) world.Pos {
	if !slices.Contains(world.LevelsShape.Moves, way.Add(way)) {
		w.End(fmt.Errorf("the move %v is illegal: in a 3D grid one part is -1 or 1, and the others are 0", way))
	}
	return w.at.Add(way)
}

func (w *Walker) climb(way world.Pos) trace.Event {
	side := w.side(way)
	if i := slices.Index(world.WallMazeShape.Moves, way.Add(way)); i >= 0 {
		w.heading = world.Facing(bitmap.Dir(i))
	}
	if w.known.Set(side.X, side.Y, side.Z, true); w.world.Rock(side) {
		return trace.Event{Kind: trace.Bump, At: w.at, Delta: way, Heading: w.heading}
	}
	return trace.Event{Kind: trace.Move, At: side.Add(way), Delta: way.Add(way), Heading: w.heading}
}

// judgeClimb is [Walker.judge], with what a mouse's result says of its arrival and its route.
func (w *Walker) judgeClimb(result *Result, err error) {
	result.Route = new(-1)
	if w.judge(result, err); w.out {
		result.Arrival, *result.Route = result.Moves, w.seenRoute(w.known)
	}
}
