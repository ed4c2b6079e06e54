package picture

import (
	"math"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// asWalls reads a view as lines of a shade between cells, or returns nil if it is not that.
func (v *view) asWalls(shade Shade) *reading {
	// A thin line may be smoothed over two pixels, so a faint one counts.
	isWall := func(t tone) bool { return t.has(shade, 30) }
	xs, foundCols := wallAxis(v.width, v.height, v.at, isWall)
	ys, foundRows := wallAxis(v.height, v.width, v.across, isWall)
	if !foundCols || !foundRows || xs.cells*ys.cells == 1 {
		return nil
	}
	xs, ys = xs.squaredWith(ys), ys.squaredWith(xs)
	if ratio := (xs.wall + ys.wall) / (xs.pitch + ys.pitch); math.Abs(ratio-0.5) < 0.06 {
		return nil // these are blocks
	}
	r := &reading{view: v, xs: xs, ys: ys, Maze: Maze{Cols: xs.cells, Rows: ys.cells, Solid: shade, Walls: bitmap.NewWalls(ys.cells, xs.cells)}}
	for row := range ys.cells {
		for col := range xs.cells {
			if !r.readCell(col, row, isWall) || len(r.Gaps) > max(4, (r.Cols+r.Rows)/5) {
				return nil
			}
		}
	}
	return r
}

// wallAxis takes the thickness of the outer wall, and then the fewest cells at whose starts all walls begin.
func wallAxis(length, lines int, at func(along, line int) tone, isWall func(tone) bool) (axis, bool) {
	var depths []int
	for line := range lines {
		depth := 1 // the first pixel may be a faint fringe
		for depth < length && isWall(at(depth, line)) {
			depth++
		}
		if depth > 1 || isWall(at(0, line)) {
			depths = append(depths, depth)
		}
	}
	if 2*len(depths) < lines {
		return axis{}, false
	}
	slices.Sort(depths)
	wall := depths[len(depths)/5] // the deeper ones run along a wall
	edges := edgesOf(length, lines, wall+1, at, func(before, after tone) bool { return !isWall(before) && isWall(after) })
	for cells := 1; cells <= world.MaxSide; cells++ {
		a := newAxis(cells, length, float64(wall))
		if a.pitch < a.wall+2 {
			break
		}
		if a.fits(edges) {
			return a, 2*a.linesUsed(edges) >= cells-4 // or else it is finer than the maze, and fits by chance
		}
	}
	return axis{}, false
}

// squaredWith divides cells that are several times as long as those of the other axis: some lines just have no wall.
func (a axis) squaredWith(other axis) axis {
	if times := math.Round(a.pitch / other.pitch); times > 1 && math.Abs(a.pitch/times-other.pitch) < other.pitch/20 {
		return newAxis(a.cells*int(times), a.pixels, a.wall)
	}
	return a
}

// readCell reads the four sides of a cell, counted from the top left. It fails unless each is
// plainly a wall or plainly none, and no line crosses the cell.
func (r *reading) readCell(col, row int, isWall func(tone) bool) bool {
	v, xs, ys, cell := r.view, r.xs.core(col), r.ys.core(row), r.cell(col, row)
	if ink := v.share(xs, ys, isWall); ink > 0 {
		crossed := func(at func(int, int) tone, along, lines stretch) bool {
			return covered(at, lines, along, func(t tone) bool { return !isWall(t) }) < 1
		}
		if r.Stray = true; crossed(v.at, ys, xs) || crossed(v.across, xs, ys) {
			return false
		}
	}
	for side, cover := range [4]float64{
		bitmap.North: covered(v.at, xs, r.ys.line(row), isWall),
		bitmap.East:  covered(v.across, ys, r.xs.line(col+1), isWall),
		bitmap.South: covered(v.at, xs, r.ys.line(row+1), isWall),
		bitmap.West:  covered(v.across, ys, r.xs.line(col), isWall),
	} {
		_, inner := r.Walls.Locate(cell.Row, cell.Col, bitmap.Dir(side))
		switch {
		case cover > 0.85:
			r.Walls.SetWall(cell.Row, cell.Col, bitmap.Dir(side), true)
		case inner && cover > 0.15:
			return false
		case !inner && !slices.Contains(r.Gaps, cell): // which may have an arrow in it
			r.Gaps = append(r.Gaps, cell)
		}
	}
	return true
}

// covered returns the share of the places along a band at which some tone across it passes a test.
func covered(at func(along, across int) tone, along, across stretch, test func(tone) bool) float64 {
	passed := 0
	for i := along.from; i < along.to; i++ {
		for j := across.from; j < across.to; j++ {
			if test(at(i, j)) {
				passed++
				break
			}
		}
	}
	return float64(passed) / float64(along.length())
}
