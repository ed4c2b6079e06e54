package trace

import "lampless/bitmap/world"

// cellNotes is every change to what is written on the lattice points, in one list.
// The changes of one point form a chain through it, from the latest back.
type cellNotes struct {
	changes history[change]
	latest  stepGrid // by point: the index of its last change
	values  pool[CellNote]
}

// change is a link of such a chain. Besides the link before, it has a skip further back. Skips are
// 1, 3, 7, ... links long, as the digits of a skew-binary number are, so any step is found in O(log n).
type change struct {
	at            world.Packed
	value         int32
	earlier, skip int32 // indexes of changes. The first link's are its own.
	depth         int32 // how many links are before it
}

func (c *cellNotes) add(w world.World, at world.Pos, step int, note CellNote) {
	if c.latest.tiles == nil {
		c.latest = newStepGrid(w.Extent())
	}
	all := c.changes.values
	link := change{at: at.Pack(), value: c.values.add(note), earlier: int32(len(all)), skip: int32(len(all))}
	if i, found := c.latest.get(at); found {
		last, far := all[i], all[all[i].skip]
		link.earlier, link.skip, link.depth = int32(i), int32(i), last.depth+1
		if last.depth-far.depth == far.depth-all[far.skip].depth {
			link.skip = far.skip
		}
	}
	c.latest.set(at, len(all))
	c.changes.append(step, link)
}

// at returns the note that stands at a step, unless it was written before the step since.
func (c *cellNotes) at(p world.Pos, since, step int) CellNote {
	i, found := c.latest.get(p)
	for found && int(c.changes.steps[i]) > step {
		link := &c.changes.values[i]
		if i, found = int(link.skip), link.depth > 0; int(c.changes.steps[i]) <= step {
			i = int(link.earlier)
		}
	}
	if !found || int(c.changes.steps[i]) < since {
		return CellNote{}
	}
	return c.values.all[c.changes.values[i].value]
}

// repeats reports whether a change of some step follows another of that point and step.
func (c *cellNotes) repeats(link change, step int) bool {
	return link.depth > 0 && int(c.changes.steps[link.earlier]) == step
}
