package timeline

import (
	"bytes"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
)

// maze is a world with its name.
type maze struct {
	name  string
	id    *generate.ID // nil unless the name is an ID of the world
	world world.World
	file  []byte
}

// text returns the maze in the format that holds all of it.
func (m *maze) text() []byte {
	if m.file == nil {
		m.file, _, _ = format.Write(m.world, format.For(m.world)[0])
	}
	return m.file
}

// provenID returns the maze's name as an ID, if that ID does make this maze.
func (m *maze) provenID(progress world.Progress) *generate.ID {
	id, err := generate.Parse(m.name)
	if err != nil {
		return nil
	}
	if w, err := id.World(progress); err != nil || !bytes.Equal((&maze{world: w}).text(), m.text()) {
		return nil
	}
	return &id
}

// levels returns the number of levels that a viewer counts: a tower's storeys, or a mine's layers.
func (m *maze) levels() int {
	if m.isTower() {
		return m.world.Extent().Z / 2
	}
	return m.world.Extent().Z
}

func (m *maze) isTower() bool {
	mine, isMine := m.world.(*world.Mine)
	return isMine && mine.Storeys() != nil
}

// hasWalls reports whether the maze is made of [bitmap.Walls].
func (m *maze) hasWalls() bool { return m.isTower() || m.world.Kind() == world.KindWalls }
