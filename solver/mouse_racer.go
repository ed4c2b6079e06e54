package solver

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/clock"
)

// Racer does what contest winners do: it reaches the goal, explores until the fastest route is proven,
// returns to the start, and drives that route with its diagonals. Its moves may improve; see [Revision].
//
// The proof is [Prover]'s, by the clock instead of by cells: the route that would be
// fastest if every unknown side were open is the fastest, once none of its own sides is unknown.
func Racer(m Mouse) bool {
	r := racer{prover: newProver(m), tolls: make([]int, m.Cols*m.Rows)}
	if !r.seek() {
		return false
	}
	hoped, _ := world.NewWallMaze(r.seen, m.Start, m.Goals) // cannot fail, since the ends are those of a real maze
	r.clock = clock.NewPlanner(hoped, m.Robot)
	if r.replan(); r.route.Straights == nil {
		return true // it began in the goal, and is walled in
	}
	r.prove()
	r.goHome("The fastest route is proven: going home")
	r.speedRun()
	return true
}

// tollPerHalfStep is charged for going to look at an unknown side, for each half-step that it lies from the goal.
// So the mouse looks near the goal first: sides near the start can wait for the way home.
const tollPerHalfStep = 4

type racer struct {
	*prover
	clock *clock.Planner
	route clock.Route
	// doubts are the cells beside the route's unknown sides. Each has a toll, by index, which is 0 for any other.
	doubts []world.Cell
	tolls  []int
	shown  frontier
}

func (r *racer) prove() {
	r.planner.use(provingTolls)
	r.numbers.wipe(r.Mouse)
	for {
		if blocked := r.findDoubts(); blocked && (len(r.doubts) == 0 || r.replanIsDue()) {
			r.replan()
			continue
		}
		if r.Notes != nil {
			r.shown.show(r.Mouse, r.doubts, func(cell world.Cell) bool { return r.tolls[r.index(cell)] > 0 })
		}
		if len(r.doubts) == 0 {
			return
		}
		walk := r.planner.cheapest(func(i int) (int, bool) { return r.tolls[i] - 1, r.tolls[i] > 0 })
		r.follow(walk, "A faster route may yet be open: going to look")
	}
}

// replanIsDue reports whether to drop a route that has turned out to be blocked. A search costs in proportion to the maze,
// so past a contest's size the mouse first learns one cell in 128, by looking at that route's other unknown sides.
func (r *racer) replanIsDue() bool {
	cells := r.Cols * r.Rows
	return cells <= clock.ContestCells || r.news*128 >= cells
}

func (r *racer) replan() {
	r.route, _ = r.clock.Fastest(r.Progress)
	r.news = 0
}

// findDoubts goes along the route from the goal, and reports whether a wall has been found on it.
func (r *racer) findDoubts() (blocked bool) {
	for _, cell := range r.doubts {
		r.tolls[r.index(cell)] = 0
	}
	r.doubts = r.doubts[:0]
	toll := 1
	for _, s := range slices.Backward(r.route.Straights) {
		for n := s.HalfSteps; n > 0; n, toll = n-1, toll+tollPerHalfStep {
			if at := s.At(n); (at.X+at.Y)&1 == 1 {
				cell, side := world.SideAt(at)
				if blocked = blocked || r.blocked(cell, side); r.unknown(cell, side) {
					r.doubts = append(r.doubts, cell, cell.Next(side))
					r.tolls[r.index(cell)], r.tolls[r.index(cell.Next(side))] = toll, toll
				}
			}
		}
	}
	return blocked
}

// speedRun ends in the middle of a goal cell, though the clock stops at its side.
func (r *racer) speedRun() {
	r.reason("The speed run: the fastest route, with diagonals")
	last := r.route.Straights[len(r.route.Straights)-1]
	cell, side := world.SideAt(last.At(last.HalfSteps))
	if !slices.Contains(r.Goals, cell) {
		side = side.Turn(2)
	}
	inwards := world.Facing(side.Turn(2))
	for _, s := range r.route.Straights {
		if s == last && s.Heading == inwards {
			r.Drive(s.Heading, s.HalfSteps+1)
			return
		}
		r.Drive(s.Heading, s.HalfSteps)
	}
	r.Drive(inwards, 1)
}
