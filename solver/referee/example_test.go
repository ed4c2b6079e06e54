package referee_test

import (
	"fmt"
	"log"

	"lampless/bitmap/generate"
	"lampless/solver/referee"
)

func ExampleRun() {
	id, err := generate.Parse("tower:8x8x3:1")
	if err != nil {
		log.Fatal(err)
	}
	tower, err := id.World(nil)
	if err != nil {
		log.Fatal(err)
	}
	nearest, err := referee.Find("nearest", tower.Kind())
	if err != nil {
		log.Fatal(err)
	}
	result := referee.Run(tower, nearest, referee.Options{})
	fmt.Println(result.Outcome, "in", result.Moves, "moves, where a map needs", result.Shortest)
	// Output: solved in 803 moves, where a map needs 39
}
