package format

import (
	"bytes"
	"slices"
	"strings"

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
	walls   *bitmap.Walls
	marks   []mark
	gaps    []gap // in the outer wall
	unknown tally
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

const posts = "+oO"

func isPost(char byte) bool { return strings.IndexByte(posts, char) >= 0 }

func isPosts(l line) bool {
	text := l.trimmed()
	return len(text) >= 3 && isPost(text[0]) && strings.IndexByte("-. ", text[1]) >= 0 &&
		mostly(text, posts+"-. ") && strings.ContainsAny(text[2:], posts)
}

// isDrawing takes in lines of cells too, so that a damaged line of posts cannot pass for a title.
func isDrawing(l line) bool { return isPosts(l) || isCells(l) || l.trimmed()[0] == '|' }

func isCells(l line) bool { return strings.Contains(l.text, "|") && mostly(l.trimmed(), "| ") }

// frame says where a drawing's posts stand: at offsets left + col·pitch.
type frame struct {
	indent     string
	pitch      int
	cols, rows int
}

func (f frame) offset(col int) int { return len(f.indent) + col*f.pitch }

// measure finds the frame from the top line, and checks that the lines alternate.
func measure(lines []line) (frame, error) {
	for i, l := range lines {
		switch {
		case i%2 == 0 && !isPosts(l):
			return frame{}, l.errorf("expected a line of posts and walls, such as +---+---+")
		case i%2 == 1 && isPosts(l) && l.blanks > 0:
			return frame{}, l.errorf("a second drawing begins; a file holds one maze, or a tower with a \"storey N\" line above each drawing")
		case i%2 == 1 && isPosts(l):
			return frame{}, l.errorf("expected a line of cells between two lines of posts")
		}
	}
	if len(lines)%2 == 0 || len(lines) == 1 {
		return frame{}, lines[len(lines)-1].errorf("the drawing ends before its south wall")
	}
	top := lines[0].trimmed()
	f := frame{indent: lines[0].indent(), pitch: 2 + strings.IndexAny(top[2:], posts), rows: len(lines) / 2}
	f.cols = (len(top) + f.pitch - 2) / f.pitch
	return f, world.CheckSize(f.cols, f.rows)
}

// parseDrawing reads lines that are all part of one drawing. Its cells may
// hold the characters of marks, which legend explains in a message.
func parseDrawing(lines []line, marks, legend string) (*drawing, error) {
	f, err := measure(lines)
	if err != nil {
		return nil, err
	}
	d := &drawing{walls: bitmap.NewWalls(f.rows, f.cols)}
	for i, l := range lines {
		if !strings.HasPrefix(l.text, f.indent) {
			return nil, l.errorf("this line is not indented as line %d is", lines[0].number)
		}
		if row := f.rows - 1 - i/2; i%2 == 0 {
			err = d.parsePosts(l, f, row)
		} else {
			err = d.parseCells(l, f, row, marks, legend)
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
func (d *drawing) parsePosts(l line, f frame, row int) error {
	for col := 0; ; col++ {
		// Contest mazes have no post in the middle of the goal, and some drawings leave it out.
		inner := col > 0 && col < f.cols && row >= 0 && row < f.rows-1
		if post := l.at(f.offset(col)); !isPost(post) && (post != ' ' || !inner) {
			return l.unexpected(f.offset(col), "a post, '+' or 'o'")
		}
		if col == f.cols {
			return nil
		}
		from, wall := f.offset(col)+1, byte(' ')
		for i := from; i < f.offset(col+1); i++ {
			switch char := l.at(i); {
			case char != '-' && char != ' ' && char != '.', (char == '-') != (l.at(from) == '-'):
				return l.unexpected(i, "a whole wall of '-' or a whole gap between two posts")
			case char != ' ':
				wall = char
			}
		}
		if row < 0 {
			d.setSide(l, world.Cell{Col: col}, bitmap.South, wall)
		} else {
			d.setSide(l, world.Cell{Col: col, Row: row}, bitmap.North, wall)
		}
	}
}

func (d *drawing) parseCells(l line, f frame, row int, marks, legend string) error {
	for col := 0; ; col++ {
		wall := l.at(f.offset(col))
		if wall == ':' && (col == 0 || col == f.cols) {
			wall = ' '
		}
		if wall != '|' && wall != ' ' && wall != '.' {
			return l.unexpected(f.offset(col), "'|' or a space, in line with the posts")
		}
		if col == f.cols {
			d.setSide(l, world.Cell{Col: col - 1, Row: row}, bitmap.East, wall)
			return nil
		}
		cell, first := world.Cell{Col: col, Row: row}, len(d.marks)
		d.setSide(l, cell, bitmap.West, wall)
		for i := f.offset(col) + 1; i < min(f.offset(col+1), len(l.text)); i++ {
			char := l.text[i]
			if 'a' <= char && char <= 'z' {
				char -= 'a' - 'A'
			}
			switch {
			case char == ' ' || slices.ContainsFunc(d.marks[first:], func(m mark) bool { return m.char == char }):
			case strings.IndexByte(marks, char) >= 0:
				d.marks = append(d.marks, mark{char, cell, l})
			case char == '|':
				return l.unexpected(i, "walls to stand in line with the posts")
			default:
				return l.unexpected(i, legend)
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

const unknownWall = "read an unknown wall, '.', as a wall"

// canvas is a drawing being written, at four characters a cell.
type canvas [][]byte

func draw(walls *bitmap.Walls) canvas {
	c := make(canvas, 2*walls.Rows()+1)
	for i := range c {
		pattern := [2]string{"+---", "|   "}[i%2]
		c[i] = append(bytes.Repeat([]byte(pattern), walls.Cols()), pattern[0])
	}
	for row := range walls.Rows() {
		for col := range walls.Cols() {
			for _, side := range [2]bitmap.Dir{bitmap.North, bitmap.East} {
				if !walls.ExistWall(row, col, side) {
					c.open(world.Cell{Col: col, Row: row}, side)
				}
			}
		}
	}
	return c
}

// from returns the rest of the line from a lattice point on, plus a shift.
func (c canvas) from(p world.Pos, shift int) []byte { return c[len(c)-1-p.Y][2*p.X+shift:] }

func (c canvas) open(cell world.Cell, side bitmap.Dir) {
	if side == bitmap.North || side == bitmap.South {
		copy(c.from(cell.Edge(side), -1), "   ")
	} else {
		copy(c.from(cell.Edge(side), 0), " ")
	}
}

// mark writes in the middle of a cell, or beside a mark that is there.
func (c canvas) mark(cell world.Cell, char byte) {
	text := c.from(cell.Centre(), 0)
	text[bytes.IndexByte(text, ' ')] = char
}

func (c canvas) appendTo(out []byte) []byte {
	for _, text := range c {
		if len(bytes.TrimSpace(text)) == 0 {
			// A row that is open from door to door must not become a blank line.
			text[0], text[len(text)-1] = ':', ':'
		}
		out = append(append(out, bytes.TrimRight(text, " ")...), '\n')
	}
	return out
}
