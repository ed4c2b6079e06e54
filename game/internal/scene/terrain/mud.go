package terrain

import (
	"image/color"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// mud draws a cell's share of a puddle, which runs into its neighbours', and returns its colour. From near it has its cost.
func (d *Drawing) mud(p world.Pos, cost int, sight view.Sight) color.NRGBA {
	c := paint.Mix(paint.MudColor(d.Colors, cost), d.Colors.Mine.Floor[1], 0.3*d.warmth(p, 0))
	if floor, trodden := d.floorColor(p, sight); trodden {
		c = paint.Mix(c, floor, 0.3)
	} else if sight == view.Ghost {
		c = paint.Mix(d.Colors.Open, c, d.Colors.Ghost)
	}
	at := d.Proj.Floor(p)
	muddy := func(x, y int) bool {
		next := p.Add(world.Pos{X: 2 * x, Y: 2 * y})
		return next.In(d.Extent) && d.Mud(next) > 0
	}
	// Each cell has a round pool of its own size, a little off centre, and the pools of neighbours are joined by their tangents.
	pool := func(x, y int) (geom.Spot, float32) {
		cell := p.Add(world.Pos{X: 2 * x, Y: 2 * y})
		return d.Proj.Floor(cell).By(0.12*grain(cell, 4), 0.12*grain(cell, 5), 0), 0.76 + 0.1*grain(cell, 6)
	}
	puddle := func(pen *paint.Pad, grow float32, c color.NRGBA) {
		centre, radius := pool(0, 0)
		pen.Disc(centre, radius+grow, c)
		for _, way := range view.Compass[:2] {
			if other, next := pool(way.X, way.Y); muddy(way.X, way.Y) {
				side, a, b := d.Proj.Along(geom.Flat(way).Across()), d.Proj.Point(centre), d.Proj.Point(other)
				pen.Fill(c, a.Add(side.Mul(radius+grow)), b.Add(side.Mul(next+grow)), b.Sub(side.Mul(next+grow)), a.Sub(side.Mul(radius+grow)))
			}
		}
		for _, way := range view.Compass[4:] { // an inner corner is filled, up to the corner of the cell that is dry
			if x, y := float32(way.X), float32(way.Y); muddy(way.X, 0) && muddy(0, way.Y) {
				pen.Fill(c, d.Proj.Point(at), d.Proj.Point(at.By((2.05+grow)*x, 0.15*y, 0)), d.Proj.Point(at.By(0.15*x, (2.05+grow)*y, 0)))
			}
		}
	}
	puddle(&d.pens[shores], 0.17, paint.Mix(c, d.Colors.Shade, 0.45))
	if puddle(&d.pens[floors], 0, c); d.Labelled(p) {
		return c
	}
	if gleam := d.Proj.Point(at.By(0.2*grain(p, 9), 0.3*grain(p, 10), 0)); d.Compact() && grain(p, 12) > -0.3 { // which tells it by more than its colour
		d.pens[decals].Glow(gleam, 1, 0.8, paint.Fade(d.Colors.Block, 0.16))
		d.pens[decals].Oval(gleam, geom.Pt(0.45+0.2*grain(p, 11), 0), geom.Pt(0, 0.05), paint.Fade(d.Colors.Walker, 0.3))
		d.pens[decals].Oval(gleam.By(0.2*grain(p, 13), 0.22), geom.Pt(0.25, 0), geom.Pt(0, 0.04), paint.Fade(d.Colors.Walker, 0.18))
	}
	d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p), Size: 1, Line: "+" + strconv.Itoa(cost), Zoom: paint.Near}, accent(paint.InkOn(c), sight))
	return c
}
