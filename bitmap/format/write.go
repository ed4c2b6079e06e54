package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// writer is a format: how it is written, and what it can hold. It has one of the two functions.
type writer struct {
	name, extension string
	walls           func(*world.WallMaze) []byte
	mine            func(*world.Mine) []byte
	squareOnly      bool
	towersOnly      bool
	gridsOnly       bool
	holdsMarks      bool // the start and the goals of a wall maze
	lacksSize       bool
}

// writers has, for every world, its lossless format before the others.
var writers = []writer{
	{name: "grid", extension: ".grid", walls: writeGrid, gridsOnly: true, holdsMarks: true},
	{name: "text", extension: ".txt", walls: writeText, holdsMarks: true},
	{name: "maz", extension: ".maz", walls: writeMaz, squareOnly: true},
	{name: "num", extension: ".num", walls: writeNum},
	{name: "c", extension: ".c", walls: writeC, squareOnly: true},
	{name: "bits", extension: ".bits", walls: writeBits, lacksSize: true},
	{name: "hex", extension: ".hex", walls: writeHex, lacksSize: true},
	{name: "tower", extension: ".tower", mine: writeTower, towersOnly: true},
	{name: "mine", extension: ".mine", mine: writeMine},
}

// Names returns the name of every format.
func Names() []string {
	var names []string
	for _, f := range writers {
		names = append(names, f.name)
	}
	return names
}

// For returns the formats that can hold a world. The first loses nothing.
func For(w world.World) []string {
	var names []string
	for _, f := range writers {
		if f.refusal(w) == nil {
			names = append(names, f.name)
		}
	}
	return names
}

// Extension returns the usual ending of a format's files, dot included, or "" if there is no such format.
func Extension(name string) string {
	f, _ := find(name)
	return f.extension
}

// Write returns a world as a file, with a warning for each thing that the format leaves out.
func Write(w world.World, name string) (data []byte, warnings []string, err error) {
	f, err := find(name)
	if err == nil {
		err = f.refusal(w)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%w; choose from %s", err, strings.Join(For(w), ", "))
	}
	if mine, ok := w.(*world.Mine); ok {
		if mine.Storeys() != nil && !f.towersOnly {
			warnings = []string{"mine keeps a tower's cells but not its storeys: it will reopen as a plain mine"}
		}
		return f.mine(mine), warnings, nil
	}
	maze := w.(*world.WallMaze)
	return f.walls(maze), f.losses(maze), nil
}

func find(name string) (writer, error) {
	for _, f := range writers {
		if strings.EqualFold(name, f.name) {
			return f, nil
		}
	}
	return writer{}, fmt.Errorf("there is no format %q", name)
}

func (f writer) refusal(w world.World) error {
	switch w := w.(type) {
	case *world.Mine:
		if f.mine == nil {
			return fmt.Errorf("%s holds wall mazes, and this is a mine", f.name)
		}
		if f.towersOnly && w.Storeys() == nil {
			return errors.New("this mine is not made of storeys, so it is no tower")
		}
	case *world.WallMaze:
		if f.walls == nil {
			return fmt.Errorf("%s holds mines, and this is a wall maze", f.name)
		}
		if f.gridsOnly && !w.IsGrid() {
			return errors.New("grid holds solid and open squares, and this maze has thin walls")
		}
		if cols, rows := w.Walls().Cols(), w.Walls().Rows(); f.squareOnly && cols != rows {
			return fmt.Errorf("%s holds square mazes only, and this one is %dx%d", f.name, cols, rows)
		}
	default:
		return errors.New("this is neither a mine nor a wall maze")
	}
	return nil
}

func (f writer) losses(m *world.WallMaze) []string {
	var warnings []string
	cols, rows := m.Walls().Cols(), m.Walls().Rows()
	if m.IsGrid() && !f.gridsOnly {
		warnings = append(warnings, f.name+" cannot hold a grid: it will reopen as a wall maze, with each solid square a walled-in cell")
	}
	if world.HasCosts(m) && !f.gridsOnly {
		warnings = append(warnings, f.name+" cannot hold costs: every move will cost 1")
	}
	if start := world.CellAt(m.Start()); !f.holdsMarks && start != (world.Cell{}) {
		warnings = append(warnings, fmt.Sprintf("%s cannot hold the start %v: it will reopen at (0, 0)", f.name, start))
	}
	if !f.holdsMarks && !slices.Equal(m.Goals(), world.CentreCells(cols, rows)) {
		warnings = append(warnings, f.name+" cannot hold this maze's goal cells: it will reopen with the goal in the centre")
	}
	if f.lacksSize && (cols != classicSide || rows != classicSide) {
		warnings = append(warnings, fmt.Sprintf("%s cannot hold the size: read it with --size %dx%d", f.name, cols, rows))
	}
	return warnings
}
