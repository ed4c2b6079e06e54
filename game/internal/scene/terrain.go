package scene

import (
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

const (
	chunkSide = trace.TileSide
	// Past so many changes, drawing everything afresh is quicker than finding what they touch.
	mostChanges = 20_000
	// So many chunks are rebuilt at once to find exactly what changed. Others wait until they are painted.
	mostComparisons = 24
	// Past so many shapes, about 100 MB, the chunks are thrown away.
	mostShapes = 1_500_000
)

// pass is a layer of a chunk. All shadows are painted first; then, level by
// level, every chunk's floors, then their decals, then what stands on them.
type pass int

const (
	shadows pass = iota
	floors
	decals
	raised
	passes
)

// chunk holds the shapes of chunkSide² lattice points of one level.
type chunk struct {
	batches *[passes]batch // nil while it has never had a shape
	fresh   bool
	queued  bool
}

type terrain struct {
	cols, rows int
	chunks     []chunk
	backdrops  []*batch // by level, made when first painted
	stale      []int
	scratch    [passes]batch
	shapes     int
}

func newTerrain(extent world.Pos) terrain {
	cols, rows := (extent.X+chunkSide-1)/chunkSide, (extent.Y+chunkSide-1)/chunkSide
	return terrain{cols: cols, rows: rows, chunks: make([]chunk, cols*rows*extent.Z), backdrops: make([]*batch, extent.Z)}
}

// origin returns a chunk's lowest lattice point.
func (t *terrain) origin(index int) world.Pos {
	return world.Pos{X: index % t.cols * chunkSide, Y: index / t.cols % t.rows * chunkSide, Z: index / (t.cols * t.rows)}
}

// damage is the part of the terrain that has changed since it was last asked for.
type damage struct {
	all   bool
	parts []Rect
}

func (d *damage) add(r Rect) {
	if r == (Rect{}) || d.all {
		return
	}
	d.parts = append(d.parts, r)
	d.all = len(d.parts) > 4096 // nobody is asking
}

// Damage returns the parts of the terrain, or all, that have changed since the
// last call. The slice is valid until the next call of [Scene.Show].
func (s *Scene) Damage() (parts []Rect, all bool) {
	d := s.damage
	s.damage = damage{parts: d.parts[:0]}
	return d.parts, d.all
}

func (s *Scene) redrawAll() {
	for i := range s.terrain.chunks {
		s.terrain.chunks[i].fresh = false
	}
	clear(s.terrain.backdrops)
	s.damage.all, s.redrawn = true, true
}

// catchUp redraws what lies between two points of the trace, in either order.
func (s *Scene) catchUp(a, b progress) {
	if abs(a.events-b.events)+abs(a.jottings-b.jottings) > mostChanges || a.notesEnded != b.notesEnded {
		s.redrawAll()
		return
	}
	for i := min(a.events, b.events); i < max(a.events, b.events); i++ {
		switch e := s.trace.Event(i); e.Kind {
		case trace.Bump:
			s.touch(e.Target(), 1, 1, 1)
		case trace.Move, trace.Glide, trace.Expand, trace.Sense:
			s.touch(e.At, 2, 2, e.Drop+1)
		}
	}
	for i := min(a.jottings, b.jottings); i < max(a.jottings, b.jottings) && s.look.Notes; i++ {
		s.touch(s.trace.Notes().Changed(i), 1, 0, 0)
	}
	s.refresh()
}

// touch queues the chunks within reach of a point, and so many levels below and above it.
func (s *Scene) touch(p world.Pos, reach, below, above int) {
	t := &s.terrain
	for z := max(p.Z-below, 0); z <= min(p.Z+above, s.extent.Z-1); z++ {
		for row := max(p.Y-reach, 0) / chunkSide; row <= min((p.Y+reach)/chunkSide, t.rows-1); row++ {
			for col := max(p.X-reach, 0) / chunkSide; col <= min((p.X+reach)/chunkSide, t.cols-1); col++ {
				if i := (z*t.rows+row)*t.cols + col; !t.chunks[i].queued {
					t.chunks[i].queued = true
					t.stale = append(t.stale, i)
				}
			}
		}
	}
}

// refresh deals with the queued chunks, and notes the damage.
func (s *Scene) refresh() {
	t := &s.terrain
	for n, i := range t.stale {
		c, origin := &t.chunks[i], t.origin(i)
		c.queued = false
		if origin.Z < s.bottomLevel() || origin.Z > s.topLevel() {
			continue // showing it takes a change of look, which redraws everything
		}
		if c.fresh && n < mostComparisons {
			s.build(i, true)
			continue
		}
		c.fresh = false
		s.damage.add(s.reach(origin, floors))
		if s.castsShadows() {
			s.damage.add(s.reach(origin, shadows))
		}
	}
	t.stale = t.stale[:0]
}

// reach returns bounds that hold whatever a pass of a chunk could draw.
func (s *Scene) reach(origin world.Pos, p pass) Rect {
	const half, overhang = (chunkSide - 1) / 2.0, 2.2
	centre := s.proj.floor(origin).by(half, half, 0)
	if p == shadows {
		centre.h = s.groundHeight()
		return s.proj.outline(centre, half+1, half+1)
	}
	bounds := s.proj.outline(centre, half+overhang, half+overhang)
	bounds.Min.Y -= s.proj.rise(origin.Z) + flagHeight
	bounds.Max.Y += s.proj.rise(origin.Z-1) + 1
	return bounds
}

// build draws a chunk's points from far to near.
func (s *Scene) build(index int, noteDamage bool) {
	t := &s.terrain
	c, origin := &t.chunks[index], t.origin(index)
	d := drawing{Scene: s}
	for p := range passes {
		t.scratch[p].reset()
		d.pens[p] = s.pen(&t.scratch[p])
	}
	width, depth := min(chunkSide, s.extent.X-origin.X), min(chunkSide, s.extent.Y-origin.Y)
	if s.style == blocks && s.look.Unknown == Unseen && !s.trace.KnowsNear(origin, s.moment.Step) {
		depth = 0 // as most of a large mine is
	}
	for j := range depth {
		for i := range width {
			d.point(origin.Add(world.Pos{X: farToNear(i, width, s.proj.nearX), Y: farToNear(j, depth, s.proj.nearY)}))
		}
	}
	for p := range passes {
		if c.batches == nil && len(t.scratch[p].shapes) > 0 {
			c.batches = new([passes]batch)
		}
		if c.batches != nil {
			if noteDamage {
				s.damage.add(c.batches[p].difference(&t.scratch[p]))
			}
			t.shapes += len(t.scratch[p].shapes) - len(c.batches[p].shapes)
			c.batches[p].copyFrom(&t.scratch[p])
		}
	}
	c.fresh = true
}

func farToNear(i, n, near int) int {
	if near < 0 {
		return n - 1 - i
	}
	return i
}

func (s *Scene) pen(b *batch) pen { return pen{batch: b, projection: &s.proj, shade: s.colors.Shade} }

// batches calls visit, in the order of painting, with each batch that may show within an area.
func (s *Scene) batches(area Rect, visit func(b *batch, level int)) {
	if t := &s.terrain; t.shapes > mostShapes {
		clear(t.chunks)
		t.shapes = 0
	}
	var near []*[passes]batch
	paint := func(p pass, level int) {
		for _, batches := range near {
			if b := &batches[p]; len(b.shapes) > 0 && b.bounds.overlaps(area) {
				visit(b, level)
			}
		}
	}
	low, high := s.bottomLevel(), s.topLevel()
	if s.castsShadows() {
		visit(s.backdrop(0), -1)
		for z := low; z <= high; z++ {
			near = s.chunksIn(near[:0], area, z, shadows)
			paint(shadows, -1)
		}
	}
	for z := low; z <= high; z++ {
		if !s.castsShadows() {
			visit(s.backdrop(z), -1)
		}
		near = s.chunksIn(near[:0], area, z, floors)
		for p := floors; p < passes; p++ {
			paint(p, z)
		}
	}
}

// chunksIn appends, from far to near, the batches of a level's chunks that can reach an area.
func (s *Scene) chunksIn(found []*[passes]batch, area Rect, z int, p pass) []*[passes]batch {
	t := &s.terrain
	first, east, north := s.reach(world.Pos{Z: z}, p), s.proj.east.Mul(chunkSide), s.proj.north.Mul(chunkSide)
	for j := range t.rows {
		row := farToNear(j, t.rows, s.proj.nearY)
		for i := range t.cols {
			col := farToNear(i, t.cols, s.proj.nearX)
			index := (z*t.rows+row)*t.cols + col
			c := &t.chunks[index]
			if c.fresh && c.batches == nil || !first.move(east.Mul(float32(col)).Add(north.Mul(float32(row)))).overlaps(area) {
				continue
			}
			if !c.fresh {
				s.build(index, false)
			}
			if c.batches != nil {
				found = append(found, c.batches)
			}
		}
	}
	return found
}
