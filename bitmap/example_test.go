package bitmap_test

import (
	"fmt"

	"lampless/bitmap"
)

// A wall is one bit, which the cells on its two sides share.
func ExampleWalls() {
	walls := bitmap.NewWalls(2, 3)
	walls.SetWall(0, 2, bitmap.North, true)
	walls.SetWall(0, 1, bitmap.East, true)

	fmt.Println("from the other side:", walls.ExistWall(1, 2, bitmap.South))
	fmt.Println("the boundary:", walls.ExistWall(0, 0, bitmap.West))
	fmt.Printf("the bytes: % x\n", walls.Bytes())
	fmt.Println("bytes at 16×16:", len(bitmap.NewWalls(16, 16).Bytes()))
	// Output:
	// from the other side: true
	// the boundary: true
	// the bytes: 04 04
	// bytes at 16×16: 60
}

func ExampleFlood() {
	walls := bitmap.NewWalls(2, 2)
	walls.SetWall(0, 0, bitmap.East, true)

	flood := bitmap.NewFlood(2, 2)
	flood.SetSource(0, 1, true)
	flood.Fill(walls)
	fmt.Println(flood.Distance(0, 0), "moves round the wall")
	// Output: 3 moves round the wall
}
