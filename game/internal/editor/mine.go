package editor

import (
	"errors"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// mineDraft is a mine taken apart.
type mineDraft struct {
	was   *world.Mine
	rock  *bitmap.Voxels
	start world.Pos
}

func onMine(edit func(*mineDraft, world.Pos) error) func(world.World, world.Pos) (world.World, error) {
	return func(w world.World, at world.Pos) (world.World, error) {
		mine := w.(*world.Mine)
		m := mineDraft{mine, mine.Voxels(), mine.Start()}
		if err := edit(&m, at); err != nil {
			return nil, err
		}
		if m.rock.At(m.start.X, m.start.Y, m.start.Z) {
			return nil, errOnStart
		}
		return world.NewMine(m.rock, m.start)
	}
}

func (m *mineDraft) toggleRock(at world.Pos) error {
	m.rock.Set(at.X, at.Y, at.Z, !m.was.Rock(at))
	return nil
}

func (m *mineDraft) moveStart(at world.Pos) error {
	m.rock.Set(at.X, at.Y, at.Z, false)
	m.start = at
	return nil
}

// moveExit fills the whole boundary but for one cell.
func (m *mineDraft) moveExit(at world.Pos) error {
	if !m.was.Goal(at) {
		return errors.New("an exit lies on the boundary; choose a cell at the edge")
	}
	extent := m.was.Extent()
	for z := range extent.Z {
		for y := range extent.Y {
			stride := max(extent.X-1, 1)
			if m.was.Goal(world.Pos{X: 1, Y: y, Z: z}) {
				stride = 1
			}
			for x := 0; x < extent.X; x += stride {
				m.rock.Set(x, y, z, true)
			}
		}
	}
	m.rock.Set(at.X, at.Y, at.Z, false)
	return nil
}
