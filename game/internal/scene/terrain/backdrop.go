package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// backdrop returns what shows of a level before anything is known: the outline of
// the maze's extent. In a mine or a tower that is where the way out is, so it is dashed in the exit's colour.
func (t *Terrain) backdrop(z int) *paint.Batch {
	if t.backdrops[z] != nil {
		return t.backdrops[z]
	}
	t.backdrops[z] = new(paint.Batch)
	p := paint.Pen{Batch: t.backdrops[z], Proj: &t.Proj}
	if t.Shape.Storeys && z%2 == 0 {
		return p.Batch
	}
	edge, _ := t.Half(world.Pos{})
	centre, halfX, halfY := t.Proj.Middle(t.Proj.Heights[z]), t.Proj.Centre.X+edge, t.Proj.Centre.Y+edge
	plate, width, opacity := t.Colors.Plate, min(0.07+(halfX+halfY)/700, 0.16), t.light.Levels[z].Opacity
	if t.Style.Sparse {
		centre.H = t.light.Ground
	} else if t.Shape.Storeys && !t.FromAbove() {
		plate = paint.Fade(plate, (0.15+0.35*t.Look.Spread)*opacity)
	}
	a, b, c, d := t.Proj.Corners(centre, halfX, halfY)
	if t.CastsShadows() {
		t.backWalls(&p, a, b, c, d, width)
	}
	if t.Style.Flat && !t.Shape.Storeys {
		plate = t.Colors.Open
	}
	if size := t.Proj.Whole(0, 0).Size().Mul(haloReach); t.hasHalo() {
		p.Glow(t.Proj.Point(centre), size.X, size.Y, paint.Mix(t.Colors.Mine.Unknown[1], t.Colors.Glow, 0.6))
	}
	p.Fill(plate, a, b, c, d)
	if t.Style.Sparse {
		t.rulePlate(&p, centre.H, width/2)
	}
	for _, line := range [][2]geom.Point{{a, b}, {b, c}, {c, d}, {d, a}} {
		if t.Shape.Gravity {
			p.Dashes(line[0], line[1], 1.3, width, paint.Fade(t.Colors.Exit, 0.6*opacity))
		} else {
			p.Line(line[0], line[1], width, paint.Fade(t.Colors.Outline, opacity))
		}
	}
	return p.Batch
}

// haloReach is how far from its middle the glow behind a flat maze reaches, in its own widths.
const haloReach = 0.95

func (t *Terrain) hasHalo() bool { return t.Style.Flat && !t.Shape.Storeys && !t.Large() }

// rulePlate rules the plate under a mine, so that it reads as level ground when its edges are out of the picture.
func (t *Terrain) rulePlate(p *paint.Pen, h, width float32) {
	const every = 4
	c, right, top := paint.Fade(t.Colors.Outline, 0.3), float32(t.Extent.X)-0.5, float32(t.Extent.Y)-0.5
	for x := float32(every) - 0.5; x < right; x += every {
		p.Line(t.Proj.Point(geom.Spot{X: x, Y: -0.5, H: h}), t.Proj.Point(geom.Spot{X: x, Y: top, H: h}), width, c)
	}
	for y := float32(every) - 0.5; y < top; y += every {
		p.Line(t.Proj.Point(geom.Spot{X: -0.5, Y: y, H: h}), t.Proj.Point(geom.Spot{X: right, Y: y, H: h}), width, c)
	}
}

// backWalls outlines the two far sides of a mine from its bottom to its roof, given the corners of the plate.
func (t *Terrain) backWalls(p *paint.Pen, far, left, near, right geom.Point, width float32) {
	up := geom.Pt(0, (t.light.Ground-t.Proj.Heights[t.Extent.Z-1])*t.Proj.Lift)
	down := geom.Pt(0, (t.light.Ground+view.BlockRise)*t.Proj.Lift)
	c := paint.Fade(t.Colors.Outline, 0.6)
	p.Line(far, far.Add(up), width/2, c)
	p.Line(near, near.Add(down), width/2, c)
	for _, end := range []geom.Point{left, right} {
		p.Fill(paint.Fade(t.Colors.Plate, 0.3), far, end, end.Add(up), far.Add(up))
		p.Line(far.Add(up), end.Add(up), width/2, c)
		p.Line(end.Add(up), end.Add(down), width/2, c)
		p.Line(end.Add(down), near.Add(down), width/2, c)
	}
}
