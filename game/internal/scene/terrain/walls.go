package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Walls draws a point of a wall maze.
func Walls(d *Drawing, p world.Pos) {
	if d.tag(p); view.IsCentre(p) {
		d.storeyCell(p)
	} else {
		d.storeySide(p)
	}
	d.cellNote(p)
	d.guide(p)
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
	halfX, halfY := d.Half(p)
	at, floor := d.Proj.Floor(p), d.light.StoreyColor(p.Z)
	if sight != view.Ghost {
		d.slab(p, d.light.Seen(floor, sight))
	}
	c := paint.Mix(d.Colors.Wall, floor, 0.22)
	if sight == view.Plain { // walls are what a map is for, so they are muted less than floors
		c = paint.Mix(c, d.Colors.Plate, 0.18)
	} else {
		c = d.light.Seen(c, sight)
	}
	d.pens[raised].Box(paint.Solid{
		Top: at.By(0, 0, view.WallHeight), HalfX: halfX, HalfY: halfY, Depth: view.WallHeight, Color: c,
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
	if d.ShowsSearch() { // whose cards need a plain ground
		c = d.Colors.Open
	}
	if !view.IsCentre(p) {
		c = paint.Mix(c, d.Colors.Shade, 0.07)
	}
	if view.IsCentre(p) && d.World.Goal(p) {
		c = paint.Mix(c, d.Colors.Exit, 0.45)
	}
	d.slab(p, d.light.Seen(c, sight))
	for _, far := range [2]world.Pos{{X: -d.Proj.NearX}, {Y: -d.Proj.NearY}} {
		if sight >= view.Plain && d.Wall(p.Add(far)) >= view.Plain && !d.FromAbove() {
			d.contactShade(p, far)
		}
	}
}

func (d *Drawing) storeyCell(p world.Pos) {
	sight := d.Sight(p)
	if sight != view.Unseen {
		d.storeyFloor(p, sight)
	}
	d.markEnds(p, sight)
}

// markEnds marks a cell if it is the start, or a wall maze's goal.
func (d *Drawing) markEnds(p world.Pos, sight view.Sight) {
	at := d.Proj.Floor(p)
	if d.World.Goal(p) {
		if sight == view.Unseen {
			d.pens[floors].Tile(at, 1-view.WallHalf, 1-view.WallHalf, paint.Mix(d.Colors.Plate, d.Colors.Exit, 0.18))
		}
		half := d.CardHalf() - 0.07
		d.pens[decals].Rim(at, half, half, 0.1, d.Colors.Exit)
	}
	if p == d.World.Start() {
		d.startPad(at, 0.72)
	}
}

// contactShade darkens the strip of a floor that lies against a wall.
func (d *Drawing) contactShade(p, side world.Pos) {
	const width = 0.22
	halfX, halfY := d.Half(p)
	at := d.Proj.Floor(p).By(float32(side.X)*(halfX-width/2), float32(side.Y)*(halfY-width/2), 0)
	if side.X != 0 {
		halfX = width / 2
	} else {
		halfY = width / 2
	}
	d.pens[decals].Tile(at, halfX, halfY, paint.Fade(d.Colors.Shade, 0.2))
}
