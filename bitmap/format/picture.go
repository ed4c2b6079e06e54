package format

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lampless/bitmap/picture"
	"lampless/bitmap/world"
)

// The values of a picture's table, beside its two shades.
const (
	startColour = "green"
	goalColour  = "red"
)

func (r *reader) likePicture() sureness {
	if picture.Is(r.data) {
		return declared
	}
	return 0
}

// picture reads a grid of squares, or a wall maze of lines.
func (r *reader) picture() (world.World, error) {
	solid := picture.Shade(strings.ToLower(r.Solid))
	if solid != "" && solid != picture.Dark && solid != picture.Light {
		return nil, fmt.Errorf("what is solid in a picture is dark or light, not %s", quote(r.Solid))
	}
	m, found, err := r.findInPicture(picture.Options{Solid: solid, Grid: r.Format == "grid"})
	if errors.Is(err, picture.ErrIrregular) {
		return nil, remediable{err, []Remedy{{SetFormat, "grid", "%s takes it as it is, at a cell a pixel"}}}
	} else if err != nil {
		return nil, err
	}
	if m.Guessed {
		r.guess(SetSolid, string(m.Solid.Other()), "%s reverses that", "the picture's %s shade is taken to be solid", m.Solid)
	}
	if m.Pixels && !r.forced() {
		r.guess(SetFormat, "grid", "%s says that this is meant", "found no larger cells in the picture, so each pixel is one")
	}
	if m.Stray {
		r.warn("the picture has more than two shades, a green start and a red goal; the rest was given no meaning")
	}
	if m.Walls != nil {
		r.endsOfWalls(&m)
	}
	key := legend{solid: []string{string(m.Solid)}, open: []string{string(m.Solid.Other())}, start: []string{startColour}, goal: []string{goalColour}}
	w, err := r.fromTable(tableOf(m), key)
	if r.reading != nil {
		r.reading.pictures = found
	}
	if err != nil || m.Walls == nil {
		return w, err
	}
	// Its table is all open, and only serves to settle the ends.
	return world.NewWallMaze(m.Walls, world.CellAt(w.Start()), w.(*world.WallMaze).Goals())
}

// findInPicture returns the maze that some options find, and all that has been found so far. A large picture takes seconds.
func (r *reader) findInPicture(options picture.Options) (m picture.Maze, found map[picture.Options]picture.Maze, err error) {
	found = map[picture.Options]picture.Maze{}
	if r.Earlier != nil {
		maps.Copy(found, r.Earlier.pictures)
	}
	m, known := found[options]
	if !known {
		m, err = picture.Read(r.data, options)
	}
	told := m
	options.Solid, told.Guessed = m.Solid, false
	found[options] = told
	return m, found, err
}

// endsOfWalls gives the ends that have no colour to the gaps in the outer wall, in reading order.
// A closed maze of a contest's size has the contest's ends.
func (r *reader) endsOfWalls(m *picture.Maze) {
	if isContest := m.Cols == m.Rows && (m.Cols == classicSide || m.Cols == 2*classicSide); isContest && m.Gaps == nil {
		if m.Start == nil && r.Start == "" {
			m.Start = &world.Cell{}
			r.guess(SetStart, "", "%s moves it", "no start is marked, so it is the bottom left, as in a contest")
		}
		if m.Goals == nil && r.Goals == nil {
			m.Goals = world.CentreCells(m.Cols, m.Rows)
			r.guess(SetGoal, "", "%s moves it", "no goal is marked, so it is the centre, as in a contest")
		}
	}
	gaps := slices.DeleteFunc(slices.Clone(m.Gaps), func(c world.Cell) bool {
		return m.Start != nil && c == *m.Start || slices.Contains(m.Goals, c)
	})
	if len(gaps) > 2 || len(gaps) == 2 && (m.Start != nil || m.Goals != nil) {
		return // there is no telling which
	}
	if m.Start == nil && len(gaps) > 0 {
		m.Start, gaps = &gaps[0], gaps[1:]
	}
	if m.Goals == nil {
		m.Goals = gaps
	}
}

func tableOf(m picture.Maze) *Table {
	const open, solid, start, goal = 0, 1, 2, 3
	t := &Table{Cols: m.Cols, Rows: m.Rows, Levels: 1, Cells: make([]uint8, m.Cols*m.Rows)}
	t.Values = []string{open: string(m.Solid.Other()), solid: string(m.Solid), start: startColour, goal: goalColour}
	put := func(c world.Cell, value uint8) { t.Cells[t.index(Spot{Row: m.Rows - 1 - c.Row, Col: c.Col})] = value }
	for i, cost := range m.Costs {
		if cost == 0 {
			put(world.Cell{Col: i % m.Cols, Row: i / m.Cols}, solid)
		}
	}
	for _, c := range m.Goals {
		put(c, goal)
	}
	if m.Start != nil {
		put(*m.Start, start)
	}
	return t
}
