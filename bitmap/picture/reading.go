package picture

import (
	"image"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// reading is one way to see a maze in a view.
type reading struct {
	Maze
	view   *view
	xs, ys axis
}

// cell returns the one at a column and a row that are counted from the top left.
func (r *reading) cell(col, row int) world.Cell { return world.Cell{Col: col, Row: r.Rows - 1 - row} }

func (r *reading) isOpen(c world.Cell) bool {
	return c.Col >= 0 && c.Col < r.Cols && c.Row >= 0 && c.Row < r.Rows && (r.Walls != nil || r.Costs[c.Row*r.Cols+c.Col] > 0)
}

func (r *reading) isThin() bool { return 2*r.xs.wall < r.xs.pitch }

// isWalledIn reports whether the border is solid, but for a way in and a way out.
func (r *reading) isWalledIn() bool {
	return min(r.Cols, r.Rows) > 2 && len(r.Gaps) <= max(2, (r.Cols+r.Rows)/5)
}

// hasWays reports whether a grid's open squares are many and mostly joined, as a maze's ways are and scattered obstacles are not.
func (r *reading) hasWays() bool {
	seen := make([]bool, len(r.Costs))
	open, largest := 0, 0
	for i := range r.Costs {
		size := 0
		for stack := []world.Cell{{Col: i % r.Cols, Row: i / r.Cols}}; len(stack) > 0; {
			c := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; r.isOpen(c) && !seen[c.Row*r.Cols+c.Col] {
				seen[c.Row*r.Cols+c.Col], size = true, size+1
				stack = append(stack, c.Next(bitmap.North), c.Next(bitmap.East), c.Next(bitmap.South), c.Next(bitmap.West))
			}
		}
		open, largest = open+size, max(largest, size)
	}
	return 4*open >= len(r.Costs) && 5*largest >= 4*open
}

// findEnds takes a green cell as the start, and a red one, or a square of four, as the goal. More of a colour is a route, or decoration.
func (r *reading) findEnds() {
	marks := r.marks()
	if starts := marks[green]; len(starts) == 1 {
		r.Start = &starts[0]
	}
	if goals := marks[red]; len(goals) == 1 || len(goals) == 4 && goals[3] == goals[0].Next(bitmap.South).Next(bitmap.East) && goals[1].Row == goals[0].Row {
		r.Goals = goals
	}
	r.Stray = r.Stray || marks[coloured] != nil || marks[green] != nil && r.Start == nil || marks[red] != nil && r.Goals == nil
}

// marks returns the cells that hold much of each colour, in reading order. A mark just outside a gap belongs to that gap.
func (r *reading) marks() map[tone][]world.Cell {
	v, amounts := r.view, map[tone][]int{}
	box := image.Rect(0, 0, v.width, v.height)
	around := box.Inset(-int(2 * r.xs.pitch)).Intersect(v.canvas.bounds.Sub(v.corner))
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			inside := image.Pt(x, y).In(box)
			if inside && v.at(x, y) <= darkest {
				continue
			}
			t, col, row := v.toneOf(v.colour(x, y)), r.xs.cellAt(x), r.ys.cellAt(y)
			if t <= darkest || !inside && t == coloured || !r.isOpen(r.cell(col, row)) {
				continue
			}
			if amounts[t] == nil {
				amounts[t] = make([]int, r.Cols*r.Rows)
			}
			if inside || slices.Contains(r.Gaps, r.cell(col, row)) {
				amounts[t][row*r.Cols+col]++
			} else {
				r.Stray = true
			}
		}
	}
	marks := map[tone][]world.Cell{}
	for t, inCells := range amounts {
		most := slices.Max(inCells)
		for i, amount := range inCells {
			if 3*amount > most && float64(amount) > r.xs.pitch*r.ys.pitch/50 {
				marks[t] = append(marks[t], r.cell(i%r.Cols, i/r.Cols))
			}
		}
	}
	return marks
}
