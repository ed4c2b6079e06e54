package contest

import (
	"fmt"

	"lampless/bitmap"
)

// Collection finds the mazes that have the same walls, as they stand or once mirrored or turned. Its zero value is empty.
type Collection struct{ names map[string]string }

// symmetry is a way to lay a maze on itself: the flips, and then the exchange of columns and rows.
type symmetry struct {
	flipCols, flipRows, exchange bool
	likeness                     string
}

var symmetries = []symmetry{
	{false, false, false, ""},
	{false, false, true, ", mirrored"}, {true, false, false, ", mirrored"}, {false, true, false, ", mirrored"}, {true, true, true, ", mirrored"},
	{true, true, false, ", turned"}, {true, false, true, ", turned"}, {false, true, true, ", turned"},
}

// Add takes in a maze's walls. If an earlier maze has the same, it returns that one's name, and words to follow it: "", ", mirrored" or ", turned".
func (c *Collection) Add(name string, walls *bitmap.Walls) (twin, likeness string) {
	for _, s := range symmetries {
		if twin, found := c.names[key(s.apply(walls))]; found {
			return twin, s.likeness
		}
	}
	if c.names == nil {
		c.names = map[string]string{}
	}
	c.names[key(walls)] = name
	return "", ""
}

func key(w *bitmap.Walls) string { return fmt.Sprintf("%dx%d %s", w.Cols(), w.Rows(), w.Bytes()) }

func (s symmetry) apply(w *bitmap.Walls) *bitmap.Walls {
	image := bitmap.NewWalls(w.Rows(), w.Cols())
	if s.exchange {
		image = bitmap.NewWalls(w.Cols(), w.Rows())
	}
	for i := range w.Rows() * w.Cols() * 2 {
		row, col, side := i/2/w.Cols(), i/2%w.Cols(), sides[i%2]
		present := w.ExistWall(row, col, side)
		if s.flipCols {
			col, side = w.Cols()-1-col, -side&3
		}
		if s.flipRows {
			row, side = w.Rows()-1-row, (2-side)&3
		}
		if s.exchange {
			row, col, side = col, row, (1-side)&3
		}
		image.SetWall(row, col, side, present)
	}
	return image
}
