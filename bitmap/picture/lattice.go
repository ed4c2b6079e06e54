package picture

import "math"

// stretch is the pixels from one up to another, along an axis.
type stretch struct{ from, to int }

func (s stretch) length() int { return s.to - s.from }

func (s stretch) middle() int { return (s.from + s.to) / 2 }

// axis is a row of equal cells, whose pitch need be no whole number of pixels.
type axis struct {
	cells  int
	pitch  float64
	wall   float64 // the thickness of the wall at the start of each cell, and after the last
	pixels int
}

func newAxis(cells, pixels int, wall float64) axis {
	return axis{cells, (float64(pixels) - wall) / float64(cells), wall, pixels}
}

// between returns the pixels whose centres lie between two places, or else the one in the middle.
func (a axis) between(from, to float64) stretch {
	s := stretch{max(int(math.Round(from)), 0), min(int(math.Round(to)), a.pixels)}
	if s.length() < 1 {
		s.from = min(max(int((from+to)/2), 0), a.pixels-1)
		s.to = s.from + 1
	}
	return s
}

// slack is how far an edge may stray from its place, by rounding and smoothing.
func (a axis) slack() float64 { return 1 + (a.pitch-a.wall)/10 }

// core returns the inside of a cell, clear of its edges.
func (a axis) core(i int) stretch {
	return a.between(float64(i)*a.pitch+a.wall+a.slack(), float64(i+1)*a.pitch-a.slack())
}

// line returns where the wall before a cell may be.
func (a axis) line(i int) stretch {
	at, slack := float64(i)*a.pitch, min(a.slack(), (a.pitch-a.wall)/4)
	return a.between(at-slack, at+a.wall+slack)
}

// cellAt returns the cell that is nearest to a pixel.
func (a axis) cellAt(pixel int) int {
	return min(max(int((float64(pixel)+0.5-a.wall/2)/a.pitch), 0), a.cells-1)
}

// edge is a place along an axis at which the shade changes, and in how many lines it does.
type edge struct{ at, lines int }

// edgesOf finds the edges along one axis, but for those within a rim at either end.
func edgesOf(length, lines, rim int, at func(along, line int) tone, isEdge func(before, after tone) bool) (edges []edge) {
	for along := rim + 1; along < length-rim; along++ {
		e := edge{at: along}
		for line := range lines {
			if isEdge(at(along-1, line), at(along, line)) {
				e.lines++
			}
		}
		if e.lines > 0 {
			edges = append(edges, e)
		}
	}
	return edges
}

// fits reports whether edges fall on the starts of the cells. Each is a phase of the pitch:
// the mean of their cosines is 1 if all are in place, and about 0 for a wrong pitch.
func (a axis) fits(edges []edge) bool {
	var sum, lines float64
	for _, e := range edges {
		sum += float64(e.lines) * math.Cos(2*math.Pi*float64(e.at)/a.pitch)
		lines += float64(e.lines)
	}
	return sum >= 0.7*lines
}

// linesUsed counts the starts of cells at which some edge lies.
func (a axis) linesUsed(edges []edge) int {
	used := map[float64]bool{}
	for _, e := range edges {
		if float64(e.lines) > (a.pitch-a.wall)/4 {
			used[math.Round(float64(e.at)/a.pitch)] = true
		}
	}
	return len(used)
}
