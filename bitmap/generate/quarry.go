package generate

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// quarry is solid rock into which a network is dug.
type quarry struct {
	rock   *bitmap.Voxels
	extent world.Pos
	sites  world.Pos // how many fit along each axis
	origin world.Pos // the cell of the first site
	pitch  world.Pos // cells from one site to the next
}

// newQuarry centres a grid of sites that leaves margin cells beside the outer
// ones and headroom cells over the highest, the boundary apart.
func newQuarry(size []int, pitch world.Pos, margin, headroom int) quarry {
	q := quarry{rock: bitmap.NewVoxels(size[0], size[1], size[2]), extent: world.Pos{X: size[0], Y: size[1], Z: size[2]}, pitch: pitch}
	q.rock.Fill(true)
	fit := func(side, pitch, before, after int) (sites, origin int) {
		room := side - 3 - before - after
		return room/pitch + 1, 1 + before + room%pitch/2
	}
	q.sites.X, q.origin.X = fit(size[0], pitch.X, margin, margin)
	q.sites.Y, q.origin.Y = fit(size[1], pitch.Y, margin, margin)
	q.sites.Z, q.origin.Z = fit(size[2], pitch.Z, 0, headroom)
	return q
}

func (q quarry) cell(site world.Pos) world.Pos {
	return q.origin.Add(world.Pos{X: site.X * q.pitch.X, Y: site.Y * q.pitch.Y, Z: site.Z * q.pitch.Z})
}

// dig opens a column of cells from p upwards, short of the boundary.
func (q quarry) dig(p world.Pos, height int) {
	if p.X < 1 || p.Y < 1 || p.X > q.extent.X-2 || p.Y > q.extent.Y-2 {
		return
	}
	for z := max(p.Z, 1); z < min(p.Z+height, q.extent.Z-1); z++ {
		q.rock.Set(p.X, p.Y, z, false)
	}
}

// pave opens a column and makes sure of the floor under it.
func (q quarry) pave(p world.Pos, height int) {
	q.dig(p, height)
	q.rock.Set(p.X, p.Y, p.Z-1, true)
}

// draft starts the walker at any site, and offers an adit from each site on its rim.
func (q quarry) draft(n *network, r *random) (draft, error) {
	start := q.cell(pick(r, n.sites))
	sealed, err := world.NewMine(q.rock, start)
	d := draft{sealed: sealed, outlets: map[world.Pos]bool{}}
	ways := map[world.Pos]world.Pos{}
	for _, site := range n.sites {
		ways[q.cell(site)], d.outlets[q.cell(site)] = n.rimSide(site)
	}
	d.open = func(outlet world.Pos) (*world.Mine, error) {
		for p := outlet; p.In(q.extent); p = p.Add(ways[outlet]) {
			q.pave(p, 1)
			q.rock.Set(p.X, p.Y, p.Z, false)
		}
		return world.NewMine(q.rock, start)
	}
	return d, err
}
