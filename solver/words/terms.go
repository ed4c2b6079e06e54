package words

import "lampless/bitmap/world"

// Terms are the words that differ from one shape of world to another.
type Terms struct {
	// World stands before a size. A tower's is counted in the cells of its mine.
	World string
	// Walker is who goes through it.
	Walker string
	// Level is one of those that are stacked, or "" if the world is flat.
	Level string
	// Solid says what stands in a cell that cannot be entered.
	Solid string
}

var terms = map[*world.Shape]Terms{
	world.MineShape:     {World: "mine", Walker: "walker", Level: "level", Solid: "Rock"},
	world.TowerShape:    {World: "mine", Walker: "walker", Level: "storey", Solid: "The foot of a ladder"},
	world.WallMazeShape: {World: "wall maze", Walker: "mouse"},
	world.EightWayShape: {World: "eight-way grid", Walker: "mouse", Solid: "A block"},
	world.GridShape:     {World: "block grid", Walker: "mouse", Solid: "A block"},
	world.LevelsShape:   {World: "3D grid", Walker: "mouse", Level: "level", Solid: "A block"},
}

// For returns the terms of a world's shape.
func For(w world.World) Terms { return terms[w.Shape()] }
