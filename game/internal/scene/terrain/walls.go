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
	sight, floor := d.Sight(p), d.Colors.Open
	halfX, halfY := d.Half(p)
	_, trodden := d.floorColor(p, sight)
	switch wall := d.Wall(p); {
	case wall != view.Unseen:
		d.mazeWall(p, wall)
	case view.IsCentre(p) || trodden && !view.IsPost(p) || d.Untried(p) || d.way.lights(p):
		if !trodden && view.IsCentre(p) { // with no gap between two, which could be taken for a wall
			halfX, halfY = 1, 1
		}
		floor = d.flatFloor(p, sight, halfX, halfY)
		if view.IsCentre(p) { // the sides between two goal cells are in the goal too
			d.markEnds(p)
		}
	}
	d.cellNote(p, floor)
	d.guide(p)
}

// mazeWall draws a side or a post of a wall maze. In a compact one it is stout stone, with a shadow, unless every number is to be read.
func (d *Drawing) mazeWall(p world.Pos, sight view.Sight) {
	top, face := d.stone(p)
	at := d.Proj.Floor(p)
	halfX, halfY := d.Half(p)
	if d.OnRim(p) {
		d.pens[floors].Box(paint.Solid{Top: at, HalfX: halfX, HalfY: halfY, Depth: view.SlabDepth, Color: face})
	}
	if sight == view.Ghost || !d.Compact() {
		d.wall(p, sight, top, 0.04)
		return
	}
	stout := float32(0.12)
	if d.inFull {
		stout = 0.04
	}
	if sight == view.Plain {
		top = paint.Mix(top, d.Colors.Plate, 0.18)
	}
	for _, fall := range [...]float32{0.2, 0.4} {
		d.pens[summary].Tile(at.By(fall*float32(d.Proj.NearX), fall*float32(d.Proj.NearY), 0), halfX+stout*float32(1-p.X&1), halfY+stout*float32(1-p.Y&1), paint.Fade(d.Colors.Mine.Shadow, 0.4))
	}
	halfX, halfY = halfX+stout*float32(1-2*(p.X&1)), halfY+stout*float32(1-2*(p.Y&1)) // a side is as much shorter as its posts are wider
	d.pens[raised].Box(paint.Solid{Top: at.By(0, 0, view.WallHeight), HalfX: halfX, HalfY: halfY, Depth: view.WallHeight, Color: paint.Mix(face, top, 0.72)})
	d.pens[raised].Tile(at.By(0, 0, view.WallHeight), halfX, halfY, top)
	d.pens[raised].Tile(at.By(0, 0, view.WallHeight), halfX-0.08, halfY-0.08, paint.Mix(top, d.Colors.Walker, 0.22))
}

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
	d.wall(p, sight, paint.Mix(d.Colors.Wall, floor, 0.22), 0)
}

// wall draws a side or a post, thicker by so much each way than its place on the lattice.
func (d *Drawing) wall(p world.Pos, sight view.Sight, c color.NRGBA, thicker float32) {
	halfX, halfY := d.Half(p)
	halfX, halfY = halfX+thicker, halfY+thicker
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
