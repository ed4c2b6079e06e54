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
	puddle := func(pen *paint.Pad, grow float32, c color.NRGBA) {
		pen.Disc(at.By(0.06*grain(p, 4), 0.06*grain(p, 5), 0), 0.85+0.05*grain(p, 6)+grow, c)
		if muddy(1, 0) {
			pen.Oval(d.Proj.Point(at.By(1, 0, 0)), d.Proj.East.Mul(1.35), d.Proj.North.Mul(0.82+0.07*grain(p, 7)+grow), c)
		}
		if muddy(0, 1) {
			pen.Oval(d.Proj.Point(at.By(0, 1, 0)), d.Proj.East.Mul(0.82+0.07*grain(p, 8)+grow), d.Proj.North.Mul(1.35), c)
		}
		if muddy(1, 0) && muddy(0, 1) && muddy(1, 1) {
			pen.Tile(at.By(1, 1, 0), 0.8, 0.8, c)
		}
	}
	puddle(&d.pens[floors], 0.13, paint.Mix(c, d.Colors.Way, 0.26))
	if puddle(&d.pens[trim], 0, c); d.Labelled(p) {
		return c
	}
	if ripple := d.Proj.Point(at.By(0.25*grain(p, 9), 0.35*grain(p, 10), 0)); !d.Large() { // which tells it by more than its colour
		wide, sheen := geom.Pt(0.5+0.15*grain(p, 11), 0), paint.Mix(c, d.Colors.Block, 0.3)
		d.pens[decals].Oval(ripple, wide, geom.Pt(0, 0.07), sheen)
		d.pens[decals].Oval(ripple.By(0.3*grain(p, 12), 0.28), wide.Mul(0.5), geom.Pt(0, 0.05), sheen)
	}
	d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p), Size: 1, Line: "+" + strconv.Itoa(cost), Zoom: paint.Near}, accent(paint.InkOn(c), sight))
	return c
}
