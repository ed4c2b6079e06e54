package generate

import "lampless/bitmap/world"

// draftTunnels digs straight galleries one cell wide, with flights of stairs and shafts between their levels.
func draftTunnels(id ID, r *random, progress world.Progress) (draft, error) {
	// A flight climbs one level a cell, so the pitch is the same along every axis.
	pitch := min(max(min(id.Size[0], id.Size[1])/5, 2), max((id.Size[2]-3)/2, 2), 5)
	q := newQuarry(id.Size, world.Pos{X: pitch, Y: pitch, Z: pitch}, 0, 0)
	n := planNetwork(q.sites, networkStyle{fill: 42, straight: 60, slope: 16}, id.Traps, r, progress)
	for _, links := range [][]link{n.links, n.drops} {
		for _, l := range links {
			p := q.cell(l.from)
			for range pitch + 1 {
				q.dig(p, 1)
				p = p.Add(l.to.Sub(l.from))
			}
		}
	}
	for _, l := range n.drops {
		q.dig(q.cell(l.to.Up(-1)), pitch)
	}
	return q.draft(n, r)
}
