package world

import (
	"strings"
	"testing"
)

func TestAGridHasWallsRoundItsSolidCellsAndKeepsItsCosts(t *testing.T) {
	costs := []uint8{ // south row first
		1, 9, 1,
		1, 0, 1,
		1, 1, 1,
	}
	grid, err := NewGrid(3, 3, costs, Cell{0, 0}, []Cell{{2, 0}})
	if err != nil {
		t.Fatal(err)
	}
	if moves, cost := len(grid.Shortest(nil))-1, Cheapest(grid, nil); moves != 2 || cost != Whole(6) {
		t.Errorf("shortest %d and cheapest %d, want 2 and 6", moves, cost)
	}
	moved, _ := grid.WithEnds(Cell{1, 2}, []Cell{{1, 0}})
	if moves, cost := len(moved.Shortest(nil))-1, Cheapest(moved, nil); moves != 4 || cost != Whole(12) {
		t.Errorf("with other ends, shortest %d and cheapest %d, want 4 and 12", moves, cost)
	}
	if _, err := grid.WithEnds(Cell{1, 1}, grid.Goals()); err == nil || !strings.Contains(err.Error(), "solid") {
		t.Errorf("a solid start gave %v", err)
	}
	sealed, _ := NewGrid(4, 1, []uint8{1, 5, 0, 1}, Cell{}, []Cell{{3, 0}})
	if cost := Cheapest(sealed, nil); cost != NoRoute {
		t.Errorf("with no route, cheapest is %d", cost)
	}
}

func TestEachCellKnowsItsCostToTheGoal(t *testing.T) {
	grid, _ := NewGrid(5, 2, []uint8{1, 9, 2, 0, 1, 1, 1, 1, 0, 1}, Cell{}, []Cell{{2, 0}})
	for i, want := range []int{5, 2, 0, -1, -1, 4, 3, 2, -1, -1} {
		if cell := (Cell{i % 5, i / 5}); grid.CostToGoal(cell, nil) != Whole(want) {
			t.Errorf("from %v it is %d, want %d", cell, grid.CostToGoal(cell, nil), want)
		}
	}
	if route := CheapestRoute(grid, nil); len(route) != 5 || route[2] != (Cell{1, 1}).Centre() {
		t.Errorf("the cheapest route is %v", route)
	}
}
