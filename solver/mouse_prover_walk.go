package solver

import (
	"math"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// moveToll is the price of a move through a side that is known to be open.
const moveToll = 20

// tolls are what a move costs beyond [moveToll]. They bear on the number of
// moves alone, never on the proof. The values were fitted on contest mazes.
type tolls struct {
	unknown int // for passing an unknown side
	// In a contest maze every post holds a wall. So at each end of an unknown side:
	barePost [4]int // if the post has no wall yet, by how many of its other sides are open
	heldPost int    // if it has one
	newSide  int    // for each unknown side of the cell entered
	turn     int
}

var (
	// Zigzags keep the most routes to the goal open.
	seekingTolls = tolls{barePost: [4]int{0, 6, 24, 100}, heldPost: -6, newSide: 2, turn: -7}
	provingTolls = tolls{unknown: 18, barePost: [4]int{0, 2, 10, 40}, heldPost: -11, newSide: -4}
	homingTolls  = tolls{unknown: 2, barePost: [4]int{0, 2, 8, 40}}
)

// walkPlanner is Dijkstra's search from the mouse, over every side not known to be a wall.
type walkPlanner struct {
	*mouseMap
	tolls   tolls
	cells   []walkCell
	touched []int32
	queue   bucketQueue
	walk    []bitmap.Dir
}

type walkCell struct {
	sides   [4]int16 // the toll of each, if priced
	priced  bool
	entered uint8 // the side by which the cheapest walk left the cell before
	cost    int32 // of that walk, or unwalked
}

const (
	walled   = math.MaxInt16
	unwalked = math.MaxInt32
)

func newWalkPlanner(m *mouseMap) *walkPlanner {
	return &walkPlanner{mouseMap: m, cells: make([]walkCell, m.Cols*m.Rows)}
}

func (w *walkPlanner) use(t tolls) {
	w.tolls = t
	for i := range w.cells {
		w.cells[i] = walkCell{cost: unwalked}
	}
}

// forget drops the tolls that a look round a cell may have changed.
func (w *walkPlanner) forget(cell world.Cell) {
	for row := max(cell.Row-1, 0); row <= min(cell.Row+1, w.Rows-1); row++ {
		for col := max(cell.Col-1, 0); col <= min(cell.Col+1, w.Cols-1); col++ {
			w.cells[row*w.Cols+col].priced = false
		}
	}
}

// cheapest returns the walk for which its tolls plus that of its target are
// least, or nil if it can reach no target. It weighs the [proverReach] nearest cells, and more only if it must.
func (w *walkPlanner) cheapest(target func(index int) (toll int, ok bool)) []bitmap.Dir {
	for _, i := range w.touched {
		w.cells[i].cost = unwalked
	}
	w.touched = w.touched[:0]
	w.queue.clear()
	from, offsets := w.index(w.at), [4]int{w.Cols, 1, -w.Cols, -1}
	w.reach(from, 0, w.heading)
	best, least := from, math.MaxInt
	for settled := 0; settled < len(w.touched) && (settled < proverReach || best == from); {
		i := int(w.queue.pop())
		cell, cost := &w.cells[i], w.queue.lowest
		if int(cell.cost) != cost {
			continue
		}
		settled++
		if toll, ok := target(i); ok && cost+toll < least {
			best, least = i, cost+toll
		}
		if !cell.priced {
			w.price(i)
		}
		for side, toll := range cell.sides {
			if toll == walled {
				continue
			}
			next := i + offsets[side]
			move := int(toll) + w.tolls.newSide*int(w.unknowns[next])
			if side != int(cell.entered) {
				move += w.tolls.turn
			}
			w.reach(next, cost+max(move, 1), bitmap.Dir(side))
		}
	}
	if best == from {
		return nil
	}
	w.walk = w.walk[:0]
	for i := best; i != from; i -= offsets[w.cells[i].entered] {
		w.walk = append(w.walk, bitmap.Dir(w.cells[i].entered))
	}
	slices.Reverse(w.walk)
	return w.walk
}

func (w *walkPlanner) reach(i, cost int, by bitmap.Dir) {
	cell := &w.cells[i]
	if cost >= int(cell.cost) {
		return
	}
	if cell.cost == unwalked {
		w.touched = append(w.touched, int32(i))
	}
	cell.cost, cell.entered = int32(cost), uint8(by)
	w.queue.push(int32(i), cost)
}

func (w *walkPlanner) price(i int) {
	cell := w.cell(i)
	for side := bitmap.North; side <= bitmap.West; side++ {
		toll := moveToll
		if w.blocked(cell, side) {
			toll = walled
		} else if w.unknown(cell, side) {
			toll += w.tolls.unknown + w.postToll(cell, side, side.Turn(1)) + w.postToll(cell, side, side.Turn(-1))
		}
		w.cells[i].sides[side] = int16(toll)
	}
	w.cells[i].priced = true
}

// postToll weighs the three other sides that meet at the post where a cell's side and its hand do.
func (w *walkPlanner) postToll(cell world.Cell, side, hand bitmap.Dir) int {
	open := 0
	for _, other := range [3]world.Door{{Cell: cell, Side: hand}, {Cell: cell.Next(side), Side: hand}, {Cell: cell.Next(hand), Side: side}} {
		if w.blocked(other.Cell, other.Side) {
			return w.tolls.heldPost
		}
		if !w.unknown(other.Cell, other.Side) {
			open++
		}
	}
	return w.tolls.barePost[open]
}
