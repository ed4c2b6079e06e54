package editor

import (
	"errors"
	"slices"

	"lampless/bitmap/world"
)

// tower is a tower taken apart.
type tower struct {
	storeys     []world.Storey
	startStorey int
	start       world.Cell
}

func onTower(edit func(*tower, int, world.Pos) error) func(world.World, world.Pos) (world.World, error) {
	return func(w world.World, at world.Pos) (world.World, error) {
		mine := w.(*world.Mine)
		top := len(mine.Storeys()) - 1
		t := tower{slices.Clone(mine.Storeys()), min(mine.Start().Z/2, top), world.CellAt(mine.Start())}
		if err := edit(&t, min(at.Z/2, top), at); err != nil {
			return nil, err
		}
		if slices.Contains(t.storeys[t.startStorey].Ladders, t.start) {
			return nil, errors.New("the start and a ladder cannot share a cell")
		}
		return world.NewTower(t.storeys, t.startStorey, t.start)
	}
}

// toggleWall opens or shuts a door, if the wall is the outer one.
func (t *tower) toggleWall(k int, at world.Pos) error {
	storey := &t.storeys[k]
	side, outer, err := sideAt(storey.Walls, at)
	if outer {
		storey.Doors = toggled(storey.Doors, side)
	} else {
		storey.Walls = flipped(storey.Walls, side)
	}
	return err
}

func (t *tower) toggleLadder(k int, at world.Pos) error {
	cell, err := cellAt(at)
	storey := &t.storeys[k]
	storey.Ladders, storey.Shafts = toggled(storey.Ladders, cell), without(storey.Shafts, cell)
	return err
}

func (t *tower) toggleShaft(k int, at world.Pos) error {
	cell, err := cellAt(at)
	if err == nil && k == t.startStorey && cell == t.start {
		return errOnStart
	}
	storey := &t.storeys[k]
	storey.Ladders, storey.Shafts = without(storey.Ladders, cell), toggled(storey.Shafts, cell)
	return err
}

func (t *tower) moveStart(k int, at world.Pos) (err error) {
	t.startStorey = k
	t.start, err = cellAt(at)
	return err
}

func (t *tower) moveDoor(k int, at world.Pos) error {
	door, outer, _ := sideAt(t.storeys[k].Walls, at)
	if !outer {
		return errors.New("an exit is a door in the outer wall; choose a piece of that")
	}
	for i := range t.storeys {
		t.storeys[i].Doors = nil
	}
	t.storeys[k].Doors = []world.Door{door}
	return nil
}
