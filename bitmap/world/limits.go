package world

import (
	"cmp"
	"errors"
	"fmt"
)

// The largest world that Lampless takes.
const (
	MaxSide     = 512
	MaxGridSide = 2048 // of a flat grid of blocks, as benchmarks' maps are
	maxCells    = 1 << 25
	maxLevels   = 255 // so that the lattice is no higher than a mine
)

// CheckSize refuses sides that are empty or past the limits. Call it before allocating.
func CheckSize(sides ...int) error { return checkSides(MaxSide, sides...) }

// CheckGridSize is [CheckSize] for a flat grid of blocks.
func CheckGridSize(cols, rows int) error { return checkSides(MaxGridSide, cols, rows) }

func checkSides(limit int, sides ...int) error {
	cells := 1
	for _, side := range sides {
		if side < 1 {
			return errors.New("every side needs at least 1 cell")
		}
		if side > limit {
			return fmt.Errorf("a side of %d cells is past the limit of %d", side, limit)
		}
		cells *= side
	}
	if cells > maxCells {
		return fmt.Errorf("%d cells are past the limit of %d (2^25)", cells, maxCells)
	}
	return nil
}

// CheckTowerSize is [CheckSize] for a tower, whose walls and floors count as cells.
func CheckTowerSize(cols, rows, storeys int) error {
	if err := cmp.Or(CheckSize(cols, rows), CheckSize(storeys)); err != nil {
		return err
	}
	if err := CheckSize(2*cols+1, 2*rows+1, 2*storeys+1); err != nil {
		return fmt.Errorf("with its walls and floors this tower is %dx%dx%d: %w", 2*cols+1, 2*rows+1, 2*storeys+1, err)
	}
	return nil
}

// CheckLevelsSize is [CheckSize] for a stack of grids, whose lattice has eight points for each cell.
func CheckLevelsSize(cols, rows, levels int) error {
	if err := CheckSize(cols, rows, levels); err != nil {
		return err
	}
	if levels > maxLevels {
		return fmt.Errorf("%d levels are past the limit of %d", levels, maxLevels)
	}
	if cells := cols * rows * levels; cells > maxCells/16 {
		return fmt.Errorf("%d cells are past the limit of %d (2^21) for a 3D grid", cells, maxCells/16)
	}
	return nil
}

// Cells returns how many a world has, open or not.
func Cells(w World) int {
	cells := 1
	for _, side := range w.Size() {
		cells *= side
	}
	return cells
}

// CheckNotHuge refuses a grid with more cells than any wall maze, on behalf of something that takes too much time or memory for each.
func CheckNotHuge(w World, what string) error {
	if size := w.Size(); len(size) == 2 && Cells(w) > MaxSide*MaxSide {
		return fmt.Errorf("this grid is %dx%d, and %s takes no more cells than %dx%[4]d", size[0], size[1], what, MaxSide)
	}
	return nil
}
