package terrain

import (
	"image/color"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Grid draws a point of a block grid. Its cells meet, so that between them there is only the outer wall.
func Grid(d *Drawing, p world.Pos) {
	d.tag(p)
	floor := d.Colors.Open
	switch block := d.Block(p); {
	case d.OnRim(p):
		d.gridRim(p)
	case !view.IsCentre(p):
	case block != view.Unseen:
		d.gridBlock(p, block)
	default:
		floor = d.gridFloor(p)
		d.markEnds(p)
	}
	if d.Block(p) < view.Plain {
		d.cellNote(p, floor)
	}
	d.guide(p)
}

// gridSight returns how clearly a cell is shown. One that has been seen from beside it, and not entered, is muted.
func (d *Drawing) gridSight(cell world.Pos) view.Sight {
	if sight := d.Sight(cell); sight >= view.Plain || !cell.In(d.Extent) || !d.Sensed(cell) {
		return sight
	}
	return view.Plain
}

// gridRim draws a piece of the outer wall, just outside the cells.
func (d *Drawing) gridRim(p world.Pos) {
	along := func(i, extent int) (shift, half float32) {
		if i == 0 || i == extent-1 {
			return float32(geom.Sign(float32(i)-0.5)) * view.GridLine, view.GridLine
		}
		return 0, float32(i % 2) // a cell's side runs from post to post
	}
	x, halfX := along(p.X, d.Extent.X)
	y, halfY := along(p.Y, d.Extent.Y)
	if halfX > 0 && halfY > 0 {
		top := d.Proj.Floor(p).By(x, y, view.WallHeight)
		d.pens[raised].Box(paint.Solid{Top: top, HalfX: halfX, HalfY: halfY, Depth: view.WallHeight + view.SlabDepth, Color: d.rimColor()})
	}
}

func (d *Drawing) gridBlock(p world.Pos, sight view.Sight) {
	at, c := d.Proj.Floor(p).By(0, 0, view.BlockHeight), d.Colors.Block
	if sight == view.Ghost {
		c = d.light.Seen(c, sight)
	} else if sight == view.Plain && !d.Trace.Mapped() && !d.Look.Editing {
		c = paint.Mix(c, d.Colors.Plate, 0.3)
	}
	d.pens[raised].Box(paint.Solid{
		Top: at, HalfX: 1, HalfY: 1, Depth: view.BlockHeight, Color: c,
		HideX: d.Block(p.Add(world.Pos{X: 2 * d.Proj.NearX})) >= sight,
		HideY: d.Block(p.Add(world.Pos{Y: 2 * d.Proj.NearY})) >= sight,
	})
	if sight == view.Ghost {
		return
	}
	d.pens[raised].Tile(at, 0.88, 0.88, paint.Mix(c, d.Colors.Walker, 0.14))
	if d.FromAbove() { // no side shows, so one is painted on, which makes it stand out of the floor
		down := world.Pos{Y: d.Proj.NearY}
		if geom.Abs(d.Proj.East.Y) > geom.Abs(d.Proj.North.Y) {
			down = world.Pos{X: d.Proj.NearX}
		}
		if x, y := float32(down.X), float32(down.Y); d.Block(p.Add(down).Add(down)) < view.Plain {
			d.pens[raised].Tile(at.By(0.72*x, 0.72*y, 0), 1-0.72*x*x, 1-0.72*y*y, paint.Mix(c, d.Colors.Shade, 0.52))
		}
	}
}

// gridFloor returns the colour that it has given the middle of a cell.
func (d *Drawing) gridFloor(p world.Pos) color.NRGBA {
	at, sight, pen := d.Proj.Floor(p), d.gridSight(p), &d.pens[floors]
	c, cost := d.floorColor(p, sight), d.Mud(p)
	trodden := c != d.Colors.Open && d.Sight(p) == view.Known
	mud := paint.MudColor(d.Colors, cost)
	if sight == view.Ghost {
		mud = paint.Mix(c, mud, d.Colors.Ghost)
	}
	if cost > 0 && !trodden {
		c = mud
	}
	pen.Box(paint.Solid{Top: at, HalfX: 1, HalfY: 1, Color: paint.Mix(c, d.Colors.Outline, 0.3)})
	pen.Tile(at, 1-view.GridLine, 1-view.GridLine, c)
	if cost > 0 {
		if trodden {
			d.roundTile(at, 0.8, 0.25, mud)
		}
		c = mud
		d.mud(p, c, cost, sight)
	}
	for _, far := range d.farSides() {
		if d.Block(p.Add(far).Add(far)) >= view.Plain {
			d.shadow(p, far, 0.6)
		}
	}
	return c
}

// mud tells it by more than its colour: by puddles, which lie differently in each cell, and from near by its cost.
func (d *Drawing) mud(p world.Pos, c color.NRGBA, cost int, sight view.Sight) {
	if d.Labelled(p) {
		return
	}
	pen := &d.pens[decals]
	for i, puddle := range [...]geom.Point{{X: -0.4, Y: 0.55}, {X: 0.38, Y: 0.05}, {X: -0.15, Y: -0.55}} {
		odd := float32((p.X*7+p.Y*11+i*p.X*p.Y)%5) / 4
		at := d.Proj.Point(d.Proj.Floor(p).By(puddle.X*(0.4+odd), puddle.Y, 0))
		wide := geom.Pt(0.32+0.2*odd, 0)
		pen.Oval(at.By(0, 0.06), wide, geom.Pt(0, 0.17), paint.Mix(c, d.Colors.Way, 0.24))
		pen.Oval(at, wide, geom.Pt(0, 0.17), paint.Mix(c, d.Colors.Shade, 0.3))
	}
	d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p), Size: 1, Line: "+" + strconv.Itoa(cost), Zoom: paint.Near}, accent(paint.InkOn(c), sight))
}
