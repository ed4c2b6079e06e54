package app

import "lampless/bitmap/world"

// treatment is what the application does differently for one shape of world.
type treatment struct {
	// newMaze, with the next seed, is what New maze makes after a maze that has no ID.
	newMaze string
	// fromAbove is set if it opens as a plan.
	fromAbove bool
	// playCell is the fewest pixels across a cell at which each of a person's moves can be seen.
	playCell float64
}

var treatments = map[*world.Shape]treatment{
	world.MineShape:     {newMaze: "tunnels:32x32x16:0", playCell: 44},
	world.TowerShape:    {newMaze: DefaultMaze, playCell: 88}, // a cell takes two moves to cross
	world.WallMazeShape: {newMaze: "contest:16x16:0", playCell: 44},
	world.GridShape:     {newMaze: "grid:20x12:0", playCell: 22, fromAbove: true}, // it has no thin walls to make out
}
