package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

const (
	// Any event has its whole chunk built again, so chunks are small. The side divides [trace.TileSide].
	chunkSide = trace.TileSide / 2
	// Past so many shapes, about 70 MB, the chunks are thrown away.
	mostShapes = 1_000_000
)

// pass is a layer of a chunk. All shadows are painted first; then, level by
// level, every chunk's sides, then their floors, trim and decals, what stands on them, and their labels.
type pass int

const (
	shadows pass = iota
	sides
	shores // the dark edges of puddles, which are left out with the trim
	floors
	trim    // edges and rims, which are left out when they would be finer than a pixel
	detail  // what is to be read from near, such as a search's cards
	summary // what stands for that from afar
	decals
	raised
	arrows // to a search's parents, which are left out from afar
	labels
	passes
)

// passSet has a bit for each pass.
type passSet uint16

const allPasses passSet = 1<<passes - 1

// chunk holds the shapes of chunkSide² lattice points of one level.
type chunk struct {
	batches *[passes]paint.Batch // nil while it has never had a shape
	fresh   bool
}

// chunks is all the shapes of a terrain. A chunk is built when it is first asked for.
type chunks struct {
	*view.View
	style      Style
	cols, rows int
	all        []chunk
	drawing    Drawing
	found      []*[passes]paint.Batch // room for the answer of within
	shapes     int
	builds     int // how many times a chunk has been built
}

// limit throws the chunks away if they take too much memory.
func (c *chunks) limit() {
	if c.shapes > mostShapes {
		clear(c.all)
		c.shapes = 0
	}
}

// mayDraw reports whether the chunk with a lowest lattice point may have shapes, as most of a large mine's have not.
func (c *chunks) mayDraw(origin world.Pos) bool {
	return !c.DrawsOnlyKnown() || c.Trace.KnowsNear(origin, c.Moment.Step)
}

// outline returns the bounds of what a chunk draws at the height of its floor.
func (c *chunks) outline(origin world.Pos) geom.Rect {
	const half = (chunkSide - 1) / 2.0
	return c.Proj.Outline(c.Proj.Floor(origin).By(half, half, 0), half+c.style.Overhang, half+c.style.Overhang)
}

// span returns the heights between which a level draws: from the foot of its blocks to the tip of a flag or a ladder.
func (c *chunks) span(z int) (bottom, top float32) {
	floor, depth := c.Proj.Floor(world.Pos{Z: z}).H, float32(view.SlabDepth)
	if c.Style.Sparse {
		depth = max(c.Proj.Rise(z-1), view.BlockRise)
	}
	return floor - depth, floor + max(c.Proj.Rise(z), flagHeight)
}

// build draws a chunk's points from far to near.
func (c *chunks) build(into *chunk, origin world.Pos) {
	d := &c.drawing
	for p := range passes {
		d.pens[p].Begin(&c.Proj, c.Colors.Shade)
	}
	// Patch by patch, so that shapes that follow each other lie close, and are passed over together.
	const patch, patches = 4, chunkSide / 4
	for n, draws := 0, c.mayDraw(origin); draws && n < chunkSide*chunkSide; n++ {
		big, small := n/(patch*patch), n%(patch*patch)
		i, j := big%patches*patch+small%patch, big/patches*patch+small/patch
		if p := origin.Add(world.Pos{X: farToNear(i, chunkSide, c.Proj.NearX), Y: farToNear(j, chunkSide, c.Proj.NearY)}); p.In(c.Extent) {
			c.style.Point(d, p)
		}
	}
	for p := range passes {
		if into.batches == nil && len(d.pens[p].Shapes) > 0 {
			into.batches = new([passes]paint.Batch)
		}
		if into.batches != nil {
			c.shapes += len(d.pens[p].Shapes) - len(into.batches[p].Shapes)
			into.batches[p].CopyFrom(d.pens[p].Batch)
		}
	}
	into.fresh = true
	c.builds++
}

func farToNear(i, n, near int) int {
	if near < 0 {
		return n - 1 - i
	}
	return i
}

// level calls visit, in the order of painting, with each of a level's batches that may show within an area.
func (c *chunks) level(z int, shown passSet, area geom.Rect, visit func(*paint.Batch)) {
	bottom, top := c.span(z)
	near := c.within(area, z, bottom, top)
	for p := sides; p < passes; p++ {
		for _, batches := range near {
			if b := &batches[p]; shown>>p&1 == 1 && b.Overlaps(area) {
				visit(b)
			}
		}
	}
}

// within returns, from far to near, the batches of a level's chunks that can
// reach an area with what they draw between two heights. The slice is valid until the next call.
func (c *chunks) within(area geom.Rect, z int, bottom, top float32) []*[passes]paint.Batch {
	c.found = c.found[:0]
	floor := c.Proj.Heights[z]
	area.Min.Y, area.Max.Y = area.Min.Y-(floor-bottom)*c.Proj.Lift, area.Max.Y+(top-floor)*c.Proj.Lift
	under := c.Proj.Footprint(area, floor).Grow(c.style.Overhang, c.style.Overhang)
	between := func(low, high float32, chunks int) (first, count int) {
		first = max(int(low)/chunkSide, 0)
		return first, min(int(high+chunkSide)/chunkSide, chunks) - first
	}
	firstCol, cols := between(under.Min.X, under.Max.X, c.cols)
	firstRow, rows := between(under.Min.Y, under.Max.Y, c.rows)
	for j := range rows {
		for i := range cols {
			col, row := firstCol+farToNear(i, cols, c.Proj.NearX), firstRow+farToNear(j, rows, c.Proj.NearY)
			found, origin := &c.all[(z*c.rows+row)*c.cols+col], world.Pos{X: col * chunkSide, Y: row * chunkSide, Z: z}
			if !found.fresh && c.outline(origin).Overlaps(area) { // the footprint is generous at its corners, and building is dear
				c.build(found, origin)
			}
			if found.fresh && found.batches != nil {
				c.found = append(c.found, found.batches)
			}
		}
	}
	return c.found
}
