package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
)

// endsFlags are --start and --goal.
type endsFlags struct{ start, goals []world.Cell }

func (e *endsFlags) given() bool { return e.start != nil || e.goals != nil }

// apply gives a wall maze the ends that the flags name. It is then no longer the maze of its ID, or of a run that came with it.
func (e *endsFlags) apply(m maze) (maze, error) {
	if !e.given() {
		return m, nil
	}
	walls, isWalls := m.World.(*world.WallMaze)
	if !isWalls {
		return maze{}, fmt.Errorf("%s: --start and --goal are for wall mazes, and this is a mine", m.Name)
	}
	start, goals := world.CellAt(walls.Start()), walls.Goals()
	if e.start != nil {
		start = e.start[len(e.start)-1]
	}
	if e.goals != nil {
		goals = e.goals
	}
	moved, err := walls.WithEnds(start, goals)
	if err != nil {
		return maze{}, fmt.Errorf("%s: %w", m.Name, err)
	}
	m.Warnings = slices.DeleteFunc(m.Warnings, func(w format.Warning) bool {
		return e.start != nil && w.Remedy.Setting == format.SetStart || e.goals != nil && w.Remedy.Setting == format.SetGoal
	})
	m.World, m.ID, m.Run = moved, nil, nil
	return m, nil
}

// addCell returns the parser of a flag that takes X,Y and may repeat.
func addCell(cells *[]world.Cell) func(string) error {
	return func(text string) error {
		x, y, _ := strings.Cut(strings.Trim(text, "() "), ",")
		col, colErr := strconv.Atoi(strings.TrimSpace(x))
		row, rowErr := strconv.Atoi(strings.TrimSpace(y))
		if colErr != nil || rowErr != nil {
			return errors.New("expected a column and a row, such as 7,7; (0, 0) is the bottom left")
		}
		*cells = append(*cells, world.Cell{Col: col, Row: row})
		return nil
	}
}
