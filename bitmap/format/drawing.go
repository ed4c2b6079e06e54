package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// A drawing is walls as text: a wall maze, or one storey of a tower. Lines of
// posts alternate with lines of cells, north first.
//
//	+---+---+
//	| S     |
//	+---+   +
type drawing struct {
	frame
	walls       *bitmap.Walls
	marks       []mark
	gaps        []gap // in the outer wall
	unknown     tally // walls drawn as '.'
	oddWalls    tally // walls drawn unlike the rest
	strays      tally // characters in cells that are no marks
	strayCounts [256]int
	// The first of the strays.
	strayLine   line
	strayOffset int
}

// mark is a character within a cell, in upper case.
type mark struct {
	char byte
	cell world.Cell
	line line
}

type gap struct {
	world.Door
	line int
}

// parseDrawing reads lines that are all part of one drawing. As in mms, a post may be any character,
// and any mark on a side is a wall. Its cells may hold the characters of marks.
func parseDrawing(lines []line, marks string) (*drawing, error) {
	lines, f, err := measure(lines)
	if err != nil {
		return nil, err
	}
	d := &drawing{frame: f, walls: bitmap.NewWalls(f.rows, f.cols)}
	for i, l := range lines {
		if !strings.HasPrefix(l.text, f.indent) {
			return nil, l.errorf("this line is not indented as line %d is", lines[0].number)
		}
		if row := f.rows - 1 - i/2; i%2 == 0 {
			err = d.parsePosts(l, row)
		} else {
			err = d.parseCells(l, row, marks)
		}
		if err != nil {
			return nil, err
		}
		if end := f.offset(f.cols) + 1; len(l.text) > end {
			return nil, l.errorf("this line runs past the east wall, which line %d puts in column %d", lines[0].number, end)
		}
	}
	return d, nil
}

// parsePosts reads the line north of a row. The last line is north of row -1.
func (d *drawing) parsePosts(l line, row int) error {
	for col := range d.cols {
		wall, err := d.wallBetweenPosts(l, col)
		if err != nil {
			return err
		}
		if row < 0 {
			d.setSide(l, world.Cell{Col: col}, bitmap.South, wall)
		} else {
			d.setSide(l, world.Cell{Col: col, Row: row}, bitmap.North, wall)
		}
	}
	// A line that stops short would otherwise pass for one with no walls there.
	if end := d.offset(d.cols); d.hasPosts && l.at(end) == ' ' {
		return l.unexpected(end, "a post")
	}
	return nil
}

// wallBetweenPosts returns the mark east of a post, or a space. It fills the side, or stands alone in the middle.
func (d *drawing) wallBetweenPosts(l line, col int) (wall byte, err error) {
	from, to := d.offset(col)+1, d.offset(col+1)
	side := l.text[min(from, len(l.text)):min(to, len(l.text))]
	marks, middle := strings.Trim(side, " "), (from+to)/2
	switch {
	case marks == "":
		return ' ', nil
	case only(marks, ". "):
		return '.', nil
	case len(marks) > 1 || d.pitch%2 == 1 || l.at(middle) == ' ':
		for i := from; i < to; i++ {
			if l.at(i) != l.at(from) {
				return 0, l.unexpected(i, "a whole wall or a whole gap between two posts")
			}
		}
	}
	if marks[0] != '-' && marks[0] != d.across {
		d.oddWalls.addAt(l, middle)
	}
	return marks[0], nil
}

func (d *drawing) parseCells(l line, row int, marks string) error {
	// Only a line that is plainly one of cells may hold what is not known.
	west := l.at(d.offset(0))
	plain := west == '|' || west == d.upright || l.at(d.offset(d.cols)) == d.upright
	for col := 0; ; col++ {
		wall := l.at(d.offset(col))
		switch {
		case wall == d.upright, isIn(wall, "|. "):
		case wall == ':' && (col == 0 || col == d.cols):
			wall = ' '
		case !plain || wall == '\t' || isIn(upper(wall), marks):
			return l.unexpected(d.offset(col), "a wall or a space, in line with the posts")
		default:
			d.oddWalls.addAt(l, d.offset(col))
		}
		if col == d.cols {
			d.setSide(l, world.Cell{Col: col - 1, Row: row}, bitmap.East, wall)
			return nil
		}
		cell, first := world.Cell{Col: col, Row: row}, len(d.marks)
		d.setSide(l, cell, bitmap.West, wall)
		for i := d.offset(col) + 1; i < min(d.offset(col+1), len(l.text)); i++ {
			switch char := upper(l.text[i]); {
			case char == ' ' || slices.ContainsFunc(d.marks[first:], func(m mark) bool { return m.char == char }):
			case isIn(char, marks):
				d.marks = append(d.marks, mark{char, cell, l})
			case (char == '|' || l.text[i] == d.upright) && d.pitch > 2: // in a cell of one character it is a mouse
				return l.unexpected(i, "walls to stand in line with the posts")
			case !plain || char == '\t':
				return l.unexpected(i, "a mark or a space in a cell")
			default:
				d.strayCounts[l.text[i]]++
				if d.strays.addAt(l, i); d.strays.count == 1 {
					d.strayLine, d.strayOffset = l, i
				}
			}
		}
	}
}

func (d *drawing) setSide(l line, cell world.Cell, side bitmap.Dir, wall byte) {
	d.walls.SetWall(cell.Row, cell.Col, side, wall != ' ')
	if wall == '.' {
		d.unknown.add("line %d", l.number)
	}
	if _, inner := d.walls.Locate(cell.Row, cell.Col, side); !inner && wall == ' ' {
		d.gaps = append(d.gaps, gap{world.Door{Cell: cell, Side: side}, l.number})
	}
}

func (d *drawing) report(r *reader, lacksGoal bool) {
	d.unknown.report(r, "read an unknown wall, '.', as a wall")
	d.oddWalls.report(r, "read this mark as a wall")
	if d.strays.count == 0 {
		return
	}
	var chars []string
	var remedy Remedy
	for char, n := range d.strayCounts {
		if n > 0 && char < utf8.RuneSelf {
			chars = append(chars, string(rune(char)))
		}
		if n == 1 && char < utf8.RuneSelf && lacksGoal && !isIn(byte(char), "|^<>vV") {
			remedy = Remedy{SetGoal, string(rune(char)), "%s makes that the goal"}
		}
	}
	r.warn("line %d: ignored %s in the cells, where only S and G are marks", d.strayLine.number, cmp.Or(quoteAll(chars), d.strayLine.quoteAt(d.strayOffset))).Remedy = remedy
}
