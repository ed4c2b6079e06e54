package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
)

// lampReach is how far the lamp lights a flat maze, in lattice points.
const lampReach = 9

// warmth is how much of the lamp's light falls at a distance from a point, towards the lamp if that is negative. Where
// every number is to be read the light is low.
func (d *Drawing) warmth(p world.Pos, beyond float32) float32 {
	if !d.Lamplit() {
		return 0
	}
	t := geom.Smooth(1 - (geom.Flat(p.Sub(d.Lamp())).Len()+beyond)/(lampReach-1.5))
	if d.way.inFull {
		return 0.3 * t
	}
	return t
}

// lit returns a colour in so much light. What has been trodden catches all of it, and the dark only a glow.
func (d *Drawing) lit(c color.NRGBA, warmth float32, trodden bool) color.NRGBA {
	colors := d.Colors.Mine
	if !trodden {
		return paint.Mix(c, colors.Glow, 0.42*warmth*warmth+0.08*warmth)
	}
	return paint.Mix(paint.Mix(c, colors.Floor[1], geom.Clamp01(1.7*warmth)), colors.Floor[2], geom.Clamp01(1.1*warmth-0.7))
}

// grain is a number from -1 to 1 that is fixed for a point and a use.
func grain(p world.Pos, use int) float32 {
	h := uint32(p.X*7349+p.Y*15101+use*977) * 2654435761
	return float32((h^h>>15)*2246822519>>24)/127.5 - 1
}

// flatFloor draws the floor at a point, and returns the colour that its numbers lie on.
func (d *Drawing) flatFloor(p world.Pos, sight view.Sight, halfX, halfY float32) color.NRGBA {
	at, pen := d.Proj.Floor(p), &d.pens[sides]
	c, trodden := d.floorColor(p, sight)
	if trodden && !d.Shape.Blocks { // over the dark, which reaches under the walls
		pen = &d.pens[floors]
	}
	if view.IsCentre(p) {
		c = paint.Mix(c, d.Colors.Block, 0.035+0.035*grain(p, 0))
	}
	a, b, e, f := d.Proj.Corners(at, halfX, halfY)
	away := geom.Flat(p.Sub(d.Lamp())).Unit()
	depth := geom.Abs(away.X)*halfX + geom.Abs(away.Y)*halfY
	pen.Blend(d.lit(c, d.warmth(p, -depth), trodden), d.lit(c, d.warmth(p, depth), trodden), d.across(away), a, b, e, f)
	pen.Shapes[len(pen.Shapes)-1].Role = paint.Top
	if view.IsCentre(p) && d.Compact() { // one facet of a flagstone
		corners := [...]geom.Point{a, b, e, f, a, b}
		first := int(2+1.99*grain(p, 1)) & 3
		pen.Fill(paint.Fade(d.Colors.Mine.Shadow, 0.11+0.06*grain(p, 2)), corners[first], corners[first+1], corners[first+2].Towards(corners[first+1], 0.3+0.3*grain(p, 3)))
	}
	c = d.lit(c, d.warmth(p, 0), trodden)
	switch {
	case d.way.lights(p):
		c = d.Colors.Way
	case d.Untried(p):
		c = paint.Mix(d.Colors.Open, d.Colors.Frontier, 0.42)
		if view.IsCentre(p) && !d.World.Goal(p) {
			d.opening(p)
			d.pens[summary].Write(d.LabelPlace(p), 1.25, "?", d.Colors.Frontier)
		}
	default:
		return c
	}
	d.pens[detail].Tile(at, halfX, halfY, c)
	return c
}

// across returns the direction in the picture in which a level direction is climbed most steeply.
func (d *Drawing) across(way geom.Point) geom.Point {
	steepest := d.Proj.Along(way.Across()).Across()
	if steepest.Dot(d.Proj.Along(way)) < 0 {
		return steepest.Mul(-1)
	}
	return steepest
}

