package referee

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Walker is a solver's body in a mine.
type Walker struct {
	run
	mine  *world.Mine
	out   bool
	drops []drop
}

// drop is a fall that cannot be retraced. Every other move can, so only a drop can be fatal.
type drop struct {
	move    int
	landing world.Pos
}

// Size returns the number of cells along each axis.
func (w *Walker) Size() world.Pos { return w.mine.Extent() }

// At returns where the walker rests.
func (w *Walker) At() world.Pos { return w.at }

// Map returns the true mine, for the solvers that are given it.
func (w *Walker) Map() *world.Mine { return w.mine }

// Blind returns the mine as a solver of package solver takes it.
func (w *Walker) Blind() solver.Mine {
	size := w.Size()
	return solver.Mine{Start: w.at, Size: size, Move: w.Move, Storage: make([]byte, size.X*size.Y*size.Z), Notes: w.Notes()}
}

// Move is a [solver.MoveProc]. It ends the run, and does not return, if the
// move is illegal, if a limit is met, or if the walker is already out.
func (w *Walker) Move(dx, dy, dz int) (x, y, z int, exit bool) {
	delta := world.Pos{X: dx, Y: dy, Z: dz}
	if w.out {
		panic(halt{})
	}
	if min(dx, dy, dz) < -1 || max(dx, dy, dz) > 1 {
		panic(halt{fmt.Errorf("the move %v is illegal: each part is -1, 0 or 1", delta)})
	}
	to, moved := w.mine.Move(w.at, delta)
	if !moved {
		w.record(trace.Event{Kind: trace.Bump, At: to, Delta: delta})
		return to.X, to.Y, to.Z, false
	}
	e := trace.Event{Kind: trace.Move, At: to, Delta: delta, Drop: w.at.Z + dz - to.Z}
	w.record(e)
	if e.OneWay() {
		w.drops = append(w.drops, drop{w.counts.Moves, to})
	}
	w.at, w.out = to, w.mine.Goal(to)
	return to.X, to.Y, to.Z, w.out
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
