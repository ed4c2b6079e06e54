package referee

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// seenRoute returns the fewest moves to a goal through the sides that a solver knows, or -1.
func (r *run) seenRoute(known *bitmap.Voxels) int {
	return len(world.RouteFrom(seenWorld{r.world, known}, r.world.Start(), r.yield)) - 1
}

// seenWorld is a wall maze or a 3D grid in which every side that is not known is a wall.
type seenWorld struct {
	world.World
	known *bitmap.Voxels
}

func (s seenWorld) Neighbours(buf []world.Pos, from world.Pos) []world.Pos {
	unseen := func(to world.Pos) bool { return !s.known.At((from.X+to.X)/2, (from.Y+to.Y)/2, (from.Z+to.Z)/2) }
	return append(buf, slices.DeleteFunc(s.World.Neighbours(buf, from)[len(buf):], unseen)...)
}
