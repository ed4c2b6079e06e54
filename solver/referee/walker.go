package referee

import (
	"fmt"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Walker is a solver's body in a mine or in a 3D grid. Its run ends when it is out, or in a goal.
type Walker struct {
	run
	attempt func(way world.Pos) trace.Event // the rule of its world
	out     bool
	mine    *world.Mine // nil in a 3D grid
	drops   []drop
	known   *bitmap.Voxels // in a 3D grid, the sides sensed or tried
	heading world.Heading  // in a 3D grid, of its last level move
}

func newWalker(base run, mine *world.Mine) *Walker {
	w := &Walker{run: base, mine: mine, out: mine.Goal(mine.Start())}
	w.attempt, w.stepTo = w.aim, w.landAt
	return w
}

// drop is a fall that cannot be retraced. Every other move can, so only a drop can be fatal.
type drop struct {
	move    int
	landing world.Pos
}

// Size returns the number of cells along each axis.
func (w *Walker) Size() world.Pos {
	size := w.world.Size()
	return world.Pos{X: size[0], Y: size[1], Z: size[2]}
}

// At returns the lattice point where the walker rests.
func (w *Walker) At() world.Pos { return w.at }

// World returns the true world, for the solvers that are given it.
func (w *Walker) World() world.World { return w.world }

// Blind returns the mine as a solver of package solver takes it.
func (w *Walker) Blind() solver.Mine {
	size, asked := w.Size(), now()
	m := solver.Mine{Start: w.at, Size: size, Move: w.Move, Storage: make([]byte, size.X*size.Y*size.Z), Notes: w.Notes()}
	w.began += now() - asked // the storage is given, as it is to a C Maze
	if w.options.Trace == nil && !w.options.Path && w.mine != nil {
		m.Move = w.moveQuickly
	}
	return m
}

// moveQuickly is [Walker.Move] in a mine, when nothing is recorded. A solver is charged for its time, so it makes no event.
func (w *Walker) moveQuickly(dx, dy, dz int) (x, y, z int, exit bool) {
	if w.out || max(uint(dx+1), uint(dy+1), uint(dz+1)) > 2 || w.counts.Moves == w.options.MaxMoves {
		return w.Move(dx, dy, dz)
	}
	w.haltIfStopped(false)
	w.counts.Moves++
	to, moved := w.mine.Move(w.at, world.Pos{X: dx, Y: dy, Z: dz})
	if !moved {
		w.counts.Bumps++
		return to.X, to.Y, to.Z, false
	}
	if to.Z < w.at.Z+dz {
		w.counts.Falls++
	}
	if to.Z < w.at.Z-1 {
		w.counts.OneWay, w.drops = w.counts.OneWay+1, append(w.drops, drop{w.counts.Moves, to})
	}
	w.at, w.out = to, w.mine.Goal(to)
	return to.X, to.Y, to.Z, w.out
}

// Move is a [solver.MoveProc]. It ends the run, and does not return, if the
// move is illegal, if a limit is met, or if the walker is already out.
func (w *Walker) Move(dx, dy, dz int) (x, y, z int, exit bool) {
	if w.out {
		w.End(nil)
	}
	e := w.attempt(world.Pos{X: dx, Y: dy, Z: dz})
	w.record(e)
	if e.OneWay() {
		w.drops = append(w.drops, drop{w.counts.Moves, e.At})
	}
	w.at, w.out = e.At, e.Kind == trace.Move && w.world.Goal(e.At)
	shift := w.world.Shape().Stride / 2 // as Place does, without its slice
	return e.At.X >> shift, e.At.Y >> shift, e.At.Z >> shift, w.out
}

func (w *Walker) aim(way world.Pos) trace.Event {
	if min(way.X, way.Y, way.Z) < -1 || max(way.X, way.Y, way.Z) > 1 {
		w.End(fmt.Errorf("the move %v is illegal: each part is -1, 0 or 1", way))
	}
	to, moved := w.mine.Move(w.at, way)
	if !moved {
		return trace.Event{Kind: trace.Bump, At: to, Delta: way}
	}
	return trace.Event{Kind: trace.Move, At: to, Delta: way, Drop: w.at.Z + way.Z - to.Z}
}

// landAt is given a landing, so it finds an aim that ends there.
func (w *Walker) landAt(landing world.Pos) {
	across := landing.Sub(w.at)
	for _, dz := range [3]int{0, -1, 1} {
		if to, _ := w.mine.Move(w.at, world.Pos{X: across.X, Y: across.Y, Z: dz}); to == landing {
			w.Move(across.X, across.Y, dz)
			return
		}
	}
}

func (w *Walker) play(solve func(*Walker) error) error {
	if w.out {
		return nil
	}
	return solve(w)
}

func (w *Walker) judge(result *Result, err error) {
	if w.out {
		result.Outcome = Solved
		return
	}
	if result.Shortest >= 0 && len(w.drops) > 0 {
		escapable := w.mine.Escapable(w.progress)
		for _, d := range w.drops {
			if !escapable.At(d.landing.X, d.landing.Y, d.landing.Z) {
				result.FatalMove = d.move
				break
			}
		}
	}
	result.Outcome = unsolved(err, result.Shortest >= 0 && result.FatalMove == 0)
}
