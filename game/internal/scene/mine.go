package scene

import "lampless/bitmap/world"

const (
	kerbHeight  = 0.26
	kerbHalf    = 0.07
	sliceHeight = 0.25
)

// minePoint draws a cell of a mine. Rock is not drawn, or it would hide everything: only what can be stood on.
func (d *drawing) minePoint(p world.Pos) {
	if d.sliced(p) {
		d.slicedCell(p)
	}
	if sight := d.standing(p); sight != Unseen {
		d.block(p, sight)
		if sight >= Plain {
			d.joins(p, sight)
		}
		if sight == known && !d.sliced(p) {
			d.kerbs(p)
		}
		if p == d.world.Start() {
			d.pens[decals].ring(d.proj.floor(p), 0.4, 0.08, fade(d.colors.Ink, 0.75))
		}
		if d.world.Goal(p) {
			d.exit(p, sight)
		}
		d.jotting(p)
	}
	if d.trace.FellThrough(p, d.moment.Step) && !d.look.TopDown {
		at := d.proj.floor(p)
		d.pens[raised].shaft(d.proj.point(at), d.proj.rise(p.Z), 0.42, d.colors.Fall)
		if d.world.Rock(p.Up(-1)) {
			d.pens[decals].ring(at, 0.4, 0.09, d.colors.Fall)
		}
	}
}

// block draws the rock under a resting place. Beside a lower floor it reaches down to it, which makes a stair.
func (d *drawing) block(p world.Pos, sight Sight) {
	c := d.floorColor(p.Z)
	if d.sliced(p) { // it must stand out from the rock around it and from the floors below
		c = mix(c, d.colors.Wall, 0.3)
	}
	if (p.X+p.Y)&1 == 1 {
		c = mix(c, d.colors.Ink, 0.05)
	}
	b := solid{top: d.proj.floor(p), halfX: 0.5, halfY: 0.5, depth: blockRise, color: d.seen(c, sight)}
	b.hideX = d.standing(p.Add(world.Pos{X: d.proj.nearX})) >= sight
	b.hideY = d.standing(p.Add(world.Pos{Y: d.proj.nearY})) >= sight
	for i := 0; i < len(compass) && d.look.Spread > 0; i++ {
		if d.standing(p.Add(compass[i]).Up(-1)) >= sight {
			b.depth = d.proj.rise(p.Z - 1)
		}
	}
	d.pens[floors].box(b)
	if sight >= Plain && d.castsShadows() {
		d.pens[shadows].tile(spot{b.top.x, b.top.y, d.groundHeight()}, 0.52, 0.52, d.colors.Shadow)
	}
}

// joins shows how a floor meets its neighbours: shade at the foot of a stair,
// and a tongue of floor where the only way on is across a corner.
func (d *drawing) joins(p world.Pos, sight Sight) {
	floorNear := func(q world.Pos) bool {
		return d.standing(q) >= Plain || d.standing(q.Up(1)) >= Plain || d.standing(q.Up(-1)) >= Plain
	}
	var beside [4]bool
	for i, side := range compass[:4] {
		beside[i] = floorNear(p.Add(side))
		if beside[i] && d.standing(p.Add(side).Up(1)) >= Plain {
			d.contactShade(p, side)
		}
	}
	for i, corner := range compass[4:] {
		if !beside[i] && !beside[(i+1)%4] && floorNear(p.Add(corner)) {
			at := d.proj.floor(p).by(0.44*float32(corner.X), 0.44*float32(corner.Y), 0)
			d.pens[decals].box(solid{top: at, halfX: 0.25, halfY: 0.25, color: d.seen(d.floorColor(p.Z), sight)})
		}
	}
}

// kerbs puts a low wall on each side of a floor where rock has been found that is not a stair.
func (d *drawing) kerbs(p world.Pos) {
	nearX, nearY := d.proj.nearX, d.proj.nearY
	for _, side := range [4]world.Pos{{X: -nearX}, {Y: -nearY}, {X: nearX}, {Y: nearY}} {
		if next := p.Add(side); d.rock(next) != known || d.standing(next.Up(1)) == known {
			continue
		}
		kerb := solid{halfX: 0.5, halfY: 0.5, depth: kerbHeight, color: mix(d.colors.Wall, d.floorColor(p.Z), 0.45)}
		kerb.top = d.proj.floor(p).by(float32(side.X)*(0.5-kerbHalf), float32(side.Y)*(0.5-kerbHalf), kerbHeight)
		if side.X != 0 {
			kerb.halfX = kerbHalf
		} else {
			kerb.halfY = kerbHalf
		}
		d.pens[raised].box(kerb)
	}
}

// sliced reports whether a cell is on a level that is shown cut through, with its rock.
func (s *Scene) sliced(p world.Pos) bool {
	return p.Z == s.topLevel() && (s.look.Editing || s.look.TopDown)
}

// slicedCell draws rock as a low block, and air with no floor as an arrow down.
func (d *drawing) slicedCell(p world.Pos) {
	at := d.proj.floor(p)
	if d.rock(p) >= Plain {
		c := mix(d.colors.Plate, d.colors.Faint, 0.22+0.05*float32((p.X+p.Y)&1))
		d.pens[raised].box(solid{
			top: at.by(0, 0, sliceHeight), halfX: 0.5, halfY: 0.5, depth: sliceHeight, color: c,
			hideX: d.rock(p.Add(world.Pos{X: d.proj.nearX})) >= Plain, hideY: d.rock(p.Add(world.Pos{Y: d.proj.nearY})) >= Plain,
		})
	} else if d.open(p) >= Plain && d.standing(p) == Unseen {
		d.pens[decals].chevron(d.proj.point(at).by(0, 0.15), 0.25, 0.25, 0.1, fade(d.colors.Fall, 0.8))
	}
}
