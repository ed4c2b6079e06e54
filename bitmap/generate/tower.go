package generate

import (
	"errors"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// towerPlan builds a tower. Each storey is a tree of passages cut into wings,
// and ladders join the wings into one tree, so the way leads up and down and
// every cell can be reached from every other. Shafts are one-way short cuts
// from dead ends, which leaves that so.
type towerPlan struct {
	r        *random
	progress world.Progress
	storeys  []world.Storey
	area     int
	wings    forest // by place
	used     []bool // by place: has a ladder or a shaft, or lies at the end of one
}

func draftTower(id ID, r *random, progress world.Progress) (draft, error) {
	area, height := id.Size[0]*id.Size[1], id.Size[2]
	t := towerPlan{r: r, progress: progress, area: area, wings: newForest(area * height), used: make([]bool, area*height)}
	for range height {
		g := solidGrid(id.Size[0], id.Size[1])
		g.carve(g.randomCell(r), make([]bool, area), 25, r, progress)
		t.storeys = append(t.storeys, world.Storey{Walls: g.Walls})
	}
	cuts := make([][]wall, height)
	for k := range height {
		if id.Traps && k < height-1 {
			t.addOubliettes(k)
		}
		cuts[k] = t.cutIntoWings(k)
	}
	for k := range height - 1 {
		t.addLadders(k)
	}
	for k := range height {
		t.mendCuts(k, cuts[k])
	}
	for k := 1; k < height; k++ {
		t.addShafts(k)
	}
	return t.draft()
}

func (t *towerPlan) grid(k int) grid { return grid{t.storeys[k].Walls} }

func (t *towerPlan) place(k int, c world.Cell) int { return k*t.area + t.grid(k).index(c) }

// claim takes a cell of storey k and the one above it, if both are free.
func (t *towerPlan) claim(k int, c world.Cell) bool {
	below, above := t.place(k, c), t.place(k+1, c)
	if t.used[below] || t.used[above] {
		return false
	}
	t.used[below], t.used[above] = true, true
	return true
}

func (t *towerPlan) shuffledCells(k int) []world.Cell {
	t.progress.Report(k, len(t.storeys))
	return shuffle(t.r, slices.Collect(t.grid(k).cells()))
}

// addOubliettes walls off dead ends of storey k and opens a shaft over each.
func (t *towerPlan) addOubliettes(k int) {
	g, wanted := t.grid(k), 1+t.area/200
	for _, c := range t.shuffledCells(k) {
		if wanted > 0 && g.openSides(c) == 1 && t.grid(k+1).openSides(c) == 1 && t.claim(k, c) {
			for _, side := range sides {
				g.set(wall{c, side}, true)
			}
			t.storeys[k+1].Shafts = append(t.storeys[k+1].Shafts, c)
			wanted--
		}
	}
}

// cutIntoWings closes a few corridors of a storey, and returns the walls that it put up.
func (t *towerPlan) cutIntoWings(k int) (cuts []wall) {
	g, wanted := t.grid(k), 1+t.area/100
	for _, c := range t.shuffledCells(k) {
		for _, w := range []wall{{c, bitmap.North}, {c, bitmap.East}} {
			if g.has(w) {
				continue
			}
			if len(cuts) < wanted && g.openSides(c) > 1 && g.openSides(c.Next(w.side)) > 1 {
				g.set(w, true)
				cuts = append(cuts, w)
			} else {
				t.wings.join(t.place(k, c), t.place(k, c.Next(w.side)))
			}
		}
	}
	return cuts
}

func (t *towerPlan) addLadders(k int) {
	for _, c := range t.shuffledCells(k) {
		below, above := t.place(k, c), t.place(k+1, c)
		if t.wings.root(below) != t.wings.root(above) && t.claim(k, c) {
			t.wings.join(below, above)
			t.storeys[k].Ladders = append(t.storeys[k].Ladders, c)
		}
	}
}

// mendCuts reopens the cuts whose two wings no ladders could join.
func (t *towerPlan) mendCuts(k int, cuts []wall) {
	for _, w := range cuts {
		if t.wings.join(t.place(k, w.cell), t.place(k, w.cell.Next(w.side))) {
			t.grid(k).set(w, false)
		}
	}
}

func (t *towerPlan) addShafts(k int) {
	wanted := 1 + t.area/100
	for _, c := range t.shuffledCells(k) {
		if wanted > 0 && t.grid(k).openSides(c) == 1 && t.claim(k-1, c) {
			t.storeys[k].Shafts = append(t.storeys[k].Shafts, c)
			wanted--
		}
	}
}

func (t *towerPlan) draft() (draft, error) {
	startStorey := t.r.between(len(t.storeys)/2, len(t.storeys)-1)
	start := t.grid(startStorey).randomCell(t.r)
	if t.used[t.place(startStorey, start)] {
		return draft{}, errors.New("the start is on a ladder or a shaft")
	}
	sealed, err := world.NewTower(t.storeys, startStorey, start)
	d := draft{sealed: sealed, outlets: map[world.Pos]bool{}}
	for k := range t.storeys {
		for c := range t.grid(k).cells() {
			if _, onEdge := t.outerSide(c); onEdge {
				d.outlets[c.On(k)] = !t.used[t.place(k, c)]
			}
		}
	}
	d.open = func(outlet world.Pos) (*world.Mine, error) {
		cell := world.CellAt(outlet)
		side, _ := t.outerSide(cell)
		t.storeys[outlet.Z/2].Doors = []world.Door{{Cell: cell, Side: side}}
		return world.NewTower(t.storeys, startStorey, start)
	}
	return d, err
}

func (t *towerPlan) outerSide(c world.Cell) (bitmap.Dir, bool) {
	for _, side := range sides {
		if !t.grid(0).contains(c.Next(side)) {
			return side, true
		}
	}
	return 0, false
}
