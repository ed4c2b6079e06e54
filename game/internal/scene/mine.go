package scene

import "lampless/bitmap/world"

const sliceHeight = 0.25

// minePoint draws a cell of a mine. Solid rock would hide everything, so only what can be stood on is drawn, with a rim where rock was hit.
func (d *drawing) minePoint(p world.Pos) {
	at := d.proj.floor(p)
	if d.sliced(p) {
		d.slicedCell(p)
	}
	if sight := d.standing(p); sight != Unseen {
		if d.sliced(p) && d.look.Editing {
			d.slicedFloor(p)
		} else {
			d.mineFloor(p, sight)
		}
		if p == d.world.Start() {
			d.startPad(at, 0.36)
		}
		if d.world.Goal(p) {
			d.exit(p, sight)
		}
		d.cellNote(p)
	}
	if d.trace.FellThrough(p, d.moment.Step) {
		if !d.fromAbove() {
			d.pens[raised].shaft(d.proj.point(at), d.proj.rise(p.Z)*d.proj.lift, 0.3, d.colors.Fall)
		}
		if d.world.Rock(p.Up(-1)) {
			d.landing(at, 0.4, known)
		}
	}
}

// slicedFloor draws a floor of the level being edited as the square cell that it is.
func (d *drawing) slicedFloor(p world.Pos) {
	c := mix(d.colors.depth(0.56), d.colors.Ink, 0.08*float32((p.X+p.Y)&1))
	d.pens[floors].box(solid{top: d.proj.floor(p), halfX: 0.5, halfY: 0.5, depth: blockRise, color: c})
}

// sliced reports whether a cell is on a level that is shown cut through, with its rock.
func (s *Scene) sliced(p world.Pos) bool {
	return p.Z == s.topLevel() && (s.look.Editing || s.look.TopDown)
}

// slicedCell draws rock as a low block, and air with no floor as an arrow down.
func (d *drawing) slicedCell(p world.Pos) {
	at := d.proj.floor(p)
	if d.rock(p) >= Plain {
		c := mix(d.colors.Plate, d.colors.Rock, 0.3+0.05*float32((p.X+p.Y)&1))
		d.pens[raised].box(solid{
			top: at.by(0, 0, sliceHeight), halfX: 0.5, halfY: 0.5, depth: sliceHeight, color: c,
			hideX: d.rock(p.Add(world.Pos{X: d.proj.nearX})) >= Plain, hideY: d.rock(p.Add(world.Pos{Y: d.proj.nearY})) >= Plain,
		})
	} else if d.open(p) >= Plain && d.standing(p) == Unseen {
		d.pens[decals].chevron(d.proj.point(at).by(0, 0.15), 0.25, 0.25, 0.1, fade(d.colors.Fall, 0.8))
	}
}
