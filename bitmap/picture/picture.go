// Package picture finds the maze in a PNG, a GIF, a BMP or a PGM.
//
// It takes off any margin (canvas.go) and sees what is left in two shades (tones.go). To those it fits equal cells (lattice.go):
// either lines between cells (walls.go), or solid and open squares (blocks.go). A fit counts only if it explains
// every cell, so a picture that is neither is refused, and not misread. Where several fit, choose.go picks the likeliest.
package picture

import (
	"cmp"
	"errors"
	"fmt"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Shade is one of a picture's two main colours.
type Shade string

// The shades.
const (
	Dark  Shade = "dark"
	Light Shade = "light"
)

// Other returns the one that this is not.
func (s Shade) Other() Shade {
	if s == Dark {
		return Light
	}
	return Dark
}

// Options are what a user can say of a picture.
type Options struct {
	// Solid is the shade of the walls, or empty to go by the picture.
	Solid Shade
	// Grid takes any picture as squares, if need be of one pixel each.
	Grid bool
}

// Maze is what a picture shows. It has either Walls or Costs.
type Maze struct {
	Cols, Rows int
	Walls      *bitmap.Walls
	Costs      []uint8 // as [world.NewGrid] takes them
	// Gaps are the cells at which the border is open, in reading order.
	Gaps  []world.Cell
	Start *world.Cell  // the green cell, if there is one
	Goals []world.Cell // the red ones
	Solid Shade
	// Guessed is set if the other shade might be the solid one.
	Guessed bool
	// Pixels is set if a cell is a pixel only because no larger cells were found.
	Pixels bool
	// Stray is set if there are other colours or marks, which were given no meaning.
	Stray bool
}

// ErrIrregular is the error for a picture that only [Options.Grid] can read.
var ErrIrregular = errors.New("this picture is neither of equal squares, nor of straight walls between equal cells")

// Read returns the maze in a picture file.
func Read(data []byte, options Options) (Maze, error) {
	c, err := decode(data)
	if err != nil {
		return Maze{}, err
	}
	m := c.asOccupancy(cmp.Or(options.Solid, Dark))
	if m == nil {
		r, err := c.read(options)
		if err != nil {
			return Maze{}, err
		}
		r.findEnds()
		m = &r.Maze
	}
	m.Guessed = m.Guessed && options.Solid == ""
	return *m, checkSize(m.Cols, m.Rows)
}

func checkSize(cols, rows int) error {
	if err := world.CheckGridSize(cols, rows); err != nil {
		return fmt.Errorf("this picture has %dx%d squares: %w", cols, rows, err)
	}
	return nil
}
