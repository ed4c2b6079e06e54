// Package maze is a world as a viewer sees it: with a name, and in levels that can be counted.
package maze

import (
	"cmp"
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

// CheckSize refuses a world that is too large to draw. The whole of a 1024×1024 grid would take 1.6 GB.
func CheckSize(w world.World) error {
	if err := world.CheckNotHuge(w, "the picture"); err != nil {
		return fmt.Errorf("%w; the commands solve and bench take it", err)
	}
	return nil
}

// HasBits reports whether its wall bits can be shown and flipped. A grid's only follow from its blocks.
func (m *Maze) HasBits() bool { return m.Shape.Walls && !m.Shape.Blocks }

// HasBytes reports whether a solver's memory of it can be shown: as wall bits, or in a mine as a byte a cell.
func (m *Maze) HasBytes() bool { return m.HasBits() || m.Shape.Gravity }

// Levels returns the number of levels that a viewer counts: a tower's storeys, or a mine's layers.
func (m *Maze) Levels() int { return m.World.Extent().Z / m.Shape.LevelHeight() }

// Top returns the highest lattice level that can be walked on when only the lowest levels show. A cut of 0 shows all.
func (m *Maze) Top(cut int) int { return cmp.Or(cut, m.Levels())*m.Shape.LevelHeight() - 1 }

// LevelName names a lattice level as a viewer counts it.
func (m *Maze) LevelName(z int) string {
	level := words.For(m.World).Level
	if level == "" {
		return "from above"
	}
	return fmt.Sprintf("%s %d", level, min(z/m.Shape.LevelHeight(), m.Levels()-1)+m.Shape.FirstLevel)
}
