package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
)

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
	a, b, e, f := d.Proj.Corners(at, halfX, halfY)
	away := geom.Flat(p.Sub(d.Lamp())).Unit()
	depth := geom.Abs(away.X)*halfX + geom.Abs(away.Y)*halfY
	pen.Blend(d.lit(c, d.warmth(p, -depth), trodden), d.lit(c, d.warmth(p, depth), trodden), d.across(away), a, b, e, f)
	pen.Shapes[len(pen.Shapes)-1].Role = paint.Top
	if view.IsCentre(p) && d.Compact() && trodden { // one facet of a flagstone
		corners := [...]geom.Point{a, b, e, f, a, b}
		first := int(2+1.99*grain(p, 1)) & 3
		pen.Fill(paint.Fade(d.Colors.Mine.Shadow, 0.11+0.06*grain(p, 2)), corners[first], corners[first+1], corners[first+2].Towards(corners[first+1], 0.3+0.3*grain(p, 3)))
	}
	c = d.lit(c, d.warmth(p, 0), trodden)
	if size := grain(p, 4) - 0.5; size > 0 && view.IsCentre(p) && d.Compact() && !trodden && !d.Explores() && d.Mud(p) == 0 { // a pebble, dimly seen
		foot := d.Proj.Point(at.By(0.6*grain(p, 5), 0.6*grain(p, 6), 0))
		on := func(x, y float32) geom.Point { return foot.By(x*(0.14+0.4*size), y*(0.14+0.4*size)) }
		d.pens[summary].Fill(paint.Mix(c, d.Colors.Shade, 0.25), on(-1, 0), on(1, -0.2), on(1.3, 0.5), on(-0.6, 0.7))
		d.pens[summary].Fill(paint.Mix(c, d.Colors.Block, 0.14), on(-1, 0.1), on(-0.5, -0.7), on(0.5, -0.8), on(1, -0.1), on(0, 0.3))
	}
	switch {
	case d.way.lights(p):
		c = d.Colors.Way
	case d.Untried(p):
		c = paint.UntriedColor(d.Colors)
		if view.IsCentre(p) && !d.World.Goal(p) {
			d.firefly(p, d.Colors.Frontier)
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

// firefly marks, from afar, a cell that is yet to be tried.
func (d *Drawing) firefly(p world.Pos, c color.NRGBA) {
	at, pen := d.LabelPlace(p), &d.pens[summary]
	if d.Compact() {
		pen.Glow(at, 1.15, 1.15-0.25*d.Proj.Lift, paint.Fade(c, 0.6))
	}
	pen.Ball(at, 0.3, c)
}

// floorColor is cool where the solver has been, and dark elsewhere, though among a mouse's numbers less so where they are low.
func (d *Drawing) floorColor(p world.Pos, sight view.Sight) (c color.NRGBA, trodden bool) {
	if d.Explores() {
		return d.explorerFloor(p), d.Sees(p)
	} else if d.ShowsSearch() {
		return d.searchColor(p)
	} else if sight == view.Known && !d.Untried(p) && !(d.Look.Editing && d.Shape.Blocks) {
		return paint.Mix(d.Colors.Expanded[0], d.Colors.Expanded[1], 0.4), true
	}
	if n, numbered := d.Number(p); d.inFull && d.countsToGoal && numbered && n >= 0 {
		fall := 1 / (1 + float32(n.Float())/(0.11*float32(d.Extent.X+d.Extent.Y)))
		return paint.Mix(d.Colors.Open, d.Colors.Glow, fall*fall), false
	}
	return d.fog(p), false
}

// fog is the colour of the dark, which is thinner towards the middle.
func (d *Drawing) fog(p world.Pos) color.NRGBA {
	out := geom.Flat(p).Sub(d.Proj.Centre)
	return paint.Mix(d.Colors.Open, d.Colors.Glow, 0.3*geom.Smooth(1-0.8*geom.Pt(out.X/d.Proj.Centre.X, out.Y/d.Proj.Centre.Y).Len()))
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
		return d.fog(p), false
	}
	g, _ := d.Number(a)
	far := float32(max(g, 0).Float()) / (0.4 * float32(d.Extent.X+d.Extent.Y))
	return paint.Mix(d.Colors.Expanded[0], d.Colors.Expanded[1], geom.Clamp01(1.5*far/(far+0.5))), true
}

// markEnds frames a cell if it is the start, or a wall maze's goal.
func (d *Drawing) markEnds(p world.Pos) {
	at, half := d.Proj.Floor(p), d.CardHalf()
	if d.World.Goal(p) && d.Style.Flat {
		d.pens[detail].Rim(at, half, half, 0.13, d.Colors.Exit)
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
		top = paint.Mix(top, colors.Expanded[0], 0.35)
	}
	top = paint.Mix(top, colors.Expanded[0], 0.09+0.09*grain(p, 0)) // so that each stone shows
	return paint.Mix(top, colors.LitStone, warmth), paint.Mix(colors.Mine.Rock[0], colors.Mine.Hit[0], 0.25*warmth)
}
