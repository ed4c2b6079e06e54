package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Tower draws a point of a tower, whose storeys are wall mazes with a slab between each two.
//
// A step or a shaft is drawn once, as a thing: a ladder, or a column of
// arrows. It is known by its hole in the slab, and each of the two levels that
// it passes draws its own part, so that the storeys cover it rightly.
func Tower(d *Drawing, p world.Pos) {
	d.tag(p)
	switch {
	case p.Z%2 == 0:
		d.slabPoint(p)
	case !view.IsCentre(p):
		if sight := d.storeySide(p); sight != view.Unseen && d.World.Goal(p) {
			d.exit(p, sight)
		}
	case !d.towerCell(p):
		d.storeyCell(p)
	}
	if p.Z%2 == 1 {
		d.cellNote(p, d.light.Seen(d.light.StoreyColor(p.Z), d.Sight(p)))
	}
	d.guide(p)
}

// hole returns how clearly a point of a slab is shown to be open, and whether a step lies under it.
func (d *Drawing) hole(p world.Pos) (sight view.Sight, overStep bool) {
	return d.Open(p), p.Z > 0 && d.World.Rock(p.Up(-1))
}

// towerCell draws what joins a cell to other storeys, and reports whether that stands in for its floor.
func (d *Drawing) towerCell(p world.Pos) (drawn bool) {
	at := d.Proj.Floor(p)
	above, _ := d.hole(p.Up(1))
	if d.World.Rock(p) {
		sight := max(d.Sight(p), above)
		if sight == view.Unseen {
			return false
		}
		d.slab(p, d.light.Seen(d.light.StoreyColor(p.Z), sight))
		block := paint.Solid{Top: at.By(0, 0, 0.3), HalfX: 0.6, HalfY: 0.6, Depth: 0.3, Color: d.light.Seen(paint.Mix(d.Colors.Climb, d.light.StoreyColor(p.Z), 0.35), sight)}
		d.pens[raised].Box(block)
		d.ascent(block.Top, d.Proj.Rise(p.Z)-0.3, above, true)
		return true
	}
	if above != view.Unseen {
		d.landing(at, 0.55, above)
		d.ascent(at, d.Proj.Rise(p.Z), above, false)
	}
	below, overStep := d.hole(p.Up(-1))
	if below == view.Unseen {
		return false
	}
	c := accent(d.wayColor(overStep), below)
	d.pens[floors].Box(paint.Solid{Top: at, HalfX: 1 - view.WallHalf, HalfY: 1 - view.WallHalf, Color: paint.Fade(d.Colors.Shade, 0.45)})
	d.pens[decals].Rim(at, 1-view.WallHalf, 1-view.WallHalf, 0.17, c)
	if overStep {
		d.ascent(at, 0.9, below, true)
	} else {
		d.pens[raised].Chevron(d.Proj.Point(at).By(0, 0.2), 0.42, 0.36, 0.15, c)
	}
	return true
}

// slabPoint draws the upper part of a ladder or a shaft, and the landing on a step.
func (d *Drawing) slabPoint(p world.Pos) {
	if !view.IsCentre(p) {
		return
	}
	sight, overStep := d.hole(p)
	if sight == view.Unseen {
		return
	}
	at := d.Proj.Floor(p)
	if overStep || p.Z == 0 {
		d.pens[floors].Box(paint.Solid{Top: at, HalfX: 0.45, HalfY: 0.45, Depth: 0.15, Color: d.light.Seen(paint.Mix(d.wayColor(overStep), d.light.StoreyColor(p.Z), 0.35), sight)})
		d.cellNote(p, d.light.Seen(d.light.StoreyColor(p.Z), d.Sight(p)))
	}
	d.ascent(at, d.Proj.Rise(p.Z), sight, overStep)
	if d.World.Goal(p) {
		d.exit(p, sight)
	}
}

func (d *Drawing) wayColor(ladder bool) color.NRGBA {
	if ladder {
		return d.Colors.Climb
	}
	return d.Colors.Fall
}

// ascent draws a length of ladder, or of shaft, upwards from a spot.
func (d *Drawing) ascent(from geom.Spot, height float32, sight view.Sight, ladder bool) {
	if sight == view.Unseen || height <= 0 {
		return
	}
	height *= d.Proj.Lift
	p, foot, c := &d.pens[raised], d.Proj.Point(from), accent(d.wayColor(ladder), sight)
	switch {
	case d.FromAbove() && ladder:
		p.Chevron(foot.By(0, -0.3), 0.5, -0.5, 0.2, d.Colors.Ink)
	case d.FromAbove():
	case ladder:
		rungs(p, foot, height, 0.34, c)
	default:
		shaft(p, foot, height, 0.5, c)
	}
}

// rungs draws a length of ladder, upwards from a point of the picture.
func rungs(p *paint.Pad, foot geom.Point, height, halfWidth float32, c color.NRGBA) {
	n := float32(max(geom.Round(height/0.45), 1))
	for i := float32(0.5); i < n; i++ {
		p.Line(foot.By(-halfWidth, -height*i/n), foot.By(halfWidth, -height*i/n), 0.08, c)
	}
	p.Line(foot.By(-halfWidth, 0), foot.By(-halfWidth, -height), 0.11, c)
	p.Line(foot.By(halfWidth, 0), foot.By(halfWidth, -height), 0.11, c)
}
