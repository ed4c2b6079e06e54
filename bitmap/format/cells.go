package format

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// The format cells has a hex digit a cell, with the bits of maz, and the north row first. Under
// the rows come the start and the goal, as x,y from the top left, and perhaps a route in letters.

var (
	cellsRow   = regexp.MustCompile(`^(?:[[:xdigit:]]+|[[:xdigit:]](?:[ \t,]+[[:xdigit:]])+)$`)
	cellsEnd   = regexp.MustCompile(`^\(?(\d{1,4}) *, *(\d{1,4})\)?(?:\s+#.*)?$`)
	cellsRoute = regexp.MustCompile(`^(?i)[NESW]+(?:\s+#.*)?$`)
	cellsGaps  = strings.NewReplacer(" ", "", "\t", "", ",", "")
)

// cellsFile is the parts of such a file.
type cellsFile struct {
	rows         []line // of digits alone
	ends         []line
	above, below []line
}

// splitCells takes the first run of lines of digits for the rows.
func splitCells(lines []line) (f cellsFile) {
	isEnd := func(l line) bool { return cellsEnd.MatchString(l.trimmed()) }
	isRow := func(l line) bool {
		return len(l.text) <= 3*world.MaxSide && !isEnd(l) && cellsRow.MatchString(l.trimmed())
	}
	const mostTitles = 8
	from := slices.IndexFunc(lines[:min(len(lines), mostTitles)], isRow)
	if from < 0 {
		return f
	}
	f.above, lines = lines[:from], lines[from:]
	for ; len(lines) > 0 && len(f.rows) <= world.MaxSide && isRow(lines[0]); lines = lines[1:] {
		f.rows = append(f.rows, line{text: cellsGaps.Replace(lines[0].text), number: lines[0].number})
	}
	for ; len(lines) > 0 && isEnd(lines[0]); lines = lines[1:] {
		f.ends = append(f.ends, lines[0])
	}
	if f.ends != nil && len(lines) > 0 && cellsRoute.MatchString(lines[0].trimmed()) {
		lines = lines[1:]
	}
	f.below = lines
	return f
}

// likeCells looks for the west wall, and for its corner with the south one, whose digit is a letter.
// With no ends the file must be faultless, and not as long as hex would be.
func (r *reader) likeCells() sureness {
	f := splitCells(r.lines)
	var west []byte
	for _, l := range f.rows {
		west = append(west, upper(l.text[0]))
	}
	if count(string(west), "CDEF") == 0 || 2*count(string(west), "89ABCDEF") <= len(f.rows) {
		return 0
	}
	digits := len(f.rows) * len(f.rows[0].text)
	if len(f.ends) >= 2 || len(f.rows) > 1 && digits != 2*r.wallBytes() && r.opens((*reader).cells) {
		return declared
	}
	return 0
}

func (r *reader) cells() (world.World, error) {
	f := splitCells(r.lines)
	if f.rows == nil {
		return nil, errors.New("found no row of hex digits")
	}
	cols, rows := len(f.rows[0].text), len(f.rows)
	if err := world.CheckSize(cols, rows); err != nil {
		return nil, err
	}
	sides := make([]byte, cols*rows)
	for i, l := range f.rows {
		if len(l.text) != cols {
			return nil, l.errorf("this row has %d cells, and the first has %d", len(l.text), cols)
		}
		for col := range cols {
			digit, _ := strconv.ParseUint(l.text[col:col+1], 16, 8)
			sides[rows*col+rows-1-i] = byte(digit)
		}
	}
	w, err := r.fromCells(sides, rows, func(i int) string { return fmt.Sprintf("line %d, digit %d", f.rows[rows-1-i%rows].number, i/rows+1) })
	if err != nil {
		return nil, err
	}
	var unused tally
	for _, l := range slices.Concat(f.above, f.below) {
		if hasDigit(l.text) {
			unused.add("line %d", l.number)
		}
	}
	unused.report(r, "not used")
	return r.withCellsEnds(w.(*world.WallMaze), f.ends)
}

func (r *reader) withCellsEnds(m *world.WallMaze, lines []line) (world.World, error) {
	if lines == nil {
		if !r.MovesEnds() {
			r.warn("no start and goal follow the rows, so they are the bottom left and the centre")
		}
		return m, nil
	} else if len(lines) == 1 {
		return nil, lines[0].errorf("the start has no goal after it")
	}
	cols, rows := m.Size()[0], m.Size()[1]
	var ends []world.Cell
	for _, l := range lines {
		numbers := cellsEnd.FindStringSubmatch(l.trimmed())
		x, _ := strconv.Atoi(numbers[1])
		y, _ := strconv.Atoi(numbers[2])
		if x >= cols || y >= rows {
			return nil, l.errorf("%d,%d is outside the maze, which has %d columns and %d rows, counted from 0", x, y, cols, rows)
		}
		ends = append(ends, Spot{Row: y, Col: x}.cell(rows))
	}
	return m.WithEnds(ends[0], ends[1:])
}

// writeCells gives a line to each goal, and then a shortest route, if there is one.
func writeCells(m *world.WallMaze) (text []byte) {
	cols, rows, sides := m.Size()[0], m.Size()[1], writeMaz(m)
	for row := rows - 1; row >= 0; row-- {
		for col := range cols {
			text = fmt.Appendf(text, "%X", sides[rows*col+row])
		}
		text = append(text, '\n')
	}
	text = append(text, '\n')
	for _, end := range append([]world.Cell{world.CellAt(m.Start())}, m.Goals()...) {
		text = fmt.Appendf(text, "%d,%d\n", end.Col, rows-1-end.Row)
	}
	// A grid's own route might take diagonals, which these letters cannot.
	plain, _ := world.NewWallMaze(m.Walls(), world.CellAt(m.Start()), m.Goals())
	route := plain.Shortest(nil)
	for i := 1; i < len(route); i++ {
		text = append(text, map[world.Pos]byte{{Y: 2}: 'N', {X: 2}: 'E', {Y: -2}: 'S', {X: -2}: 'W'}[route[i].Sub(route[i-1])])
	}
	if len(route) > 1 {
		text = append(text, '\n')
	}
	return text
}
