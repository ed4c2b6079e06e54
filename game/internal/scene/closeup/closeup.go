// Package closeup is the close view of a mine: the ground near the walker, true to scale, where each
// probe reveals a cell and the cell stays. It is drawn afresh for each frame, in a time that does not depend on the mine.
//
// Package nearby chooses the ground, scenery draws it, signs adds the walker, and hud the words and the map.
package closeup

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/hud"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/closeup/scenery"
	"lampless/game/internal/scene/closeup/signs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// It looks down more steeply than the map does, so that a wall hides less, and from a side on which no neighbour is right behind the walker.
const squash, corner = 0.74, 0.3

// CellSide is the length of a cell's side, in scene units.
const CellSide = math.Sqrt2

// Closeup is the close view of one run.
type Closeup struct {
	view    *view.View
	proj    geom.Projection // whose heights are levels
	ground  *nearby.Ground
	scenery *scenery.Scenery
	signs   *signs.Signs
	hud     *hud.HUD
	pad     paint.Pad
	laid    laid
}

// laid is all that the ground depends on. A bump changes none of it.
type laid struct {
	look   view.Look
	walker world.Pos
	moves  int // that were no bumps
}

// New returns the close view of a view.
func New(v *view.View) *Closeup {
	ground := nearby.New(v)
	return &Closeup{view: v, ground: ground, scenery: scenery.New(v, ground), signs: signs.New(v, ground), hud: hud.New(v)}
}

// Suits reports whether the close view can show what a view asks for. It shows only what the walker has found
// out, so the true maze, a search with a map, a cut, a plan, an edit and a quiz need the map; and so does the journey, once it is over.
func Suits(v *view.View) bool {
	look := v.Look
	return v.Shape.Gravity && look.Unknown == view.Unseen && look.Hidden == 0 && !v.ReadAsPlan() &&
		!look.TopDown && !look.Editing && !look.Quiz && v.Moment.Ending != view.Out
}

// update follows the view.
func (c *Closeup) update() {
	v := c.view
	now := laid{v.Look, v.Motion.To, v.Counts.Moves - v.Counts.Bumps}
	if c.proj.Heights == nil {
		c.proj.Heights = make([]float32, v.Extent.Z)
		for z := range c.proj.Heights {
			c.proj.Heights[z] = float32(z)
		}
	} else if now == c.laid {
		return
	}
	c.laid, c.proj = now, geom.NewProjection(v.Extent, c.proj.Heights, v.Look.Angle+corner*(1-v.Look.Tilt), v.Look.Tilt, squash)
	c.proj.Lift *= view.BlockRise
	c.ground.Lay(&c.proj)
}

// Point returns where a spot, with its height in levels, lies in the close view's picture.
func (c *Closeup) Point(s geom.Spot) geom.Point {
	c.update()
	return c.proj.Point(s)
}

// Walker returns where the walker is, with its height in levels.
func (c *Closeup) Walker() geom.Spot {
	c.update()
	return c.view.Motion.Steady(&c.proj)
}

// Aim returns where a camera should look: ahead of the walker, the way that its last few moves
// went. It rests on no later step, so it is the same however much of the run is recorded, and a bump leaves it still.
func (c *Closeup) Aim() geom.Spot {
	const moves, farthestBack, lead = 6, 200, 0.13
	v, at := c.view, c.Walker()
	var before, now world.Pos // the sums of the moves up to the last but one, and up to the last
	seen, moving := 0, v.Motion.From != v.Motion.To
	for step, e := range v.Trace.Backward(v.Moment.Step) {
		if seen > moves || step < v.Moment.Step-farthestBack {
			break
		} else if e.Kind != trace.Move || e.At == e.From() {
			continue
		}
		if seen < moves {
			now = now.Add(e.Delta)
		}
		if seen++; seen > 1 {
			before = before.Add(e.Delta)
		}
	}
	ahead := geom.Flat(now)
	if moving {
		ahead = geom.Flat(before).Towards(ahead, v.Motion.Phase)
	}
	// It leans away from the boundary, beyond which there is nothing to see.
	inwards := func(x float32, extent int) float32 { return 0.3 * (max(3.5-x, 0) - max(x+4.5-float32(extent), 0)) }
	return at.By(lead*ahead.X+inwards(at.X, v.Extent.X), lead*ahead.Y+inwards(at.Y, v.Extent.Y), 0.5)
}

// Stage returns the part of a viewport's room that a camera should centre the [Closeup.Aim] in.
func Stage(room geom.Rect) geom.Rect { return hud.LayoutIn(room).Stage }

// Paint paints the close view in a room, given with its frame in the viewer's pixels, over the palette's Ground.
func (c *Closeup) Paint(canvas paint.Canvas, frame geom.Frame, room geom.Rect, density float32) {
	c.update()
	pen := c.pad.Straight(canvas, frame.Denser(density), room.Mul(density), &c.proj)
	c.scenery.Draw(pen, frame.Shows(room))
	c.signs.Draw(pen)
	c.hud.Draw(c.pad.Straight(canvas, geom.Frame{Scale: density, Density: density}, room.Mul(density), nil), &c.proj, room)
}
