package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

func (r *reader) likeDrawing() sureness {
	from, to := findDrawing(r.narrow)
	lines := r.narrow[from:to]
	if !slices.ContainsFunc(lines, isDrawing) && !isMap(lines) {
		return 0
	}
	var sure sureness
	for _, l := range lines {
		sure += sureness(len(l.text) + 1) // above a grid's count of the same lines
	}
	return sure
}

// isMap reports whether lines with neither '+' nor '|' to tell by are a faultless drawing all the same. In the
// characters of a grid that takes mms's own layout, of four by two characters a cell, and no marks.
func isMap(lines []line) bool {
	if len(lines) < 3 || len(lines) > 2*world.MaxSide+1 {
		return false
	}
	d, err := parseDrawing(lines, "SG")
	if err != nil || d.oddWalls.count+d.unknown.count+d.strays.count > 0 {
		return false
	}
	if !isIn(d.across, "#Xx%. 123456789SAGBEsagbe") {
		return true
	}
	isMarked := func(l line) bool { return strings.ContainsAny(l.text, "SGABEPsgabep") }
	return d.pitch == 4 && d.upright == d.across && !slices.ContainsFunc(lines, isMarked)
}

// wallText reads a drawn wall maze, passing over a title and a caption.
func (r *reader) wallText() (world.World, error) {
	lines, err := oneDrawing(r.narrow)
	if err != nil {
		return nil, err
	}
	if lines == nil {
		return nil, errors.New("found no lines of posts and walls, such as +---+---+")
	}
	return r.fromDrawing(lines)
}

func (r *reader) fromDrawing(lines []line) (world.World, error) {
	isMark := func(text string) bool { return len(text) == 1 }
	startMark, goalMarks := "", ""
	if isMark(r.Start) {
		startMark = strings.ToUpper(r.Start)
	}
	for _, goal := range r.Goals {
		if isMark(goal) {
			goalMarks += strings.ToUpper(goal)
		}
	}
	d, err := parseDrawing(lines, "SG"+startMark+goalMarks)
	if err != nil {
		return nil, err
	}
	var start mark
	var goals []world.Cell
	for _, m := range d.marks {
		if isIn(m.char, cmp.Or(goalMarks, "G")) && string(m.char) != startMark {
			goals = append(goals, m.cell)
		} else if string(m.char) == cmp.Or(startMark, "S") {
			if err := start.claim(m); err != nil {
				return nil, err
			}
		}
	}
	// What is left of the options is for [MoveEnds], which refuses a mark that was not found.
	if start.char != 0 && startMark != "" {
		r.Start = ""
	}
	if goals != nil && goalMarks != "" {
		r.Goals = slices.DeleteFunc(slices.Clone(r.Goals), isMark)
		for _, goal := range goals {
			r.Goals = append(r.Goals, fmt.Sprintf("%d,%d", goal.Col, goal.Row))
		}
	}
	var open gaps
	var places tally
	for _, g := range d.gaps {
		open[g.Side]++
		places.add("line %d", g.line)
	}
	d.report(r, goals == nil && len(r.Goals) == 0)
	r.closeGaps(open, places, d.cols, d.rows)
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
