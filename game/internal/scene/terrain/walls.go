package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Walls draws a point of a wall maze.
func Walls(d *Drawing, p world.Pos) {
	d.tag(p)
	sight, at := d.Sight(p), d.Proj.Floor(p)
	halfX, halfY := d.Half(p)
	floor := d.floorColor(p, sight)
	switch wall := d.Wall(p); {
	case wall != view.Unseen && d.OnRim(p): // which is no discovery, and so is muted
		d.pens[floors].Box(paint.Solid{Top: at, HalfX: halfX, HalfY: halfY, Depth: view.SlabDepth, Color: d.Colors.Outline})
		d.wall(p, wall, d.rimColor())
	case wall != view.Unseen:
		d.pens[raised].Shade = d.Colors.Mine.Rock[0]
		d.wall(p, wall, d.Colors.Wall)
		d.pens[raised].Shade = d.Colors.Shade
	case view.IsCentre(p) || sight >= view.Plain && !view.IsPost(p):
		if sight == view.Unseen && !d.untried(p) { // with no more than a seam between two, which cannot be taken for a wall
			halfX, halfY = 1-view.GridLine, 1-view.GridLine
		}
		d.pens[floors].Box(paint.Solid{Top: at, HalfX: halfX, HalfY: halfY, Color: floor})
		for _, far := range d.farSides() {
			if sight == view.Known && d.Wall(p.Add(far)) >= view.Plain {
				d.shadow(p, far, 0.4)
			}
		}
		d.markEnds(p)
	}
	d.cellNote(p, floor)
	d.guide(p)
}

// rimColor is that of a flat maze's outer wall.
func (d *Drawing) rimColor() color.NRGBA { return paint.Mix(d.Colors.Block, d.Colors.Expanded[0], 0.4) }

// storeySide draws a side or a post, and returns how clearly it shows to be open.
func (d *Drawing) storeySide(p world.Pos) view.Sight {
	if sight := d.Wall(p); sight != view.Unseen {
		d.storeyWall(p, sight)
	} else if sight := d.Open(p); sight != view.Unseen {
		d.storeyFloor(p, sight)
		return sight
	} else if view.IsPost(p) {
		d.pens[floors].Tile(d.Proj.Floor(p), 0.08, 0.08, d.Colors.Outline)
	}
	return view.Unseen
}

func (d *Drawing) storeyWall(p world.Pos, sight view.Sight) {
	floor := d.light.StoreyColor(p.Z)
	if sight != view.Ghost {
		d.slab(p, d.light.Seen(floor, sight))
	}
	d.wall(p, sight, paint.Mix(d.Colors.Wall, floor, 0.22))
}

func (d *Drawing) wall(p world.Pos, sight view.Sight, c color.NRGBA) {
	halfX, halfY := d.Half(p)
	if sight == view.Plain { // walls are what a map is for, so they are muted less than floors
		c = paint.Mix(c, d.Colors.Plate, 0.18)
	} else {
		c = d.light.Seen(c, sight)
	}
	d.pens[raised].Box(paint.Solid{
		Top: d.Proj.Floor(p).By(0, 0, view.WallHeight), HalfX: halfX, HalfY: halfY, Depth: view.WallHeight, Color: c,
		HideX: d.Wall(p.Add(world.Pos{X: d.Proj.NearX})) >= sight,
		HideY: d.Wall(p.Add(world.Pos{Y: d.Proj.NearY})) >= sight,
	})
}

// slab draws the piece of floor under a point.
func (d *Drawing) slab(p world.Pos, c color.NRGBA) {
	halfX, halfY := d.Half(p)
	covered := func(next world.Pos) bool {
		return c.A < 255 || d.Sight(next) >= view.Plain && d.World.Rock(next.Up(-1))
	}
	d.pens[floors].Box(paint.Solid{
		Top: d.Proj.Floor(p), HalfX: halfX, HalfY: halfY, Depth: view.SlabDepth, Color: c,
		HideX: covered(p.Add(world.Pos{X: d.Proj.NearX})), HideY: covered(p.Add(world.Pos{Y: d.Proj.NearY})),
	})
}

func (d *Drawing) storeyFloor(p world.Pos, sight view.Sight) {
	c := d.light.StoreyColor(p.Z)
	if !view.IsCentre(p) {
		c = paint.Mix(c, d.Colors.Shade, 0.07)
	}
	d.slab(p, d.light.Seen(c, sight))
	for _, far := range d.farSides() {
		if sight >= view.Plain && d.Wall(p.Add(far)) >= view.Plain && !d.FromAbove() {
			d.shadow(p, far, 0.3)
		}
	}
}

func (d *Drawing) storeyCell(p world.Pos) {
	sight := d.Sight(p)
	if sight != view.Unseen {
		d.storeyFloor(p, sight)
	}
	d.markEnds(p)
}
