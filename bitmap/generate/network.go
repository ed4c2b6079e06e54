package generate

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// network is the plan of tunnels and of caves: sites on a coarse grid, joined
// into a tree by links that can be walked both ways, and by one-way drops.
type network struct {
	size  world.Pos
	sites []world.Pos // the tree's, its root first
	links []link
	drops []link      // each ends over a hole, down to the site below its end
	pits  []world.Pos // sites that only a drop leads to

	taken  *bitmap.Voxels
	inTree *bitmap.Voxels
	spans  map[span]bool
}

// link joins two sites that are neighbours on the map and at most one level apart.
type link struct{ from, to world.Pos }

// span is the room between two neighbouring sites of one level, named by their
// sum. A sloping link takes that of both its levels, so that no link digs away
// another's floor.
type span world.Pos

func (l link) spans() [2]span {
	sum := l.from.Add(l.to)
	return [2]span{{sum.X, sum.Y, l.from.Z}, {sum.X, sum.Y, l.to.Z}}
}

// networkStyle gives chances in percent.
type networkStyle struct {
	fill     int // of a site being used
	straight int // of keeping the direction
	slope    int // of changing level
}

func planNetwork(size world.Pos, style networkStyle, traps bool, r *random, progress world.Progress) *network {
	n := &network{size: size, spans: map[span]bool{}}
	n.taken, n.inTree = bitmap.NewVoxels(size.X, size.Y, size.Z), bitmap.NewVoxels(size.X, size.Y, size.Z)
	n.grow(style, r, progress)
	wanted := 1 + len(n.sites)/10
	n.addDrops(wanted, false, r)
	if traps {
		n.addDrops(1+wanted/3, true, r)
	}
	return n
}

func (n *network) grow(style networkStyle, r *random, progress world.Progress) {
	volume := n.size.X * n.size.Y * n.size.Z
	wanted := max(volume*style.fill/100, min(volume*2/3, 10))
	at := world.Pos{X: n.size.X / 2, Y: n.size.Y / 2, Z: n.size.Z / 2}
	n.addSite(at)
	side := pick(r, sides)
	for try := 0; len(n.sites) < wanted && try < 50*volume; try++ {
		if try%1024 == 0 {
			progress.Report(len(n.sites), wanted)
		}
		if !r.percent(style.straight) {
			side = side.Turn(1 + 2*r.below(2))
		}
		l := link{at, at.Add(world.Facing(side).Delta())}
		if r.percent(style.slope) {
			l.to.Z += 2*r.below(2) - 1
		}
		if n.claim(l) {
			n.links = append(n.links, l)
			n.addSite(l.to)
			at = l.to
		} else if r.percent(30) {
			at = pick(r, n.sites)
		}
	}
}

func (n *network) addSite(p world.Pos) {
	n.taken.Set(p.X, p.Y, p.Z, true)
	n.inTree.Set(p.X, p.Y, p.Z, true)
	n.sites = append(n.sites, p)
}

// claim takes the room for a link and the site at its end, if both are free.
func (n *network) claim(l link) bool {
	spans := l.spans()
	if n.taken.At(l.to.X, l.to.Y, l.to.Z) || n.spans[spans[0]] || n.spans[spans[1]] {
		return false
	}
	n.spans[spans[0]], n.spans[spans[1]] = true, true
	n.taken.Set(l.to.X, l.to.Y, l.to.Z, true)
	return true
}

// addDrops leads from the tree to holes, over the tree again or over new pits.
func (n *network) addDrops(wanted int, intoPits bool, r *random) {
	for try := 0; wanted > 0 && try < 20*len(n.sites); try++ {
		from := pick(r, n.sites)
		l := link{from, from.Add(world.Facing(pick(r, sides)).Delta())}
		below := l.to.Up(-1)
		fits := n.inTree.At(below.X, below.Y, below.Z)
		if intoPits {
			fits = !n.taken.At(below.X, below.Y, below.Z)
		}
		if !below.In(n.size) || !fits || !n.claim(l) {
			continue
		}
		n.drops = append(n.drops, l)
		if intoPits {
			n.taken.Set(below.X, below.Y, below.Z, true)
			n.pits = append(n.pits, below)
		}
		wanted--
	}
}

// rimSide returns the way out of the grid from a site on its rim.
func (n *network) rimSide(site world.Pos) (world.Pos, bool) {
	for _, side := range sides {
		if way := world.Facing(side).Delta(); !site.Add(way).In(n.size) {
			return way, true
		}
	}
	return world.Pos{}, false
}
