package solver_test

import (
	"fmt"

	"lampless/solver"
)

// Maze needs nothing of Lampless but a callback, which holds the mine and its rules.
func ExampleMaze() {
	// One row of a mine, seen from the south. The walker falls a level on its way east.
	side := []string{
		"######",
		"#S..##",
		"###...",
		"######",
	}
	const xSize, ySize, zSize = 6, 3, 4
	open := func(x, y, z int) bool { return y == 1 && side[zSize-1-z][x] != '#' }

	x, y, z := 1, 1, 2
	move := func(dx, dy, dz int) (int, int, int, bool) {
		if open(x+dx, y+dy, z+dz) {
			x, y, z = x+dx, y+dy, z+dz
			for open(x, y, z-1) {
				z--
			}
		}
		return x, y, z, x == xSize-1
	}

	out := solver.Maze(x, y, z, xSize, ySize, zSize, move, make([]byte, xSize*ySize*zSize))
	fmt.Println(out, x, y, z)
	// Output: true 5 1 1
}
