package generate

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// warren is a 3D grid being dug out of solid blocks. Its points are cells, by column, row and level.
// Any open cell over another makes an opening, so a passage keeps clear of those above and below, as of those beside it.
type warren struct {
	*random
	size     world.Pos
	open     *bitmap.Voxels
	dug      []world.Pos // in order
	progress world.Progress
}

// The ways from a cell to the next: four on its level, and then up and down.
var warrenWays = [...]world.Pos{{Y: 1}, {X: 1}, {Y: -1}, {X: -1}, {Z: 1}, {Z: -1}}

// buildLevels drafts mazes until the shortest route of one has to go down as well as up.
// A small size may have no such maze, and a large one is slow to draft: then the last draft is taken.
func buildLevels(id ID, r *random, progress world.Progress) (world.World, error) {
	size := world.Pos{X: id.Size[0], Y: id.Size[1], Z: id.Size[2]}
	for drafts := min(100, 100_000/(size.X*size.Y*size.Z)); ; drafts-- {
		l, err := draftLevels(size, r, progress)
		if err != nil {
			return nil, err
		}
		if drafts <= 1 || !slices.IsSortedFunc(l.Shortest(progress), func(a, b world.Pos) int { return a.Z - b.Z }) {
			return l, nil
		}
	}
}

// draftLevels digs from the lowest south-west corner, and puts the goal as far from there as the top level allows.
func draftLevels(size world.Pos, r *random, progress world.Progress) (*world.Levels, error) {
	w := warren{random: r, size: size, open: bitmap.NewVoxels(size.X, size.Y, size.Z), progress: progress}
	w.spine()
	w.branch()
	w.loop()
	grids := make([][]uint8, size.Z)
	for z := range grids {
		grids[z] = make([]uint8, size.X*size.Y)
	}
	for _, p := range w.dug {
		grids[p.Z][p.Y*size.X+p.X] = 1
	}
	goal := w.furthestOnTop()
	return world.NewLevels(size.X, size.Y, grids, world.Cell{}.On(0), []world.Pos{world.Cell{Col: goal.X, Row: goal.Y}.On(goal.Z)})
}

// spine digs one passage from the start to the top level, so that every level is reached.
func (w *warren) spine() {
	var at world.Pos
	for z := range w.size.Z {
		at.Z = z
		w.dig(at)
		at = w.passage(at, w.between(2, (w.size.X+w.size.Y)/2))
	}
}

// branch digs passages from cells chosen by chance, until there is room for no more. The emptiest level goes first,
// since a middle one has two neighbours, which would otherwise leave it no room.
func (w *warren) branch() {
	live, dug := make([][]world.Pos, w.size.Z), make([]int, w.size.Z) // by level
	for listed := 0; ; {
		for ; listed < len(w.dug); listed++ {
			p := w.dug[listed]
			live[p.Z], dug[p.Z] = append(live[p.Z], p), dug[p.Z]+1
		}
		z := -1
		for level := range live {
			if len(live[level]) > 0 && (z < 0 || dug[level] < dug[z]) {
				z = level
			}
		}
		if z < 0 {
			return
		}
		i := w.below(len(live[z]))
		if from := live[z][i]; !(w.percent(70) && w.climb(from)) && w.passage(from, w.between(3, 8)) == from && !w.climb(from) {
			live[z][i], live[z] = live[z][len(live[z])-1], live[z][:len(live[z])-1]
		}
	}
}

// climb steps aside, and from there starts a passage one level up or down. It reports false, and leaves all as it was, if there is room only for a stub.
func (w *warren) climb(from world.Pos) bool {
	before := len(w.dug)
	foot := w.passage(from, 1)
	if to := foot.Add(pick(w.random, warrenWays[4:])); w.touches(to) == 1 {
		w.dig(to)
		w.passage(to, 8)
	}
	if len(w.dug)-before >= 4 {
		return true
	}
	for _, p := range w.dug[before:] {
		w.open.Set(p.X, p.Y, p.Z, false)
	}
	w.dug = w.dug[:before]
	return false
}

// passage digs up to so many cells along a level, mostly straight on, and returns where it ends.
func (w *warren) passage(at world.Pos, length int) world.Pos {
	heading := w.below(4)
	for range length {
		turns := []int{0, 1, 3, 2}
		if w.percent(25) {
			shuffle(w.random, turns)
		}
		i := slices.IndexFunc(turns, func(turn int) bool { return w.touches(at.Add(warrenWays[(heading+turn)%4])) == 1 })
		if i < 0 {
			break
		}
		heading = (heading + turns[i]) % 4
		at = at.Add(warrenWays[heading])
		w.dig(at)
	}
	return at
}

// loop opens some of the blocks that part two passages, on a level or between two, so that there is more than one route.
func (w *warren) loop() {
	for _, from := range w.dug {
		way, onward := pick(w.random, warrenWays[:4]), pick(w.random, warrenWays[4:])
		if w.percent(85) {
			onward = way
		}
		if block := from.Add(way); w.touches(block) == 2 && w.isOpen(block.Add(onward)) && (onward == way || !w.isOpen(from.Add(onward))) {
			w.dig(block)
		}
	}
}

func (w *warren) furthestOnTop() (goal world.Pos) {
	unseen := w.open.Clone()
	unseen.Set(0, 0, 0, false)
	for queue, done := []world.Pos{{}}, 0; len(queue) > 0; queue, done = queue[1:], done+1 {
		if done%256 == 0 {
			w.progress.Report(done, len(w.dug))
		}
		if queue[0].Z == w.size.Z-1 {
			goal = queue[0]
		}
		for _, way := range warrenWays {
			if p := queue[0].Add(way); p.In(w.size) && unseen.At(p.X, p.Y, p.Z) {
				unseen.Set(p.X, p.Y, p.Z, false)
				queue = append(queue, p)
			}
		}
	}
	return goal
}

func (w *warren) dig(p world.Pos) {
	w.open.Set(p.X, p.Y, p.Z, true)
	if w.dug = append(w.dug, p); len(w.dug)%256 == 0 {
		w.progress.Report(len(w.dug), w.size.X*w.size.Y*w.size.Z/2)
	}
}

func (w *warren) isOpen(p world.Pos) bool { return p.In(w.size) && w.open.At(p.X, p.Y, p.Z) }

// touches counts the open cells next to a block. It is 0 for what is no block.
func (w *warren) touches(p world.Pos) (n int) {
	if !p.In(w.size) || w.isOpen(p) {
		return 0
	}
	for _, way := range warrenWays {
		if w.isOpen(p.Add(way)) {
			n++
		}
	}
	return n
}
