package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// section is a "storey N" line and the drawing under it.
type section struct {
	heading line
	storey  int // 0 is the lowest
	lines   []line
}

func isStoreyHeading(l line) bool {
	word, _, _ := l.heading()
	return word == "storey" || word == "story"
}

func (r *reader) likeTower() sureness {
	storeys := countFunc(r.lines, isStoreyHeading)
	if at, typed := findHeader(r.lines, "tower"); typed || at >= 0 && storeys > 0 {
		return declared - sureness(at)
	}
	// With its first line lost, it is still no wall maze.
	climbs := func(l line) bool { return isCells(l) && strings.ContainsAny(l.text, "^vV") }
	if storeys > 1 && slices.ContainsFunc(r.narrow, isPosts) || storeys == 1 && slices.ContainsFunc(r.narrow, climbs) {
		return declared / 2
	}
	return 0
}

func (r *reader) tower() (world.World, error) {
	lines, headed, err := afterHeader(r.narrow, "tower", isStoreyHeading)
	if err != nil {
		return nil, err
	}
	if !headed && !r.forced() {
		return nil, errors.New(`a tower starts with the line "tower 1"`)
	}
	sections, err := splitStoreys(lines)
	if err != nil {
		return nil, err
	}
	storeys := make([]world.Storey, len(sections))
	var start mark
	var startStorey int
	for _, s := range sections {
		d, err := s.parse()
		if err != nil {
			return nil, err
		}
		if first := storeys[sections[0].storey].Walls; first == nil {
			err = world.CheckTowerSize(d.walls.Cols(), d.walls.Rows(), len(sections))
		} else if first.Cols() != d.walls.Cols() || first.Rows() != d.walls.Rows() {
			err = s.heading.errorf("this storey is %dx%d, and the one on line %d is %dx%d",
				d.walls.Cols(), d.walls.Rows(), sections[0].heading.number, first.Cols(), first.Rows())
		}
		if err != nil {
			return nil, err
		}
		if storeys[s.storey], err = storeyOf(d); err != nil {
			return nil, err
		}
		for _, m := range d.marks {
			if m.char == 'S' {
				if err := start.claim(m); err != nil {
					return nil, err
				}
				startStorey = s.storey
			}
		}
		d.report(r, false)
	}
	if start.char == 0 {
		return nil, errors.New("the tower has no start: mark one cell with S")
	}
	return world.NewTower(storeys, startStorey, start.cell)
}

// splitStoreys returns the sections in the file's order, having checked that each storey has one.
func splitStoreys(lines []line) ([]section, error) {
	var sections []section
	for _, l := range lines {
		switch _, n, _ := l.heading(); {
		case isStoreyHeading(l):
			if len(sections) == world.MaxSide {
				return nil, l.errorf("the storeys are past the limit of %d", world.MaxSide)
			}
			sections = append(sections, section{heading: l, storey: n - 1})
		case len(sections) > 0:
			last := &sections[len(sections)-1]
			last.lines = append(last.lines, l)
		case isDrawing(l) && !isWords(l):
			return nil, l.errorf(`expected "storey N" above each drawing of a tower`)
		}
	}
	if len(sections) == 0 {
		return nil, errors.New("the tower has no storey")
	}
	for i, s := range sections {
		switch {
		case s.storey < 0 || s.storey >= len(sections):
			return nil, s.heading.errorf("the file has %d storeys, so number them from 1, the lowest, to %d", len(sections), len(sections))
		case slices.ContainsFunc(sections[:i], func(other section) bool { return other.storey == s.storey }):
			return nil, s.heading.errorf("storey %d is given twice", s.storey+1)
		}
	}
	return sections, nil
}

// parse reads a storey's drawing, passing over the words around it.
func (s section) parse() (*drawing, error) {
	lines, err := oneDrawing(s.lines)
	if err != nil {
		return nil, err
	}
	if lines == nil {
		return nil, s.heading.errorf("no drawing follows")
	}
	d, err := parseDrawing(lines, "S^V")
	if err == nil && d.strays.count > 0 {
		err = d.strayLine.unexpected(d.strayOffset, "'S', '^' for a ladder, 'v' for a shaft or a space in a cell")
	}
	return d, err
}

func storeyOf(d *drawing) (world.Storey, error) {
	storey := world.Storey{Walls: d.walls}
	for i, m := range d.marks {
		if i > 0 && d.marks[i-1].cell == m.cell && (m.char == '^' || d.marks[i-1].char == '^') {
			return storey, m.line.errorf("the ladder at %v fills its cell, which can hold nothing else; "+
				"to start on a ladder, put S in the storey above", m.cell)
		}
		switch m.char {
		case '^':
			storey.Ladders = append(storey.Ladders, m.cell)
		case 'V':
			storey.Shafts = append(storey.Shafts, m.cell)
		}
	}
	for _, g := range d.gaps {
		storey.Doors = append(storey.Doors, g.Door)
	}
	return storey, nil
}

func writeTower(m *world.Mine) []byte {
	out := []byte("tower 1\n; S start, ^ step up, v shaft down; a gap in the outer wall is a door\n")
	for k, storey := range slices.Backward(m.Storeys()) {
		c := draw(storey.Walls)
		// A start on a ladder is in the slab between two storeys, and falls there from the upper one.
		if m.Start().Z/2 == k {
			c.mark(world.CellAt(m.Start()), 'S')
		}
		for _, ladder := range storey.Ladders {
			c.mark(ladder, '^')
		}
		for _, shaft := range storey.Shafts {
			c.mark(shaft, 'v')
		}
		for _, door := range storey.Doors {
			c.open(door.Cell, door.Side)
		}
		out = c.appendTo(fmt.Appendf(out, "\nstorey %d\n", k+1))
	}
	return out
}
