package terrain

import (
	"image/color"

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
	case view.IsPost(p) && d.way.lights(p):
		d.bridge(p)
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

// bridge joins two cells of the way over the corner that they share.
func (d *Drawing) bridge(post world.Pos) {
	on := func(x, y float32) geom.Point { return d.Proj.Point(d.Proj.Floor(post).By(x/2, y/2, 0)) }
	d.pens[detail].Fill(d.Colors.Way, on(1, 0), on(0, 1), on(-1, 0), on(0, -1))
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
	const thick = 0.2
	along := func(i, extent int) (shift, half float32) {
		if i == 0 || i == extent-1 {
			return float32(geom.Sign(float32(i)-0.5)) * thick, thick
		}
		return 0, float32(i % 2) // a cell's side runs from post to post
	}
	x, halfX := along(p.X, d.Extent.X)
	y, halfY := along(p.Y, d.Extent.Y)
	if halfX > 0 && halfY > 0 {
		top := d.Proj.Floor(p).By(x, y, view.WallHeight)
		c, _ := d.stone(p)
		d.pens[raised].Box(paint.Solid{Top: top, HalfX: halfX, HalfY: halfY, Depth: view.WallHeight + view.SlabDepth, Color: c})
	}
}

func (d *Drawing) gridBlock(p world.Pos, sight view.Sight) {
	at, pen := d.Proj.Floor(p).By(0, 0, view.BlockHeight), &d.pens[raised]
	c, face := d.stone(p)
	c = paint.Mix(c, face, 0.22)
	if sight == view.Ghost {
		c = d.light.Seen(c, sight)
	} else if sight == view.Plain && !d.Trace.Mapped() && !d.Look.Editing {
		c = paint.Mix(c, d.Colors.Plate, 0.3)
	}
	joined := func(way world.Pos) bool { return d.Block(p.Add(way).Add(way)) >= sight }
	pen.Box(paint.Solid{Top: at, HalfX: 1, HalfY: 1, Depth: view.BlockHeight, Color: c, HideX: joined(world.Pos{X: d.Proj.NearX}), HideY: joined(world.Pos{Y: d.Proj.NearY})})
	if sight == view.Ghost || d.Large() {
		return
	}
	// The top is hewn into four facets. From above no side shows, so one is painted on, which makes it stand out of the floor.
	down := world.Pos{Y: d.Proj.NearY}
	if geom.Abs(d.Proj.East.Y) > geom.Abs(d.Proj.North.Y) {
		down = world.Pos{X: d.Proj.NearX}
	}
	centre, south, east := d.Proj.Point(at), d.Proj.Along(geom.Flat(down)), d.Proj.Along(geom.Flat(down).Across())
	on := func(x, y float32) geom.Point { return centre.Add(east.Mul(x)).Add(south.Mul(y)) }
	brink := float32(1)
	if d.FromAbove() && !joined(down) {
		brink = 0.25
		pen.Blend(paint.Mix(c, face, 0.6), paint.Mix(face, d.Colors.Shade, 0.25), south, on(-1, brink), on(1, brink), on(1, 1), on(-1, 1))
	}
	peak, corners := on(0.5*grain(p, 1), (brink-1)/2+0.3*grain(p, 2)), [...]geom.Point{on(-1, -1), on(1, -1), on(1, brink), on(-1, brink), on(-1, -1)}
	for i, light := range [...]float32{0.2, 0.12, 0, 0.05} {
		pen.Fill(paint.Mix(c, d.Colors.Walker, light*(1+0.4*grain(p, i))), corners[i], corners[i+1], peak)
	}
}

// gridFloor returns the colour that it has given the middle of a cell.
func (d *Drawing) gridFloor(p world.Pos) color.NRGBA {
	sight := d.gridSight(p)
	c := d.flatFloor(p, sight, 1, 1)
	seam := paint.Fade(d.Colors.Faint, 0.2)
	d.pens[detail].Tile(d.Proj.Floor(p).By(view.GridLine-1, 0, 0), view.GridLine/2, 1, seam)
	d.pens[detail].Tile(d.Proj.Floor(p).By(0, view.GridLine-1, 0), 1, view.GridLine/2, seam)
	if cost := d.Mud(p); cost > 0 {
		if c = d.mud(p, cost, sight); d.way.lights(p) {
			d.pens[detail].Disc(d.Proj.Floor(p), 0.9, c)
		}
	}
	for _, far := range d.farSides() {
		if d.Block(p.Add(far).Add(far)) >= view.Plain {
			d.shadow(p, far, 0.8)
		}
	}
	return c
}
