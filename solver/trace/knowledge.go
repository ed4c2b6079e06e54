package trace

import (
	"lampless/bitmap/world"
	"lampless/solver"
)

// knowledge is the step at which each lattice point became known. What is
// known is true, so whether the point is rock is read from the world.
type knowledge struct {
	gravity bool
	since   stepGrid
	shafts  stepGrid
	mapped  bool
	// An explorer knows a cell by seeing it, so since says only where it has walked. Its expansions are of what it supposes, and show nothing.
	explores bool
	seen     stepGrid
	searches history[struct{}] // the first step of each run of its expansions
	expanded int               // the step of the last
}

func newKnowledge(w world.World) knowledge {
	k := knowledge{gravity: w.Shape().Gravity, since: newStepGrid(w.Extent()), shafts: newStepGrid(w.Extent())}
	k.learn(Event{Kind: Move, At: w.Start()}, 0)
	return k
}

// learn takes in what an event shows, and reports whether that is new ground.
func (k *knowledge) learn(e Event, step int) (discovers bool) {
	switch {
	case e.Kind == See:
		if !k.explores {
			k.explores, k.seen = true, newStepGrid(k.since.extent)
		}
		k.seen.setOnce(e.At, step)
	case e.Kind == Expand && k.explores:
		if k.expanded != step-1 || step == 1 {
			k.searches.append(step, struct{}{})
		}
		k.expanded = step
	case e.Kind == Expand:
		k.mapped = true
		return k.since.setOnce(e.At, step)
	case e.Kind == Sense:
		k.since.setOnce(e.At, step)
	case e.Kind == Bump:
		k.since.setOnce(e.Target(), step)
	case e.Kind == Move && k.gravity:
		return k.learnLanding(e, step)
	case e.Kind == Move || e.Kind == Glide:
		from := e.From()
		k.since.setOnce(world.Pos{X: from.X + e.Delta.X/2, Y: from.Y + e.Delta.Y/2, Z: from.Z + e.Delta.Z/2}, step)
		discovers = k.since.setOnce(world.CellAt(e.At).Centre().Up(e.At.Z), step)
		k.since.setOnce(e.At, step)
	}
	return discovers
}

func (k *knowledge) learnLanding(e Event, step int) (discovers bool) {
	discovers = k.since.setOnce(e.At, step)
	k.since.setOnce(e.At.Up(-1), step)
	for up := 1; up <= e.Drop; up++ {
		k.since.setOnce(e.At.Up(up), step)
	}
	if e.OneWay() {
		for up := range e.Drop - e.Delta.Z {
			k.shafts.setOnce(e.At.Up(up), step)
		}
	}
	return discovers
}

// KnownSince returns the step at which the solver learnt whether p is rock.
func (t *Trace) KnownSince(p world.Pos) (step int, known bool) { return t.known.since.get(p) }

// Knows reports whether the solver has learnt of p by a step. A search that goes in passes forgets, at each, what it has expanded.
func (t *Trace) Knows(p world.Pos, step int) bool {
	if !t.known.since.by(p, step) {
		return false
	}
	if len(t.notes.passes.steps) > 0 && !t.known.explores && t.notes.PassAt(step).Number > 0 && t.world.Resting(p) {
		return t.notes.CellNoteAt(p, step).Mark == solver.Visited || p == t.world.Start()
	}
	return true
}

// KnowsNear reports whether, by a step, the solver has learnt of any point in
// the same square of [TileSide] as p, on its level. It takes no longer than Knows.
func (t *Trace) KnowsNear(p world.Pos, step int) bool {
	if !p.In(t.known.since.extent) {
		return false
	}
	i := t.known.since.locate(p)
	return t.known.since.tiles[i] != nil && int(t.known.since.tiles[i].first) <= step
}

// FellThrough reports whether a one-way fall has passed p by a step. A fall
// passes the levels from its landing up to, but not including, the one it began on.
func (t *Trace) FellThrough(p world.Pos, step int) bool { return t.known.shafts.by(p, step) }

// Mapped reports whether the solver was given the map. It then knows
// everything, and [Trace.KnownSince] tells what its search has reached.
func (t *Trace) Mapped() bool { return t.known.mapped }
