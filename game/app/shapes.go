package app

import (
	"lampless/bitmap/world"
	"lampless/game/control"
)

// treatment is what the application does differently for one shape of world.
type treatment struct {
	// newMaze, with the next seed, is what New maze makes after a maze that has no ID.
	newMaze string
	// opening is the camera that it first shows with.
	opening control.Camera
	// playCell is the fewest pixels across a cell at which each of a person's moves can be seen.
	playCell float64
}

var treatments = map[*world.Shape]treatment{
	world.MineShape:     {newMaze: "tunnels:32x32x16:0", playCell: 44, opening: control.Camera{Close: true}},
	world.TowerShape:    {newMaze: DefaultMaze, playCell: 88, opening: control.Camera{Close: true}},               // a cell takes two moves to cross
	world.WallMazeShape: {newMaze: "contest:16x16:0", playCell: 44, opening: control.Camera{Turn: 3, Orbit: 0.5}}, // square on, north up, which gives each cell twice the room
	world.EightWayShape: {newMaze: "grid:20x12:0", playCell: 22, opening: control.Camera{Tilt: 1}},
	world.LevelsShape:   {newMaze: "levels:12x8x3:0", playCell: 30},
	world.GridShape:     {newMaze: "grid:20x12:0", playCell: 22, opening: control.Camera{Tilt: 1}}, // it has no thin walls to make out
}
