package format

import (
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// writer is a format: how it is written, and what it can hold.
type writer struct {
	name, extension string
	holds           content
	write           func(world.World) []byte
	squareOnly      bool
	lacksEnds       bool // the start and the goals of a wall maze
	lacksSize       bool
}

// writers has, for every shape of world, its lossless format before the others.
var writers = []writer{
	{name: "grid", extension: ".grid", holds: gridSquares, write: typed(writeGrid)},
	{name: "text", extension: ".txt", holds: thinWalls, write: typed(writeText)},
	{name: "maz", extension: ".maz", holds: thinWalls, write: typed(writeMaz), lacksEnds: true, squareOnly: true},
	{name: "num", extension: ".num", holds: thinWalls, write: typed(writeNum), lacksEnds: true},
	{name: "c", extension: ".c", holds: thinWalls, write: typed(writeC), lacksEnds: true, squareOnly: true},
	{name: "bits", extension: ".bits", holds: thinWalls, write: typed(writeBits), lacksEnds: true, lacksSize: true},
	{name: "hex", extension: ".hex", holds: thinWalls, write: typed(writeHex), lacksEnds: true, lacksSize: true},
	{name: "cells", extension: ".cells", holds: thinWalls, write: typed(writeCells)},
	{name: "levels", extension: ".levels", holds: gridLevels, write: typed(writeLevels)},
	{name: "tower", extension: ".tower", holds: towerStoreys, write: typed(writeTower)},
	{name: "mine", extension: ".mine", holds: mineRock, write: typed(writeMine)},
}

// content is what a format holds: some shapes of world, and perhaps others at some loss.
type content struct {
	name         string
	shapes, also []*world.Shape
	loss         string
}

func (c content) takes(shape *world.Shape) bool {
	return slices.Contains(c.shapes, shape) || slices.Contains(c.also, shape)
}

var (
	gridLevels   = content{name: "3D grids", shapes: []*world.Shape{world.LevelsShape}}
	gridSquares  = content{name: "solid and open squares", shapes: []*world.Shape{world.GridShape, world.EightWayShape}}
	towerStoreys = content{name: "storeys", shapes: []*world.Shape{world.TowerShape}}
	thinWalls    = content{"wall mazes", []*world.Shape{world.WallMazeShape}, gridSquares.shapes, "cannot hold a grid: it will reopen as a wall maze, with each solid square a walled-in cell"}
	mineRock     = content{"mines", []*world.Shape{world.MineShape}, towerStoreys.shapes, "keeps a tower's cells but not its storeys: it will reopen as a plain mine"}
)

// typed lets a function take the type that its shapes of world have.
func typed[W world.World](write func(W) []byte) func(world.World) []byte {
	return func(w world.World) []byte { return write(w.(W)) }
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
		if f.holds.takes(w.Shape()) && f.refusal(w) == nil { // which spares wording most refusals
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
func Write(w world.World, name string) (data []byte, warnings []Warning, err error) {
	f, err := find(name)
	if err == nil {
		err = f.refusal(w)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%w; choose from %s", err, strings.Join(For(w), ", "))
	}
	return f.write(w), f.losses(w), nil
}

// Lossless returns a world in the first format of [For], which holds all of it.
func Lossless(w world.World) []byte {
	f, _ := find(For(w)[0])
	return f.write(w)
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
	if shape := w.Shape(); !f.holds.takes(shape) {
		return fmt.Errorf("%s holds %s, and this is a %v", f.name, f.holds.name, shape)
	}
	if size := w.Size(); f.squareOnly && size[0] != size[1] {
		return fmt.Errorf("%s holds square mazes only, and this one is %dx%d", f.name, size[0], size[1])
	}
	return nil
}

func (f writer) losses(w world.World) (warnings []Warning) {
	lose := func(lost bool, text string) {
		if lost {
			warnings = append(warnings, Warning{Text: f.name + " " + text})
		}
	}
	cols, rows := w.Size()[0], w.Size()[1]
	reshaped := slices.Contains(f.holds.also, w.Shape())
	lose(reshaped, f.holds.loss)
	lose(reshaped && world.HasMud(w), "cannot hold costs: every move will cost 1")
	lose(reshaped && w.Shape().Diagonals, "cannot hold diagonal moves: it will be walked four ways")
	if f.lacksEnds {
		start := world.CellAt(w.Start())
		lose(start != world.Cell{}, fmt.Sprintf("cannot hold the start %v: it will reopen at (0, 0)", start))
		lose(!slices.Equal(w.(*world.WallMaze).Goals(), world.CentreCells(cols, rows)), "cannot hold this maze's goal cells: it will reopen with the goal in the centre")
	}
	if f.lacksSize && (cols != classicSide || rows != classicSide) {
		remedy := Remedy{SetSize, fmt.Sprintf("%dx%d", cols, rows), "read it with %s"}
		warnings = append(warnings, Warning{Text: f.name + " cannot hold the size", Remedy: remedy})
	}
	return warnings
}
