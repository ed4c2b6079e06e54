package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// A step or a shaft is drawn once, as a thing: a ladder, or a column of
// arrows. It is known by its hole in the slab, and each of the two levels that
// it passes draws its own part, so that the storeys cover it rightly.

// hole returns how clearly a point of a slab is shown to be open, and whether a step lies under it.
func (s *Scene) hole(p world.Pos) (sight Sight, overStep bool) {
	return s.open(p), p.Z > 0 && s.world.Rock(p.Up(-1))
}

// towerCell draws what joins a cell to other storeys, and reports whether that stands in for its floor.
func (d *drawing) towerCell(p world.Pos) (drawn bool) {
	at := d.proj.floor(p)
	above, _ := d.hole(p.Up(1))
	if d.world.Rock(p) {
		sight := max(d.sight(p), above)
		if sight == Unseen {
			return false
		}
		d.slab(p, d.seen(d.storeyColor(p.Z), sight))
		block := solid{top: at.by(0, 0, 0.3), halfX: 0.6, halfY: 0.6, depth: 0.3, color: d.seen(mix(d.colors.Climb, d.storeyColor(p.Z), 0.35), sight)}
		d.pens[raised].box(block)
		d.ascent(block.top, d.proj.rise(p.Z)-0.3, above, true)
		return true
	}
	if above != Unseen {
		d.landing(at, 0.55, above)
		d.ascent(at, d.proj.rise(p.Z), above, false)
	}
	below, overStep := d.hole(p.Up(-1))
	if below == Unseen {
		return false
	}
	c := accent(d.wayColor(overStep), below)
	d.pens[floors].box(solid{top: at, halfX: 1 - wallHalf, halfY: 1 - wallHalf, color: fade(d.colors.Shade, 0.45)})
	d.pens[decals].rim(at, 1-wallHalf, 1-wallHalf, 0.17, c)
	if overStep {
		d.ascent(at, 0.9, below, true)
	} else {
		d.pens[raised].chevron(d.proj.point(at).by(0, 0.2), 0.42, 0.36, 0.15, c)
	}
	return true
}

// slabPoint draws the upper part of a ladder or a shaft, and the landing on a step.
func (d *drawing) slabPoint(p world.Pos) {
	if !isCentre(p) {
		return
	}
	sight, overStep := d.hole(p)
	if sight == Unseen {
		return
	}
	at := d.proj.floor(p)
	if overStep || p.Z == 0 {
		d.pens[floors].box(solid{top: at, halfX: 0.45, halfY: 0.45, depth: 0.15, color: d.seen(mix(d.wayColor(overStep), d.storeyColor(p.Z), 0.35), sight)})
		d.cellNote(p)
	}
	d.ascent(at, d.proj.rise(p.Z), sight, overStep)
	if d.world.Goal(p) {
		d.exit(p, sight)
	}
}

func (s *Scene) wayColor(ladder bool) color.NRGBA {
	if ladder {
		return s.colors.Climb
	}
	return s.colors.Fall
}

// ascent draws a length of ladder, or of shaft, upwards from a spot.
func (d *drawing) ascent(from spot, height float32, sight Sight, ladder bool) {
	if sight == Unseen || height <= 0 {
		return
	}
	height *= d.proj.lift
	p, foot, c := &d.pens[raised], d.proj.point(from), accent(d.wayColor(ladder), sight)
	switch {
	case d.fromAbove() && ladder:
		p.chevron(foot.by(0, -0.3), 0.5, -0.5, 0.2, d.colors.Ink)
	case d.fromAbove():
	case ladder:
		const halfWidth = 0.34
		rungs := float32(max(round(height/0.45), 1))
		for i := float32(0.5); i < rungs; i++ {
			p.line(foot.by(-halfWidth, -height*i/rungs), foot.by(halfWidth, -height*i/rungs), 0.08, c)
		}
		p.line(foot.by(-halfWidth, 0), foot.by(-halfWidth, -height), 0.11, c)
		p.line(foot.by(halfWidth, 0), foot.by(halfWidth, -height), 0.11, c)
	default:
		p.shaft(foot, height, 0.5, c)
	}
}

// shaft draws a translucent column of arrows that point down to its foot.
func (p *pen) shaft(foot Point, height, halfWidth float32, c color.NRGBA) {
	p.fill(fade(c, 0.16), foot.by(-halfWidth, 0), foot.by(halfWidth, 0), foot.by(halfWidth, -height), foot.by(-halfWidth, -height))
	arrows := float32(max(round(height/(2.4*halfWidth)), 1))
	for i := float32(0.3); i < arrows; i++ {
		p.chevron(foot.by(0, -height*i/arrows), 0.62*halfWidth, 0.55*halfWidth, 0.22*halfWidth, c)
	}
}
