package solver

import (
	"slices"

	"lampless/bitmap/world"
)

// nearestOrder is the order in which [Nearest] considers moves: level, then
// down, then up, and within each the sides before the corners.
var nearestOrder = world.MineShape.Moves

// Nearest is the baseline, greedy mapping: it walks to the nearest resting
// cell that has an unknown target, and tries the first one. Its moves are
// pinned, and it is written plainly because other solvers are measured by it.
func Nearest(m Mine) bool {
	n := nearest{Mine: m, at: m.Start}
	n.landed(m.Start, m.Start)
	for {
		moves := n.plan()
		if moves == nil {
			optionalNotes{n.Notes}.reason(reasonExhausted)
			return false
		}
		for i, move := range moves {
			if n.Notes != nil {
				n.explain(moves, i)
			}
			if n.try(move) {
				return true
			}
		}
	}
}

// What nearest keeps in a cell's byte.
const (
	nearestUnknown = iota
	nearestRock
	nearestOpen
	nearestQueued // open, and seen by the search under way
)

type nearest struct {
	Mine
	at    world.Pos
	queue []nearestVisit
	moves []world.Pos
}

type nearestVisit struct {
	at     world.Pos
	parent int
	move   int
}

func (n *nearest) get(p world.Pos) byte {
	if !p.In(n.Size) {
		return nearestRock
	}
	return n.Storage[(p.Z*n.Size.Y+p.Y)*n.Size.X+p.X]
}

func (n *nearest) set(p world.Pos, state byte) {
	if p.In(n.Size) {
		n.Storage[(p.Z*n.Size.Y+p.Y)*n.Size.X+p.X] = state
	}
}

func (n *nearest) settle(p world.Pos) world.Pos {
	for n.get(p.Up(-1)) != nearestRock {
		p.Z--
	}
	return p
}

// plan returns the moves to the nearest unknown target, the probe last, or nil.
func (n *nearest) plan() []world.Pos {
	n.queue = append(n.queue[:0], nearestVisit{at: n.at})
	n.set(n.at, nearestQueued)
	defer func() {
		for _, v := range n.queue {
			n.set(v.at, nearestOpen)
		}
	}()
	for head := 0; head < len(n.queue); head++ {
		from := n.queue[head].at
		for i, move := range nearestOrder {
			switch target := from.Add(move); n.get(target) {
			case nearestUnknown:
				return n.movesTo(head, move)
			case nearestOpen:
				if landing := n.settle(target); n.get(landing) == nearestOpen {
					n.set(landing, nearestQueued)
					n.queue = append(n.queue, nearestVisit{landing, head, i})
				}
			}
		}
	}
	return nil
}

func (n *nearest) movesTo(visit int, probe world.Pos) []world.Pos {
	n.moves = append(n.moves[:0], probe)
	for ; visit > 0; visit = n.queue[visit].parent {
		n.moves = append(n.moves, nearestOrder[n.queue[visit].move])
	}
	slices.Reverse(n.moves)
	return n.moves
}

func (n *nearest) try(move world.Pos) (exit bool) {
	target := n.at.Add(move)
	x, y, z, exit := n.Move(move.X, move.Y, move.Z)
	if to := (world.Pos{X: x, Y: y, Z: z}); to == n.at {
		n.set(target, nearestRock)
	} else {
		n.landed(target, to)
	}
	if n.Notes != nil {
		optionalNotes{n.Notes}.markFrontier(target, n.at, n.spotsAround, n.hasUnknownTarget)
	}
	return exit
}

func (n *nearest) spotsAround(middle world.Pos) (spots uint) {
	for i := range 9 {
		if n.isSpot(middle.Add(world.Pos{X: i%3 - 1, Y: i/3 - 1})) {
			spots |= 1 << i
		}
	}
	return spots
}

func (n *nearest) landed(target, landing world.Pos) {
	for p := target; p.Z >= landing.Z; p.Z-- {
		n.set(p, nearestOpen)
	}
	n.set(landing.Up(-1), nearestRock)
	n.at = landing
}

// explain tells why move i of a plan is made.
func (n *nearest) explain(moves []world.Pos, i int) {
	walk := moves[:len(moves)-1]
	if i == len(walk) {
		n.Notes.Reason(whyAim[moves[i].Z+1])
		return
	}
	if i == 0 {
		path, at := make([]world.Pos, len(walk)), n.at
		for j, move := range walk {
			at = n.settle(at.Add(move))
			path[j] = at
		}
		n.Notes.Plan(path)
		n.Notes.Reason("Walking to the nearest spot with something left to try")
	}
}

func (n *nearest) isSpot(p world.Pos) bool {
	return n.get(p) == nearestOpen && n.get(p.Up(-1)) == nearestRock
}

func (n *nearest) hasUnknownTarget(p world.Pos) bool {
	return slices.ContainsFunc(nearestOrder, func(move world.Pos) bool { return n.get(p.Add(move)) == nearestUnknown })
}
