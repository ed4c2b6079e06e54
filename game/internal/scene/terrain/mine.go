package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Mine draws a cell of a mine. Solid rock would hide everything, so only what can be stood on is drawn, with a rim where rock was hit.
func Mine(d *Drawing, p world.Pos) {
	if d.DrawsOnlyKnown() && !d.Trace.Knows(p, d.Moment.Step) || d.World.Rock(p) && !d.sliced(p) {
		return // most of a mine, so it is ruled out first
	}
	d.tag(p)
	at := d.Proj.Floor(p)
	if d.sliced(p) {
		d.slicedCell(p)
	}
	if sight := d.Standing(p); sight != view.Unseen {
		if d.sliced(p) && d.Look.Editing {
			d.slicedFloor(p)
		} else {
			d.mineFloor(p, sight)
		}
		if p == d.World.Start() {
			d.startPad(at, 0.36)
		}
		if d.World.Goal(p) {
			d.exit(p, sight)
		}
		d.cellNote(p, d.Colors.Depths[1])
	}
	if d.Trace.FellThrough(p, d.Moment.Step) {
		if !d.FromAbove() {
			shaft(&d.pens[raised], d.Proj.Point(at), d.Proj.Rise(p.Z)*d.Proj.Lift, 0.3, d.Colors.Fall)
		}
		if d.World.Rock(p.Up(-1)) {
			d.landing(at, 0.4, view.Known)
		}
	}
	d.guide(p)
}

// slicedFloor draws a floor of the level being edited as the square cell that it is.
func (d *Drawing) slicedFloor(p world.Pos) {
	c := paint.Mix(paint.DepthColor(d.Colors, 0.56), d.Colors.Ink, 0.08*float32((p.X+p.Y)&1))
	d.pens[floors].Box(paint.Solid{Top: d.Proj.Floor(p), HalfX: 0.5, HalfY: 0.5, Depth: view.BlockRise, Color: c})
}

// sliced reports whether a cell is on a level that is shown cut through, with its rock.
func (d *Drawing) sliced(p world.Pos) bool {
	return p.Z == d.TopLevel() && (d.Look.Editing || d.Look.TopDown)
}

// slicedCell draws rock as a low block, and air with no floor as an arrow down.
func (d *Drawing) slicedCell(p world.Pos) {
	at := d.Proj.Floor(p)
	if d.Rock(p) >= view.Plain {
		c := paint.Mix(d.Colors.Plate, d.Colors.Rock, 0.3+0.05*float32((p.X+p.Y)&1))
		d.pens[raised].Box(paint.Solid{
			Top: at.By(0, 0, view.SliceHeight), HalfX: 0.5, HalfY: 0.5, Depth: view.SliceHeight, Color: c,
			HideX: d.Rock(p.Add(world.Pos{X: d.Proj.NearX})) >= view.Plain, HideY: d.Rock(p.Add(world.Pos{Y: d.Proj.NearY})) >= view.Plain,
		})
	} else if d.Open(p) >= view.Plain && d.Standing(p) == view.Unseen {
		d.pens[decals].Chevron(d.Proj.Point(at).By(0, 0.15), 0.25, 0.25, 0.1, paint.Fade(d.Colors.Fall, 0.8))
	}
}
