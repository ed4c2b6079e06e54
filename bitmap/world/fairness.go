package world

import "lampless/bitmap"

// Pits returns the resting cells that the walker can reach and from which no
// exit can be reached, nearest to the start first. A mine with none is fair.
func (m *Mine) Pits(progress Progress) []Pos {
	reachable, _ := search(m, m.start, false, progress)
	m.route.offer(m, reachable)
	escapable := marks{m.Escapable(progress)}
	var pits []Pos
	for _, v := range reachable {
		if !escapable.has(v.Pos()) {
			pits = append(pits, v.Pos())
		}
	}
	return pits
}

// Escapable returns the resting cells from which an exit can be reached, exits included.
func (m *Mine) Escapable(progress Progress) *bitmap.Voxels {
	escapable := newMarks(m.extent)
	var queue []Packed
	reach := func(p Pos) {
		if m.Resting(p) && escapable.add(p) {
			queue = append(queue, p.Pack())
		}
	}
	for exit := range m.GoalPlaces(progress) {
		reach(exit)
	}
	for done := 0; len(queue) > 0; done, queue = done+1, queue[1:] {
		if done%reportEvery == 0 {
			progress.Report(done, done+len(queue))
		}
		// A move lands here if its target is in the open run above the landing,
		// so it began beside that run or one level beyond either end.
		landing := queue[0].Pos()
		height := 1
		for !m.Rock(landing.Up(height)) {
			height++
		}
		for _, side := range around {
			for dz := -1; dz <= height; dz++ {
				reach(landing.Add(side).Up(dz))
			}
		}
	}
	return escapable.Voxels
}
