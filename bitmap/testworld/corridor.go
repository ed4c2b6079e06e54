package testworld

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Zigzag returns a square maze that is one corridor, row after row, from the south-west corner to the goal at its other end.
func Zigzag(side int) *world.WallMaze {
	return corridor(side, func(bitmap.Dir) [3]bitmap.Dir { return [3]bitmap.Dir{bitmap.East, bitmap.West, bitmap.North} })
}

// Spiral returns a square maze that is one corridor, from the south-west corner inwards to the goal.
func Spiral(side int) *world.WallMaze {
	return corridor(side, func(ahead bitmap.Dir) [3]bitmap.Dir { return [3]bitmap.Dir{ahead, ahead.Turn(1), ahead.Turn(3)} })
}

// corridor digs on by the first of some sides that leads to a new cell, until none does.
func corridor(side int, ways func(heading bitmap.Dir) [3]bitmap.Dir) *world.WallMaze {
	walls, dug := bitmap.NewWalls(side, side), bitmap.NewVoxels(side, side, 1)
	for i := range 2 * side * side {
		walls.SetWall(i/2/side, i/2%side, bitmap.Dir(i%2), true)
	}
	var at world.Cell
	heading := bitmap.North
	for range side*side - 1 {
		dug.Set(at.Col, at.Row, 0, true)
		for _, way := range ways(heading) {
			if next := at.Next(way); !dug.At(next.Col, next.Row, 0) {
				walls.SetWall(at.Row, at.Col, way, false)
				at, heading = next, way
				break
			}
		}
	}
	maze, _ := world.NewWallMaze(walls, world.Cell{}, []world.Cell{at}) // both ends are inside
	return maze
}
