package solver

import "lampless/bitmap/world"

// Maze finds a way out of a mine of xSize × ySize × zSize cells, from a place
// of rest (x, y, z) that is not an exit. It runs [Prospector].
//
// It returns true as soon as move reports an exit, and makes no further move.
// It returns false only when no exit can be reached from where the walker then
// stands. mapStorage is one zeroed byte a cell; beyond that Maze takes less than
// 10 MB at any size, and keeps nothing after it returns.
func Maze(x, y, z, xSize, ySize, zSize int, move MoveProc, mapStorage []byte) bool {
	return Prospector(Mine{
		Start:   world.Pos{X: x, Y: y, Z: z},
		Size:    world.Pos{X: xSize, Y: ySize, Z: zSize},
		Move:    move,
		Storage: mapStorage,
	})
}
