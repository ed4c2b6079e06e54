package generate

import "lampless/bitmap/world"

const caveHeadroom = 2

// cavern digs rounded chambers, joined by winding passages, broad ramps and sinkholes.
type cavern struct {
	quarry
	r *random
}

func draftCaves(id ID, r *random, progress world.Progress) (draft, error) {
	across := min(max(min(id.Size[0], id.Size[1])/3-1, 5), 9)
	pitch := world.Pos{X: across, Y: across, Z: min(max(id.Size[2]-4, 2), across-1, 5)}
	c := cavern{newQuarry(id.Size, pitch, (across-2)/2, caveHeadroom-1), r}
	n := planNetwork(c.sites, networkStyle{fill: 50, straight: 30, slope: 22}, id.Traps, r, progress)
	for i, site := range n.sites {
		if i%16 == 0 {
			progress.Report(i, len(n.sites))
		}
		c.chamber(c.cell(site), (across-1)/2)
	}
	for _, site := range n.pits {
		c.chamber(c.cell(site), across/4)
	}
	for _, l := range n.drops {
		c.chamber(c.cell(l.to), across/3)
		c.passage(l)
	}
	for i, l := range n.links {
		if i%64 == 0 {
			progress.Report(i, len(n.links))
		}
		c.passage(l)
	}
	for _, l := range n.drops {
		// Off centre, so that the passage to the hole never ends over the void.
		c.dig(c.cell(l.to.Up(-1)).Add(l.to.Sub(l.from)), pitch.Z+1)
	}
	return c.draft(n, r)
}

// chamber digs a few overlapping discs that reach no further than radius. Where there is height for it, the first two are terraces and the last may be a hollow.
func (c cavern) chamber(centre world.Pos, radius int) {
	lobe := max(radius/2, 1)
	for _, level := range []int{1, 1, 0, 0, -c.r.below(2)} {
		slack := radius - lobe
		if level < 0 {
			lobe = 1
		}
		c.disc(centre.Add(world.Pos{X: c.r.between(-slack, slack), Y: c.r.between(-slack, slack), Z: level * min(c.pitch.Z/4, 1)}), lobe)
	}
	c.disc(centre, max(radius/2, 1))
}

func (c cavern) disc(centre world.Pos, radius int) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*radius+radius/2+1 {
				c.dig(centre.Add(world.Pos{X: x, Y: y}), caveHeadroom)
			}
		}
	}
}

// passage joins two sites by a way two cells wide. A level one swerves; a
// sloping one runs straight and changes level in its middle part.
func (c cavern) passage(l link) {
	way, length := l.to.Sub(l.from), c.pitch.X
	flank := 2*c.r.below(2) - 1
	aside := world.Pos{X: way.Y * flank, Y: way.X * flank}
	landing := (length - c.pitch.Z) / 2
	swerves := way.Z == 0 && c.r.percent(60)
	for i := range length + 1 {
		rise := way.Z * min(max(i-landing, 0), c.pitch.Z)
		p := c.cell(l.from).Add(world.Pos{X: way.X * i, Y: way.Y * i, Z: rise})
		if swerves && i > 2 && i < length-2 {
			p = p.Add(aside)
		}
		c.pave(p, caveHeadroom)
		c.pave(p.Add(aside), caveHeadroom)
	}
}
