package generate

import "lampless/bitmap/world"

// field is a block grid being drafted: open ground with mud, walls, and a cup between the start and the goal.
type field struct {
	*random
	cols, rows  int
	costs       []uint8
	start, goal world.Cell
}

// buildField drafts grids until one is worth teaching on: the way to its goal is not straight, and its
// shortest route is not its cheapest. A small size may have no such grid, and then the last draft is taken.
func buildField(id ID, r *random, progress world.Progress) (world.World, error) {
	const drafts = 40
	for n := 1; ; n++ {
		f := draftField(id.Size[0], id.Size[1], r)
		grid, err := f.grid()
		if err == nil && grid.Shortest(progress) == nil {
			f.clearWay()
			grid, err = f.grid()
		}
		if err != nil || n == drafts || f.instructive(grid, progress) {
			return grid, err
		}
	}
}

func draftField(cols, rows int, r *random) *field {
	f := &field{random: r, cols: cols, rows: rows, costs: make([]uint8, cols*rows)}
	f.start = world.Cell{Col: cols / 8, Row: r.between(rows/4, rows-1-rows/4)}
	f.goal = world.Cell{Col: cols - 1 - cols/10, Row: r.between(rows/4, rows-1-rows/4)}
	f.fill(0, 0, cols, rows, 1)
	for range 1 + cols*rows/70 {
		f.puddle()
	}
	for range cols * rows / 45 {
		f.wall()
	}
	f.cup()
	for _, end := range []world.Cell{f.start, f.goal} {
		f.fill(end.Col-1, end.Row-1, 3, 3, 1)
	}
	return f
}

func (f *field) grid() (*world.WallMaze, error) {
	return world.NewGrid(f.cols, f.rows, f.costs, f.start, []world.Cell{f.goal})
}

// fill sets a rectangle, given its south-west cell, as far as it lies in the grid.
func (f *field) fill(col, row, cols, rows int, cost uint8) {
	for y := max(row, 0); y < min(row+rows, f.rows); y++ {
		for x := max(col, 0); x < min(col+cols, f.cols); x++ {
			f.costs[y*f.cols+x] = cost
		}
	}
}

// puddle is two rectangles of mud that cross, which makes a rounded patch.
func (f *field) puddle() {
	col, row, cost := f.below(f.cols), f.below(f.rows), pick(f.random, []uint8{3, 5, 5, 9})
	cols, rows := f.between(1, 3), f.between(1, 3)
	f.fill(col-1, row, cols+2, rows, cost)
	f.fill(col, row-1, cols, rows+2, cost)
}

// wall more often stands across the way than along it.
func (f *field) wall() {
	col, row, length := f.below(f.cols), f.below(f.rows), f.between(2, 5)
	if f.percent(65) {
		f.fill(col, row-length/2, 1, length, 0)
	} else {
		f.fill(col-length/2, row, length, 1, 0)
	}
}

// cup opens towards the start, so that heading straight for the goal leads into it.
func (f *field) cup() {
	back, depth := f.between(f.cols*9/20, f.cols*13/20), f.between(f.cols/8, f.cols/5)
	low, high := f.goal.Row-f.between(1, max(f.rows/4, 1)), f.goal.Row+f.between(1, max(f.rows/4, 1))
	f.fill(back, low, 1, high-low+1, 0)
	f.fill(back-depth, low, depth, 1, 0)
	f.fill(back-depth, high, depth, 1, 0)
}

// clearWay opens what is solid along the start's row and the goal's column.
func (f *field) clearWay() {
	for i, cost := range f.costs {
		if i/f.cols == f.start.Row || i%f.cols == f.goal.Col {
			f.costs[i] = max(cost, 1)
		}
	}
}

func (f *field) instructive(grid *world.WallMaze, progress world.Progress) bool {
	route := grid.Shortest(progress)
	straight := f.goal.Col - f.start.Col + max(f.goal.Row-f.start.Row, f.start.Row-f.goal.Row)
	return len(route)-1 > straight && world.RouteCost(grid, route) > world.Cheapest(grid, progress)
}
