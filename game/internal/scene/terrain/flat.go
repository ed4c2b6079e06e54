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

// floorColor is that of a point of a flat maze, mud aside: warm on the way from the start, cool where
// the solver has been, and dark elsewhere, but for a glow where its numbers are low.
func (d *Drawing) floorColor(p world.Pos, sight view.Sight) color.NRGBA {
	colors := d.Colors
	switch {
	case d.way.lights(p):
		return colors.Way
	case view.IsCentre(p) && d.World.Goal(p):
		return paint.Mix(colors.Open, colors.Glow, 0.9)
	case d.ShowsSearch():
		return d.searchColor(p)
	case d.untried(p):
		return paint.Mix(colors.Open, colors.Frontier, 0.42)
	case sight == view.Known && !(d.Look.Editing && d.Shape.Blocks):
		return colors.Expanded[0]
	}
	c := colors.Plate
	if sight >= view.Ghost {
		c = colors.Open
	}
	if n, numbered := d.Number(p); d.glows && numbered && n >= 0 {
		fall := 1 / (1 + float32(n.Float())/(0.11*float32(d.Extent.X+d.Extent.Y)))
		c = paint.Mix(c, colors.Glow, 0.9*fall*fall*fall)
	}
	return c
}

// cellsBeside returns the two that a side lies between.
func cellsBeside(side world.Pos) (a, b world.Pos) {
	across := world.Pos{X: 1 - side.X&1, Y: 1 - side.Y&1}
	return side.Sub(across), side.Add(across)
}

// untried reports whether a point is a cell that a blind mouse has seen a way into and not entered, or that way.
func (d *Drawing) untried(p world.Pos) bool {
	switch {
	case !d.Look.Notes || d.Look.Quiz || d.Trace.Mapped() || view.IsPost(p):
		return false
	case view.IsCentre(p):
		return d.Sight(p) != view.Known && slices.ContainsFunc(view.Compass[:4], func(way world.Pos) bool { return d.Open(p.Add(way)) == view.Known })
	}
	a, b := cellsBeside(p)
	return d.Open(p) == view.Known && (d.Sight(a) != view.Known || d.Sight(b) != view.Known)
}

// searchColor makes the expanded cells one wave, which grows lighter with the cost from the start.
// It runs through the sides between them, which would otherwise look like walls.
func (d *Drawing) searchColor(p world.Pos) color.NRGBA {
	a, b := p, p
	if !view.IsCentre(p) {
		a, b = cellsBeside(p)
	}
	notes := d.Trace.Notes()
	if !a.In(d.Extent) || !b.In(d.Extent) || notes.CellNoteAt(a, d.Moment.Step).Mark != solver.Visited || notes.CellNoteAt(b, d.Moment.Step).Mark != solver.Visited {
		return d.Colors.Open
	}
	g, _ := d.Number(a)
	far := float32(max(g, 0).Float()) / (0.4 * float32(d.Extent.X+d.Extent.Y))
	return paint.Mix(d.Colors.Expanded[0], d.Colors.Expanded[1], geom.Clamp01(1.5*far/(far+0.5)))
}

// markEnds marks a cell if it is the start, or a wall maze's goal.
func (d *Drawing) markEnds(p world.Pos) {
	at, half := d.Proj.Floor(p), d.CardHalf()
	if d.World.Goal(p) && d.Style.Flat {
		d.pens[decals].Rim(at, half, half, 0.13, d.Colors.Exit)
	} else if p == d.World.Start() {
		d.pens[decals].Rim(at, half, half, 0.13, d.Colors.Ink)
	}
}

// shadow darkens the strip of a floor that lies against a wall or a block on one side.
func (d *Drawing) shadow(p, side world.Pos, width float32) {
	halfX, halfY := d.Half(p)
	at := d.Proj.Floor(p).By(float32(side.X)*(halfX-width/2), float32(side.Y)*(halfY-width/2), 0)
	if side.X != 0 {
		halfX = width / 2
	} else {
		halfY = width / 2
	}
	a, b, c, e := d.Proj.Corners(at, halfX, halfY)
	away := d.Proj.Along(geom.Flat(side).Across()).Across()
	if away.Dot(d.Proj.Along(geom.Flat(side))) > 0 {
		away = away.Mul(-1)
	}
	d.pens[decals].Blend(paint.Fade(d.Colors.Shade, 0.45), paint.Fade(d.Colors.Shade, 0), away, a, b, c, e)
}

// farSides returns the two sides of a cell that are away from the viewer, where shadows show.
func (d *Drawing) farSides() [2]world.Pos {
	return [2]world.Pos{{X: -d.Proj.NearX}, {Y: -d.Proj.NearY}}
}
