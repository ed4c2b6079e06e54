package editor

import (
	"errors"
	"slices"

	"lampless/bitmap/world"
)

// ends are the start and the goals of a 3D grid.
type ends struct {
	start world.Pos
	goals []world.Pos
}

func onEnds(edit func(*ends, world.Pos)) func(world.World, world.Pos) (world.World, error) {
	return func(w world.World, at world.Pos) (world.World, error) {
		if _, err := cellAt(at); err != nil {
			return nil, err
		}
		e := ends{w.Start(), slices.Collect(w.GoalPlaces(nil))}
		if edit(&e, at); len(e.goals) == 0 {
			return nil, errLastGoal
		}
		return w.(*world.Levels).WithEnds(e.start, e.goals)
	}
}

func (e *ends) moveStart(at world.Pos)  { e.start = at }
func (e *ends) moveGoal(at world.Pos)   { e.goals = []world.Pos{at} }
func (e *ends) toggleGoal(at world.Pos) { e.goals = toggled(e.goals, at) }

var errLastGoal = errors.New("a maze needs a goal; add another cell before removing this one")

// levelSheet is the level of a 3D grid that a height of the lattice belongs to.
func levelSheet(l *world.Levels, z int) sheet {
	grids, size := l.Grids(), l.Size()
	level := min(z/2, len(grids)-1)
	return sheet{costs: grids[level], z: 2*level + 1, build: func() (world.World, error) {
		return world.NewLevels(size[0], size[1], grids, l.Start(), slices.Collect(l.GoalPlaces(nil)))
	}}
}
