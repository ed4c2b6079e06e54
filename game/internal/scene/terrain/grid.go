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
	switch block := d.Block(p); {
	case d.OnRim(p):
		d.gridRim(p)
	case !view.IsCentre(p):
	case block != view.Unseen:
		d.gridBlock(p, block)
	default:
		d.gridFloor(p)
		d.markEnds(p, d.gridSight(p))
	}
	if d.Block(p) < view.Plain {
		d.cellNote(p)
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
		d.pens[raised].Box(paint.Solid{Top: top, HalfX: halfX, HalfY: halfY, Depth: view.WallHeight + view.SlabDepth, Color: paint.Mix(d.Colors.Wall, d.Colors.Block, 0.4)})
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
	if sight != view.Ghost {
		d.pens[raised].Tile(at, 0.86, 0.86, paint.Mix(c, d.Colors.Walker, 0.1))
	}
}

func (d *Drawing) gridFloor(p world.Pos) {
	at, sight, pen := d.Proj.Floor(p), d.gridSight(p), &d.pens[floors]
	if sight == view.Unseen {
		pen.Tile(at.By(1, 1, 0), 0.08, 0.08, d.Colors.Outline)
		return
	}
	c, cost := d.Colors.Open, d.Mud(p)
	switch {
	case cost > 0:
		c = paint.MudColor(d.Colors, cost)
	case d.World.Goal(p):
		c = paint.Mix(c, d.Colors.Exit, 0.4)
	case sight == view.Known && !d.Look.Editing:
		c = d.light.StoreyColor(0)
	}
	if sight == view.Ghost {
		c = d.light.Seen(c, sight)
	} else {
		pen.Box(paint.Solid{Top: at, HalfX: 1, HalfY: 1, Color: paint.Mix(c, d.Colors.Outline, 0.7), HideX: true, HideY: true})
	}
	pen.Tile(at, 1-view.GridLine, 1-view.GridLine, c)
	if cost > 0 && !d.Labelled(p) {
		d.ripples(d.Place(p).By(0, 0.62), accent(paint.Mix(c, paint.InkOn(c), 0.35), sight))
		d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p).By(0, -0.3), Size: 1, Line: "+" + strconv.Itoa(cost), Zoom: paint.Near}, accent(paint.Mix(c, paint.InkOn(c), 0.8), sight))
	}
}

// ripples tell mud by more than its colour.
func (d *Drawing) ripples(at geom.Point, c color.NRGBA) {
	on := func(i int) geom.Point { return at.By(0.36*float32(i-2), 0.1-0.2*float32(i%2)) }
	for i := range 4 {
		d.pens[decals].Line(on(i), on(i+1), 0.11, c)
	}
}