// opening draws a pool of teal on a cell that is yet to be tried.
func (d *Drawing) opening(p world.Pos) {
	at, teal, pen := d.LabelPlace(p), d.Colors.Frontier, &d.pens[summary]
	for _, ring := range [...]struct {
		radius float32
		color  color.NRGBA
	}{{0.98, paint.Fade(teal, 0.14)}, {0.8, paint.Fade(teal, 0.85)}, {0.73, paint.Mix(d.Colors.Ground, teal, 0.16)}} {
		pen.Oval(at, d.Proj.East.Mul(ring.radius), d.Proj.North.Mul(ring.radius), ring.color)
	}
}

// floorColor is cool where the solver has been, and dark elsewhere, though less so where a mouse reckons that the goal is near.
func (d *Drawing) floorColor(p world.Pos, sight view.Sight) (c color.NRGBA, trodden bool) {
	if d.ShowsSearch() {
		return d.searchColor(p)
	} else if sight == view.Known && !d.Untried(p) && !(d.Look.Editing && d.Shape.Blocks) {
		return paint.Mix(d.Colors.Expanded[0], d.Colors.Expanded[1], 0.4), true
	}
	if n, numbered := d.Number(p); d.glows && numbered && n >= 0 {
		fall := 1 / (1 + float32(n)/(0.11*float32(d.Extent.X+d.Extent.Y)))
		return paint.Mix(d.Colors.Open, d.Colors.Glow, fall*fall), false
	}
	return d.Colors.Open, false
}

// searchColor makes the expanded cells one wave, which changes with the cost from the start.
// It runs through the sides between them, which would otherwise look like walls.
func (d *Drawing) searchColor(p world.Pos) (c color.NRGBA, expanded bool) {
	a, b := p, p
	if !view.IsCentre(p) {
		a, b = view.CellsBeside(p)
	}
	notes := d.Trace.Notes()
	if !a.In(d.Extent) || !b.In(d.Extent) || notes.CellNoteAt(a, d.Moment.Step).Mark != solver.Visited || notes.CellNoteAt(b, d.Moment.Step).Mark != solver.Visited {
		return d.Colors.Open, false
	}
	g, _ := d.Number(a)
	far := float32(max(g, 0)) / (0.4 * float32(d.Extent.X+d.Extent.Y))
	return paint.Mix(d.Colors.Expanded[0], d.Colors.Expanded[1], geom.Clamp01(1.5*far/(far+0.5))), true
}

// markEnds frames a cell if it is the start, or a wall maze's goal.
func (d *Drawing) markEnds(p world.Pos) {
	at, half := d.Proj.Floor(p), d.CardHalf()
	if d.World.Goal(p) && d.Style.Flat {
		d.pens[detail].Rim(at, half, half, 0.13, d.Colors.Exit)
		d.pens[summary].Tile(at, 1, 1, paint.Fade(d.Colors.Lamp, 0.16))
	} else if p == d.World.Start() {
		d.pens[detail].Rim(at, half, half, 0.13, d.Colors.Ink)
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
	dark := d.Colors.Mine.Shadow
	d.pens[decals].Blend(paint.Fade(dark, 0), dark, d.across(geom.Flat(side)), a, b, c, e)
}

// farSides returns the two sides of a cell that are away from the viewer, where shadows show.
func (d *Drawing) farSides() [2]world.Pos {
	return [2]world.Pos{{X: -d.Proj.NearX}, {Y: -d.Proj.NearY}}
}

// stone returns the colours of the top and the face of a wall or a block, in the light that falls on it.
func (d *Drawing) stone(p world.Pos) (top, face color.NRGBA) {
	colors, warmth := d.Colors, d.warmth(p, 0)
	top = colors.Block
	if d.OnRim(p) { // which is no discovery
		top = paint.Mix(top, colors.Expanded[0], 0.55)
	}
	return paint.Mix(top, colors.LitStone, warmth), paint.Mix(colors.Mine.Rock[0], colors.Mine.Hit[0], 0.25*warmth)
}
