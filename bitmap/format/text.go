package format

import (
	"slices"

	"lampless/bitmap/world"
)

const closedGap = "closed a gap in the outer wall"

// wallText reads a drawn wall maze, passing over a title and a caption.
func (r *reader) wallText(lines []line) (world.World, error) {
	first := slices.IndexFunc(lines, isDrawing)
	if first > 0 && !isPosts(lines[first]) && lines[first].blanks == 0 {
		first-- // what stands on a line of cells is no title, but a damaged north wall
	}
	lines = lines[first:]
	for !isDrawing(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	d, err := parseDrawing(lines, "SG", "'S', 'G' or a space in a cell (a tower starts with the line \"tower 1\")")
	if err != nil {
		return nil, err
	}
	var start mark
	var goals []world.Cell
	for _, m := range d.marks {
		if m.char == 'G' {
			goals = append(goals, m.cell)
		} else if err := start.claim(m); err != nil {
			return nil, err
		}
	}
	var gaps tally
	for _, g := range d.gaps {
		gaps.add("line %d", g.line)
	}
	d.unknown.report(r, unknownWall)
	gaps.report(r, closedGap)
	return world.NewWallMaze(d.walls, start.cell, goals)
}

// claim makes m the start, unless there is one already.
func (start *mark) claim(m mark) error {
	if start.char != 0 {
		return m.line.errorf("a second start; the first is on line %d", start.line.number)
	}
	*start = m
	return nil
}

func writeText(m *world.WallMaze) []byte {
	c := draw(m.Walls())
	c.mark(world.CellAt(m.Start()), 'S')
	for _, goal := range m.Goals() {
		c.mark(goal, 'G')
	}
	return c.appendTo(nil)
}
