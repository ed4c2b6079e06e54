package solver_test

import (
	"fmt"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/solver/referee"
)

func TestGeneratedGridsAreSolvableAndShowTheSearchesApart(t *testing.T) {
	const seeds = 100
	for _, size := range []string{"4x4", "4x30", "30x4", "8x6", "20x12", "40x30"} {
		overpaid := map[string]int{}
		for seed := range seeds {
			w := testworld.Of(t, fmt.Sprintf("grid:%s:%d", size, seed))
			for _, name := range []string{"bfs", "greedy", "astar:3"} {
				if got := runNamed(t, w, name, nil); got.Outcome != referee.Solved {
					t.Fatalf("%s, seed %d: %+v", size, seed, got)
				} else if got.Cost != nil && *got.Cost > *got.Cheapest {
					overpaid[name]++
				}
			}
		}
		if size == "20x12" && (overpaid["bfs"] < seeds || overpaid["greedy"] < seeds*3/4 || overpaid["astar:3"] < seeds/3) {
			t.Errorf("of %d grids, too few mislead: %v", seeds, overpaid)
		}
	}
}
