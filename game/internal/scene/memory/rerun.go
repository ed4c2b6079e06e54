package memory

import (
	"iter"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// rerun is solver.Maze itself, run again beside its trace and held inside its callback, so that its memory is as it was
// at a step. A trace thus need not keep that memory, and a run that nobody looks into pays nothing. Going back starts afresh.
type rerun struct {
	memory  solver.MazeMemory
	storage []byte
	moves   int // made so far
	wanted  int
	// strayed is set once it has made another move than the trace has, as it does beside that of an earlier revision.
	strayed bool
	resume  func() (struct{}, bool)
	stop    func()
}

// seek brings the solver to a step, and reports whether it came the same way as the trace.
func (r *rerun) seek(t *trace.Trace, step int) (same bool) {
	if r.resume == nil || step < r.moves {
		r.close()
		r.begin(t)
	}
	r.wanted = step
	r.resume()
	return !r.strayed && r.moves == step
}

func (r *rerun) begin(t *trace.Trace) {
	size := t.World().Extent()
	if r.storage == nil {
		r.storage = make([]byte, size.X*size.Y*size.Z)
	}
	clear(r.storage)
	r.moves, r.strayed = 0, false
	r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		at := t.World().Start()
		// An exit is how a callback makes Maze return.
		move := func(dx, dy, dz int) (x, y, z int, exit bool) {
			for r.moves == r.wanted {
				if !yield(struct{}{}) {
					return at.X, at.Y, at.Z, true
				}
			}
			e := t.Event(r.moves)
			r.strayed, at = e.Delta != world.Pos{X: dx, Y: dy, Z: dz}, e.At
			r.moves++
			return at.X, at.Y, at.Z, r.strayed || t.World().Goal(at)
		}
		solver.Prospector(solver.Mine{Start: at, Size: size, Move: move, Storage: r.storage, Inspect: func(m solver.MazeMemory) { r.memory = m }})
	})
}

func (r *rerun) close() {
	if r.stop != nil {
		r.stop()
	}
}
