package scene

import (
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

const (
	// Any event has its whole chunk built again, so chunks are small. The side divides [trace.TileSide].
	chunkSide = trace.TileSide / 2
	// Past so many shapes, about 70 MB, the chunks are thrown away.
	mostShapes = 1_000_000
)

// pass is a layer of a chunk. All shadows are painted first; then, level by
// level, every chunk's cliffs, then their floors, trim and decals, what stands on them, and their labels.
type pass int

const (
	shadows pass = iota
	cliffs
	floors
	trim // edges and rims, which are left out when they would be finer than a pixel
	decals
	raised
	arrows // to a search's parents, which are left out with the trim
	labels
	passes
)

// passSet has a bit for each pass.
type passSet uint8

const allPasses passSet = 1<<passes - 1

// chunk holds the shapes of chunkSide² lattice points of one level.
type chunk struct {
	batches *[passes]batch // nil while it has never had a shape
	fresh   bool
}

type terrain struct {
	cols, rows int
	chunks     []chunk
	backdrops  []*batch // by level, made when first painted
	scratch    [passes]batch
	outline    outline // of the floor being drawn
	shapes     int
	builds     int // how many times a chunk has been built
}

func newTerrain(extent world.Pos) terrain {
	cols, rows := (extent.X+chunkSide-1)/chunkSide, (extent.Y+chunkSide-1)/chunkSide
	return terrain{cols: cols, rows: rows, chunks: make([]chunk, cols*rows*extent.Z), backdrops: make([]*batch, extent.Z)}
}

// origin returns a chunk's lowest lattice point.
func (t *terrain) origin(index int) world.Pos {
	return world.Pos{X: index % t.cols * chunkSide, Y: index / t.cols % t.rows * chunkSide, Z: index / (t.cols * t.rows)}
}

// overhang returns how far from a lattice point, along either axis, its shapes may lie.
func (s *Scene) overhang() float32 {
	if s.style == blocks {
		return 1.2
	}
	return 1.8
}

// chunkOutline returns the bounds of what a chunk draws at the height of its floor.
func (s *Scene) chunkOutline(origin world.Pos) Rect {
	const half = (chunkSide - 1) / 2.0
	return s.proj.outline(s.proj.floor(origin).by(half, half, 0), half+s.overhang(), half+s.overhang())
}

// span returns the heights between which a level draws: from the foot of its blocks to the tip of a flag or a ladder.
func (s *Scene) span(z int) (bottom, top float32) {
	floor, depth := s.proj.floor(world.Pos{Z: z}).h, float32(slabDepth)
	if s.style == blocks {
		depth = max(s.proj.rise(z-1), blockRise)
	}
	return floor - depth, floor + max(s.proj.rise(z), flagHeight)
}

// build draws a chunk's points from far to near.
func (s *Scene) build(index int) {
	t := &s.terrain
	c, origin := &t.chunks[index], t.origin(index)
	d := drawing{Scene: s}
	for p := range passes {
		t.scratch[p].reset()
		d.pens[p] = s.pen(&t.scratch[p])
	}
	if !s.drawsOnlyKnown() || s.trace.KnowsNear(origin, s.moment.Step) { // most chunks of a large mine have nothing to draw
		// Patch by patch, so that shapes that follow each other lie close, and are passed over together.
		const patch, patches = 4, chunkSide / 4
		for n := range chunkSide * chunkSide {
			big, small := n/(patch*patch), n%(patch*patch)
			i, j := big%patches*patch+small%patch, big/patches*patch+small/patch
			if p := origin.Add(world.Pos{X: farToNear(i, chunkSide, s.proj.nearX), Y: farToNear(j, chunkSide, s.proj.nearY)}); p.In(s.extent) {
				d.point(p)
			}
		}
	}
	for p := range passes {
		if c.batches == nil && len(t.scratch[p].shapes) > 0 {
			c.batches = new([passes]batch)
		}
		if c.batches != nil {
			t.shapes += len(t.scratch[p].shapes) - len(c.batches[p].shapes)
			c.batches[p].copyFrom(&t.scratch[p])
		}
	}
	c.fresh = true
	t.builds++
}

func farToNear(i, n, near int) int {
	if near < 0 {
		return n - 1 - i
	}
	return i
}

func (s *Scene) pen(b *batch) pen { return pen{batch: b, projection: &s.proj, shade: s.colors.Shade} }

// batches calls visit, in the order of painting, with each batch that may show within
// an area, and its level. A storey's backdrop has the level -1.
func (s *Scene) batches(area Rect, visit func(b *batch, level int)) {
	s.batchesOf(allPasses, area, visit)
}

// batchesOf is batches for some of the passes.
func (s *Scene) batchesOf(shown passSet, area Rect, visit func(b *batch, level int)) {
	if t := &s.terrain; t.shapes > mostShapes {
		clear(t.chunks)
		t.shapes = 0
	}
	var near []*[passes]batch
	for _, z := range s.levels.order {
		if s.style != blocks {
			visit(s.backdrop(z), -1)
		}
		near = s.levelBatches(near, z, shown, area, visit)
	}
}

// levelBatches is batchesOf for the chunks of one level. It works in a slice, and returns it for the next call.
func (s *Scene) levelBatches(near []*[passes]batch, z int, shown passSet, area Rect, visit func(b *batch, level int)) []*[passes]batch {
	bottom, top := s.span(z)
	near = s.chunksIn(near[:0], area, z, bottom, top)
	for p := cliffs; p < passes; p++ {
		for _, batches := range near {
			if b := &batches[p]; shown>>p&1 == 1 && len(b.shapes) > 0 && b.bounds.overlaps(area) {
				visit(b, z)
			}
		}
	}
	return near
}

// shadowBatches is batches for the shadows, which are drawn at height 0 wherever the ground lies.
func (s *Scene) shadowBatches(area Rect, visit func(b *batch)) {
	var near []*[passes]batch
	for _, z := range s.levels.order {
		near = s.chunksIn(near[:0], area, z, 0, 0)
		for _, batches := range near {
			visit(&batches[shadows])
		}
	}
}

// chunksIn appends, from far to near, the batches of a level's chunks that can
// reach an area with what they draw between two heights.
func (s *Scene) chunksIn(found []*[passes]batch, area Rect, z int, bottom, top float32) []*[passes]batch {
	t, floor := &s.terrain, s.proj.heights[z]
	area.Min.Y, area.Max.Y = area.Min.Y-(floor-bottom)*s.proj.lift, area.Max.Y+(top-floor)*s.proj.lift
	under := s.proj.footprint(area, floor).grow(s.overhang(), s.overhang())
	between := func(low, high float32, chunks int) (first, count int) {
		first = max(int(low)/chunkSide, 0)
		return first, min(int(high+chunkSide)/chunkSide, chunks) - first
	}
	firstCol, cols := between(under.Min.X, under.Max.X, t.cols)
	firstRow, rows := between(under.Min.Y, under.Max.Y, t.rows)
	for j := range rows {
		for i := range cols {
			index := (z*t.rows+firstRow+farToNear(j, rows, s.proj.nearY))*t.cols + firstCol + farToNear(i, cols, s.proj.nearX)
			if !t.chunks[index].fresh {
				// The footprint is generous at its corners, and building is dear.
				if !s.chunkOutline(t.origin(index)).overlaps(area) {
					continue
				}
				s.build(index)
			}
			if batches := t.chunks[index].batches; batches != nil {
				found = append(found, batches)
			}
		}
	}
	return found
}
