// Package inspect is the viewer's cursor, and what can be said of the point under it.
package inspect

import (
	"lampless/bitmap/world"
	"lampless/game/internal/maze"
)

// Cursor is the lattice point that is being inspected or edited.
type Cursor struct {
	At    world.Pos
	Shown bool
	// Pinned is set if a tap or a key put it there, so that hovering leaves it alone.
	Pinned bool
	// Run is the index of the run whose pane it is in.
	Run int
	// Storey, from 0, is the one whose bits show. A solver's memory goes by it only while the cursor shows, or it is Held.
	Storey int
	Held   bool
}

// Put shows the cursor at a point, if that is in the maze, and has the Storey follow.
func (c *Cursor) Put(m *maze.Maze, at world.Pos, pinned bool) {
	if !at.In(m.World.Extent()) {
		return
	}
	if c.At, c.Shown, c.Pinned = at, true, pinned; m.Shape.Storeys {
		c.Storey = min(at.Z/2, m.Levels()-1)
	}
}

// Hide puts the cursor away.
func (c *Cursor) Hide() { c.Shown, c.Pinned = false, false }

// Raised returns the point one level or storey above the cursor, or below it if by is negative.
func (c *Cursor) Raised(m *maze.Maze, by int) world.Pos {
	to, by := c.At, min(max(by, -1), 1)
	if m.Shape.Storeys {
		to.Z, by = to.Z|1, 2*by
	}
	return to.Up(by)
}

// SetStorey chooses whose bits show.
func (c *Cursor) SetStorey(m *maze.Maze, storey int) {
	if c.Hide(); m.Shape.Storeys {
		c.Storey = min(max(storey, 0), m.Levels()-1)
	}
}
