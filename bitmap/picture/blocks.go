package picture

import (
	"math"

	"lampless/bitmap/world"
)

// blocks is a view as equal squares, before it is known which shade is solid.
type blocks struct {
	view   *view
	xs, ys axis
	tones  []tone // of each square, the top row first
}

// runs sums up the stretches of one shade in a view's rows and columns.
type runs struct {
	unit        int // the most pixels that divide them all
	dark, light int // the shortest of each
	count       int
}

func (v *view) measureRuns() runs {
	longer := max(v.width, v.height)
	r := runs{gcd(v.width, v.height), longer, longer, 0}
	measure := func(length, lines int, at func(along, line int) tone) {
		for line := range lines {
			for from, to := 0, 1; to <= length; to++ {
				shade := at(from, line).shade()
				if to < length && at(to, line).shade() == shade {
					continue
				}
				if r.unit = gcd(r.unit, to); shade == Dark {
					r.dark = min(r.dark, to-from)
				} else if shade == Light && from > 0 && to < length {
					r.light = min(r.light, to-from)
				}
				from, r.count = to, r.count+1
			}
		}
	}
	measure(v.width, v.height, v.at)
	measure(v.height, v.width, v.across)
	return r
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// isFine reports whether a view is large, and its squares could only be single pixels although its runs are long.
func (v *view) isFine() bool {
	return v.runs.unit == 1 && min(v.width, v.height) > 64 && 2*len(v.tones) > 5*v.runs.count
}

// plainBlocks is exactBlocks for a drawing whose thinnest part is at most so many squares thick.
// It returns nil for a smoothed picture, and where one shade is mere lines on the other.
func (v *view) plainBlocks(squares int) *blocks {
	thin, thick := min(v.runs.dark, v.runs.light), max(v.runs.dark, v.runs.light)
	isLines := thick >= 3*thin && 2*thick <= max(v.width, v.height) // any wider, and it is an open field
	if thin > squares*v.runs.unit || isLines || !v.hasFewColours() {
		return nil
	}
	return v.exactBlocks(v.runs.unit)
}

// exactBlocks takes a view as squares of a whole number of pixels.
func (v *view) exactBlocks(side int) *blocks {
	b := &blocks{view: v, xs: newAxis(v.width/side, v.width, 0), ys: newAxis(v.height/side, v.height, 0)}
	b.tones = make([]tone, b.xs.cells*b.ys.cells)
	for i := range b.tones {
		b.tones[i] = v.at(i%b.xs.cells*side, i/b.xs.cells*side)
	}
	return b
}

// fittedBlocks finds the fewest squares, of any size, on whose sides the edges lie. It returns nil if they do not explain the view.
func (v *view) fittedBlocks() *blocks {
	const rim = 2 // a plot's axes lie over the outer squares
	isEdge := func(before, after tone) bool { return max(before, after) <= darkest && before.shade() != after.shade() }
	alongX, alongY := edgesOf(v.width, v.height, rim, v.at, isEdge), edgesOf(v.height, v.width, rim, v.across, isEdge)
	for cols := 2; cols <= min(2*v.width/5, world.MaxGridSide); cols++ {
		xs := newAxis(cols, v.width, 0)
		ys := newAxis(max(int(math.Round(float64(v.height)/xs.pitch)), 1), v.height, 0)
		if math.Abs(ys.pitch-xs.pitch) < xs.pitch/20 && xs.fits(alongX) && ys.fits(alongY) {
			if b := (&blocks{view: v, xs: xs, ys: ys}); b.sample() && b.seamsAgree() {
				return b
			}
			break
		}
	}
	return nil
}

// sample takes each square's tone, and reports whether each has one shade, but for a small mark.
func (b *blocks) sample() bool {
	for i := range b.xs.cells * b.ys.cells {
		xs, ys := b.xs.core(i%b.xs.cells), b.ys.core(i/b.xs.cells)
		middle := b.view.at(xs.middle(), ys.middle())
		if middle <= darkest && b.view.share(xs, ys, func(t tone) bool { return t.shade() == middle.shade().Other() }) > 0.05 {
			return false
		}
		b.tones = append(b.tones, middle)
	}
	return true
}

// seamsAgree reports whether squares of one shade are parted by lines everywhere, or nowhere. Lines in some places would be walls.
func (b *blocks) seamsAgree() bool {
	type seam struct {
		shade Shade
		lined bool
	}
	seen := map[seam]bool{}
	for i, t := range b.tones {
		col, row, shade := i%b.xs.cells, i/b.xs.cells, t.shade()
		isLine := func(t tone) bool { return t.shade() == shade.Other() }
		if col > 0 && b.tones[i-1].shade() == shade {
			seen[seam{shade, covered(b.view.across, b.ys.core(row), b.xs.line(col), isLine) > 0.5}] = true
		}
		if row > 0 && b.tones[i-b.xs.cells].shade() == shade {
			seen[seam{shade, covered(b.view.at, b.xs.core(col), b.ys.line(row), isLine) > 0.5}] = true
		}
	}
	mixed := func(shade Shade) bool { return seen[seam{shade, true}] && seen[seam{shade, false}] }
	return !mixed(Dark) && !mixed(Light)
}

// with returns the grid in which a shade is solid.
func (b *blocks) with(solid Shade) *reading {
	cols, rows := b.xs.cells, b.ys.cells
	r := &reading{view: b.view, xs: b.xs, ys: b.ys, Maze: Maze{Cols: cols, Rows: rows, Solid: solid, Costs: make([]uint8, cols*rows)}}
	r.Pixels = b.xs.pitch == 1 && b.view.isFine()
	for i, t := range b.tones {
		cell := r.cell(i%cols, i/cols)
		if r.Stray = r.Stray || !t.isPlain() && t != green && t != red; t.shade() == solid {
			continue
		}
		r.Costs[cell.Row*cols+cell.Col] = 1
		if cell.Col == 0 || cell.Col == cols-1 || cell.Row == 0 || cell.Row == rows-1 {
			r.Gaps = append(r.Gaps, cell)
		}
	}
	return r
}
