package preview

import (
	"math"
	"slices"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
)

// Sheet is a small picture of a reading, north up, with its levels side by side.
type Sheet struct {
	// Rows have a character for each square: [Solid], [Open], [Route], or a space between levels.
	Rows []string `json:"rows"`
	// Cell is the side of one of the maze's cells, in squares.
	Cell float64 `json:"cell"`
	// Values are the file's own, where there is room for them, and Ends are S and G.
	Values []Inscription `json:"values"`
	Ends   []Inscription `json:"ends"`
}

// The squares of a [Sheet].
const (
	Solid = '#'
	Open  = '.'
	Route = '*'
)

// Inscription is a text whose middle is so many squares from a sheet's top left corner.
type Inscription struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Text string  `json:"text"`
}

const (
	mostSquares   = 256 // along a side
	mostInscribed = 24  // cells along a side
	mostEnds      = 200
)

// layout places a reading's cells on a sheet. It counts in units, of which a square shows one in every few.
type layout struct {
	*format.Reading
	world         world.World // or nil
	cell, wall    int         // units from one cell to the next, and of those the thin wall before it
	across        int         // levels in a row
	width, height int         // of one level, with the gap after it
	every         int
}

func newLayout(g *format.Reading, w world.World) layout {
	l := layout{Reading: g, world: w, cell: 1, across: int(math.Ceil(math.Sqrt(float64(g.Levels))))}
	if w != nil && w.Shape() == world.WallMazeShape {
		l.cell, l.wall = min(max((mostSquares-1)/max(g.Cols, g.Rows), 2), 6), 1
	}
	l.width, l.height = g.Cols*l.cell+l.wall+1, g.Rows*l.cell+l.wall+1
	width, height := l.extent()
	l.every = (max(width, height) + mostSquares - 1) / mostSquares
	return l
}

func (l layout) extent() (width, height int) {
	return l.across*l.width - 1, (l.Levels+l.across-1)/l.across*l.height - 1
}

// middle returns the unit in the middle of a cell.
func (l layout) middle(s format.Spot) (x, y float64) {
	half := float64(l.cell+l.wall) / 2
	return float64(s.Level%l.across*l.width+s.Col*l.cell) + half, float64(s.Level/l.across*l.height+s.Row*l.cell) + half
}

// spotAt returns the cell of a unit. It lies outside the table for a gap, and for the last thin wall.
func (l layout) spotAt(x, y int) format.Spot {
	return format.Spot{Level: y/l.height*l.across + x/l.width, Row: y % l.height / l.cell, Col: x % l.width / l.cell}
}

// spotNear returns the cell at a place on the sheet, given in squares.
func (l layout) spotNear(x, y float64) format.Spot {
	width, height := l.extent()
	s := l.spotAt(min(max(int(x*float64(l.every)), 0), width-1), min(max(int(y*float64(l.every)), 0), height-1))
	return format.Spot{Level: min(s.Level, l.Levels-1), Row: min(s.Row, l.Rows-1), Col: min(s.Col, l.Cols-1)}
}

func (l layout) square(x, y int) byte {
	s := l.spotAt(x, y)
	lattice := func(unit int) int { return 2*(unit/l.cell) + min(unit%l.cell, 1) }
	switch {
	case l.wall > 0 && l.world.Rock(world.Pos{X: lattice(x), Y: 2*l.Rows - lattice(y)}):
		return Solid
	case l.wall > 0:
		return Open
	case s.Level >= l.Levels || s.Row >= l.Rows || s.Col >= l.Cols:
		return ' '
	case slices.Contains(l.Reading.Solid, l.At(s)):
		return Solid
	}
	return Open
}

func (l layout) draw() Sheet {
	width, height := l.extent()
	rows := make([][]byte, (height+l.every-1)/l.every)
	for y := range rows {
		for x := 0; x < width; x += l.every {
			rows[y] = append(rows[y], l.square(x, y*l.every))
		}
	}
	sheet := Sheet{Cell: float64(l.cell) / float64(l.every)}
	if l.world != nil {
		l.drawRoute(rows)
		sheet.Ends = append(sheet.Ends, l.inscribe(l.Start, "S"))
		for _, goal := range l.Goals[:min(len(l.Goals), mostEnds)] {
			sheet.Ends = append(sheet.Ends, l.inscribe(goal, "G"))
		}
	}
	for _, row := range rows {
		sheet.Rows = append(sheet.Rows, string(row))
	}
	if max(width, height) <= mostInscribed*l.cell && !slices.ContainsFunc(l.Values, func(v string) bool { return len([]rune(v)) > 3 }) {
		for i, cell := range l.Cells {
			s := format.Spot{Level: i / l.Cols / l.Rows, Row: i / l.Cols % l.Rows, Col: i % l.Cols}
			sheet.Values = append(sheet.Values, l.inscribe(s, l.Values[cell]))
		}
	}
	return sheet
}

func (l layout) inscribe(s format.Spot, text string) Inscription {
	x, y := l.middle(s)
	return Inscription{x / float64(l.every), y / float64(l.every), text}
}

// drawRoute marks the middle of each cell of the shortest route and, between thin walls, the line from one to the next.
func (l layout) drawRoute(rows [][]byte) {
	var lastX, lastY float64
	for i, pos := range l.world.Shortest(nil) {
		place := append(l.world.Shape().Place(pos), 0)
		x, y := l.middle(format.Spot{Level: place[2], Row: l.Rows - 1 - place[1], Col: place[0]})
		for back := 0; back < l.cell && (back == 0 || i > 0); back++ {
			share := float64(back) / float64(l.cell)
			rows[int(y+share*(lastY-y)+0.01)/l.every][int(x+share*(lastX-x)+0.01)/l.every] = Route
		}
		lastX, lastY = x, y
	}
}
