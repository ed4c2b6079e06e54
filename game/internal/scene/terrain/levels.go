package terrain

import (
	"image/color"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
)

// Levels draws a point of a 3D grid. Its open cells are walkways, and its blocks lie low, since upright ones would hide those.
// As in a tower, each of the two levels of the lattice that a ladder passes draws its own part.
func Levels(d *Drawing, p world.Pos) {
	d.tag(p)
	switch block := d.Block(p); {
	case !view.IsCentre(p):
	case p.Z%2 == 0:
		d.ladder(p, p, d.Proj.Rise(p.Z))
	case block != view.Unseen:
		d.lowBlock(p, block)
	case d.gridSight(p) != view.Unseen || d.Explores():
		floor := d.walkway(p)
		d.markEnds(p)
		d.openings(p)
		d.cellNote(p, floor)
	default:
		d.markEnds(p)
		d.cellNote(p, d.Colors.Plate)
	}
	d.guide(p)
}

// lowBlock is a stone that the mouse has found, or else a quiet tile of the rock that the walkways run through.
func (d *Drawing) lowBlock(p world.Pos, sight view.Sight) {
	at := d.Proj.Floor(p)
	if sight == view.Known && !d.Look.Editing {
		top := paint.Mix(d.Colors.Block, d.Colors.Plate, 0.6)
		d.pens[raised].Box(paint.Solid{Top: at.By(0, 0, 0.25), HalfX: 0.62, HalfY: 0.62, Depth: 0.25, Color: top})
	} else if !d.Large() {
		d.pens[sides].Tile(at, 0.9, 0.9, accent(paint.Fade(d.Colors.Block, 0.07), sight))
	}
}

// walkway draws the floor of an open cell, and returns its colour.
func (d *Drawing) walkway(p world.Pos) color.NRGBA {
	sight, colors := d.gridSight(p), d.Colors
	c := paint.WalkwayColor(colors)
	switch g, _ := d.Number(p); {
	case d.way.lights(p):
		c = colors.Way
	case d.Explores():
		c = d.explorerFloor(p)
	case d.Look.Editing && !d.ShowsSearch():
	case d.ShowsSearch() && d.Trace.Notes().CellNoteAt(p, d.Moment.Step).Mark == solver.Visited:
		c = d.wave(g)
	case d.Untried(p):
		c = paint.UntriedColor(colors)
	case sight == view.Known && !d.ShowsSearch():
		c = colors.Expanded[1]
	case sight == view.Ghost:
		c = paint.Fade(c, 0.55)
	}
	at := d.Proj.Floor(p)
	d.pens[floors].Box(paint.Solid{Top: at, HalfX: 1, HalfY: 1, Depth: view.SlabDepth, Color: c, HideX: c.A < 255, HideY: c.A < 255})
	seam := paint.Fade(colors.Shade, 0.25)
	if d.Explores() && !d.Sees(p) { // or a level that is all dark would have no cells to tap
		seam = paint.Fade(colors.Faint, 0.22)
	}
	d.pens[trim].Rim(at, 1, 1, view.GridLine, seam)
	return c
}

// wave is the colour of a cell that a search has expanded. It brightens with the moves from the start, which shows how it climbed.
func (d *Drawing) wave(g world.Length) color.NRGBA {
	far := float32(g.Float()) / float32(d.Extent.X+d.Extent.Y+d.Extent.Z)
	return paint.Mix(d.Colors.Expanded[1], d.Colors.Depths[1], geom.Clamp01(1.2*far))
}

// openings draws the foot of a ladder up from a cell, and the head of one from below. From above they are two triangles.
func (d *Drawing) openings(p world.Pos) {
	if !d.FromAbove() {
		d.ladder(p.Up(1), p, d.Proj.Rise(p.Z))
		d.ladder(p.Up(-1), p, 0.55)
		return
	}
	for _, rise := range [...]int{1, -1} {
		if sight, way := d.Open(p.Up(rise)), float32(rise); sight != view.Unseen {
			at := d.Place(p).By(1.05, 0.86-0.24*way)
			d.pens[raised].Triangle(at, -0.33*way, accent(d.Colors.Ground, sight))
			d.pens[raised].Triangle(at, -0.23*way, accent(d.Colors.Climb, sight))
		}
	}
}

// ladder draws a length of the one through a point of a slab, upwards from a point of its column. It stands aside from
// the cell's number. Where the opening is wider than a cell, ladders would hide each other, so only those on the way are more than a line.
func (d *Drawing) ladder(opening, from world.Pos, height float32) {
	sight, lit := d.Open(opening), d.way.lights(opening)
	if sight == view.Unseen || d.FromAbove() {
		return
	}
	foot, c := d.Place(from).By(-view.LadderAside, 0), accent(d.Colors.Climb, sight)
	height *= d.Proj.Lift
	switch wide := func(way world.Pos) bool { return d.Open(opening.Add(way).Add(way)) != view.Unseen }; {
	case lit:
		d.pens[raised].Rect(geom.Span(foot.By(-0.36, -height), foot.By(0.36, 0)), paint.Fade(d.Colors.Ground, 0.4)) // or it would be lost over the way
		rungs(&d.pens[raised], foot, height, 0.26, d.Colors.Trail)
	case !slices.ContainsFunc(view.Compass[:4], wide):
		rungs(&d.pens[raised], foot, height, 0.24, paint.Fade(c, 0.55))
	default:
		d.pens[trim].Line(foot, foot.By(0, -height), 0.06, paint.Fade(c, 0.3))
	}
}
