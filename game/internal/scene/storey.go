package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

const (
	wallHalf   = 0.15
	wallHeight = 0.5
	slabDepth  = 0.35
)

func isCentre(p world.Pos) bool { return p.X&p.Y&1 == 1 }

func isPost(p world.Pos) bool { return (p.X|p.Y)&1 == 0 }

// storeyPoint draws a point of a wall maze, or of a tower's storey.
func (d *drawing) storeyPoint(p world.Pos) {
	if isCentre(p) {
		d.storeyCell(p)
	} else if sight := d.wall(p); sight != Unseen {
		d.storeyWall(p, sight)
	} else if sight := d.open(p); sight != Unseen {
		d.storeyFloor(p, sight)
		if d.style == tower && d.world.Goal(p) {
			d.exit(p, sight)
		}
	} else if isPost(p) {
		d.pens[floors].tile(d.proj.floor(p), 0.08, 0.08, d.colors.Outline)
	}
	d.cellNote(p)
}

// wall returns how clearly a side or a post is shown as a wall. A post shows
// with any wall that it holds, and a mouse knows the outer wall from the start.
func (s *Scene) wall(p world.Pos) Sight {
	if s.style == board && p.In(s.extent) && s.onRim(p) {
		return known
	}
	if isCentre(p) || s.grid != nil {
		return Unseen
	}
	sight := s.rock(p)
	if isPost(p) && p.In(s.extent) {
		for _, side := range compass[:4] {
			sight = max(sight, s.rock(p.Add(side)))
		}
		if sight != known && s.surrounded(p) {
			return known
		}
	}
	return sight
}

func (s *Scene) onRim(p world.Pos) bool { return p.X%(s.extent.X-1) == 0 || p.Y%(s.extent.Y-1) == 0 }

// surrounded reports whether a post has known floor on all sides, and would leave a hole if it were not drawn.
func (s *Scene) surrounded(post world.Pos) bool {
	for _, side := range compass[:4] {
		if s.open(post.Add(side)) != known {
			return false
		}
	}
	return true
}

func (d *drawing) storeyWall(p world.Pos, sight Sight) {
	halfX, halfY := d.half(p)
	at, floor := d.proj.floor(p), d.storeyColor(p.Z)
	if sight != Ghost {
		d.slab(p, d.seen(floor, sight))
	}
	c := mix(d.colors.Wall, floor, 0.22)
	if sight == Plain { // walls are what a map is for, so they are muted less than floors
		c = mix(c, d.colors.Plate, 0.18)
	} else {
		c = d.seen(c, sight)
	}
	d.pens[raised].box(solid{
		top: at.by(0, 0, wallHeight), halfX: halfX, halfY: halfY, depth: wallHeight, color: c,
		hideX: d.wall(p.Add(world.Pos{X: d.proj.nearX})) >= sight,
		hideY: d.wall(p.Add(world.Pos{Y: d.proj.nearY})) >= sight,
	})
}

// slab draws the piece of floor under a point.
func (d *drawing) slab(p world.Pos, c color.NRGBA) {
	halfX, halfY := d.half(p)
	covered := func(next world.Pos) bool {
		return c.A < 255 || d.sight(next) >= Plain && (d.style == board || d.world.Rock(next.Up(-1)))
	}
	d.pens[floors].box(solid{
		top: d.proj.floor(p), halfX: halfX, halfY: halfY, depth: slabDepth, color: c,
		hideX: covered(p.Add(world.Pos{X: d.proj.nearX})), hideY: covered(p.Add(world.Pos{Y: d.proj.nearY})),
	})
}

func (d *drawing) storeyFloor(p world.Pos, sight Sight) {
	c := d.storeyColor(p.Z)
	if d.showsSearch() { // whose cards need a plain ground
		c = d.colors.Open
	}
	if !isCentre(p) {
		c = mix(c, d.colors.Shade, 0.07)
	}
	if d.style == board && isCentre(p) && d.world.Goal(p) {
		c = mix(c, d.colors.Exit, 0.45)
	}
	d.slab(p, d.seen(c, sight))
	for _, far := range [2]world.Pos{{X: -d.proj.nearX}, {Y: -d.proj.nearY}} {
		if sight >= Plain && d.wall(p.Add(far)) >= Plain && !d.fromAbove() {
			d.contactShade(p, far)
		}
	}
}

func (d *drawing) storeyCell(p world.Pos) {
	sight := d.sight(p)
	if d.style == tower && d.towerCell(p) {
		return
	}
	if sight != Unseen {
		d.storeyFloor(p, sight)
	}
	d.markEnds(p, sight)
}

// markEnds marks a cell if it is the start, or a wall maze's goal.
func (d *drawing) markEnds(p world.Pos, sight Sight) {
	at := d.proj.floor(p)
	if d.style == board && d.world.Goal(p) {
		if sight == Unseen {
			d.pens[floors].tile(at, 1-wallHalf, 1-wallHalf, mix(d.colors.Plate, d.colors.Exit, 0.18))
		}
		half := d.cardHalf() - 0.07
		d.pens[decals].rim(at, half, half, 0.1, d.colors.Exit)
	}
	if p == d.world.Start() {
		d.startPad(at, 0.72)
	}
}

// contactShade darkens the strip of a floor that lies against a wall.
func (d *drawing) contactShade(p, side world.Pos) {
	const width = 0.22
	halfX, halfY := d.half(p)
	at := d.proj.floor(p).by(float32(side.X)*(halfX-width/2), float32(side.Y)*(halfY-width/2), 0)
	if side.X != 0 {
		halfX = width / 2
	} else {
		halfY = width / 2
	}
	d.pens[decals].tile(at, halfX, halfY, fade(d.colors.Shade, 0.2))
}

// storeyColor gives each storey a floor of its own, darker below and lighter above, that its walls stand out from.
func (s *Scene) storeyColor(z int) color.NRGBA {
	if s.extent.Z <= 3 { // nearer the plate's lightness than any storey of a tower, since numbers are written on it
		return mix(s.colors.depth(0.45), s.colors.Plate, 0.25)
	}
	return s.colors.depth(0.24 + 0.34*clamp01(float32(z-1)/float32(s.extent.Z-3)))
}
