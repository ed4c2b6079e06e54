// Package maze is a world as a viewer sees it: with a name, and in levels that can be counted.
package maze

import (
	"fmt"
	"sync"

	"lampless/bitmap/world"
	"lampless/solver/source"
)

// Maze never changes once it is made.
type Maze struct {
	source.Maze
	// Text is [source.Maze.Text], worked out once.
	Text func() string
}

// New wraps a maze that has been loaded, less any run that came with it.
func New(m source.Maze) *Maze {
	m.Run = nil
	return &Maze{m, sync.OnceValue(m.Text)}
}

// IsMine reports whether it is a mine, which a tower is too.
func (m *Maze) IsMine() bool { return m.World.Kind() == world.KindMine }

// IsTower reports whether it is a mine made of storeys.
func (m *Maze) IsTower() bool {
	mine, isMine := m.World.(*world.Mine)
	return isMine && mine.Storeys() != nil
}

// HasWalls reports whether it is made of wall bits: a tower or a wall maze.
func (m *Maze) HasWalls() bool { return m.IsTower() || !m.IsMine() }

// IsGrid reports whether it is a block grid.
func (m *Maze) IsGrid() bool {
	walls, isWalls := m.World.(*world.WallMaze)
	return isWalls && walls.IsGrid()
}

// HasBits reports whether its wall bits can be shown and flipped. A grid's only follow from its blocks.
func (m *Maze) HasBits() bool { return m.HasWalls() && !m.IsGrid() }

// Levels returns the number of levels that a viewer counts: a tower's storeys, or a mine's layers.
func (m *Maze) Levels() int {
	if m.IsTower() {
		return m.World.Extent().Z / 2
	}
	return m.World.Extent().Z
}

// Top returns the highest lattice level that can be walked on when only the lowest levels show. A cut of 0 shows all.
func (m *Maze) Top(cut int) int {
	if cut == 0 {
		cut = m.Levels()
	}
	if m.IsTower() {
		return 2*cut - 1
	}
	return cut - 1
}

// LevelName names a lattice level as a viewer counts it.
func (m *Maze) LevelName(z int) string {
	switch {
	case m.IsTower():
		return fmt.Sprintf("storey %d", min(z/2+1, m.Levels()))
	case m.HasWalls():
		return "from above"
	}
	return fmt.Sprintf("level %d", z)
}
