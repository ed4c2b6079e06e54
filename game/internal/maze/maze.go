// Package maze is a world as a viewer sees it: with a name, and in levels that can be counted.
package maze

import (
	"fmt"
	"sync"

	"lampless/bitmap/world"
	"lampless/solver/source"
	"lampless/solver/words"
)

// Maze never changes once it is made.
type Maze struct {
	source.Maze
	Shape *world.Shape
	// Text is [source.Maze.Text], worked out once.
	Text func() string
}

// New wraps a maze that has been loaded, less any run that came with it.
func New(m source.Maze) *Maze {
	m.Run = nil
	return &Maze{m, m.World.Shape(), sync.OnceValue(m.Text)}
}

// HasBits reports whether its wall bits can be shown and flipped. A grid's only follow from its blocks.
func (m *Maze) HasBits() bool { return m.Shape.Walls && !m.Shape.Blocks }

// Levels returns the number of levels that a viewer counts: a tower's storeys, or a mine's layers.
func (m *Maze) Levels() int {
	if m.Shape.Storeys {
		return m.World.Extent().Z / 2
	}
	return m.World.Extent().Z
}

// Top returns the highest lattice level that can be walked on when only the lowest levels show. A cut of 0 shows all.
func (m *Maze) Top(cut int) int {
	if cut == 0 {
		cut = m.Levels()
	}
	if m.Shape.Storeys {
		return 2*cut - 1
	}
	return cut - 1
}

// LevelName names a lattice level as a viewer counts it.
func (m *Maze) LevelName(z int) string {
	level := words.For(m.World).Level
	if level == "" {
		return "from above"
	}
	if m.Shape.Storeys {
		z = min(z/2+1, m.Levels())
	}
	return fmt.Sprintf("%s %d", level, z)
}
