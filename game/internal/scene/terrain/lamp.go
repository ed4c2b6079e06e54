package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// lampReach is how far the lamp lights a flat maze, in lattice points.
const lampReach = 11

// lamplight is how far each point round the lamp is from it by way of open floor, so that walls throw shade.
type lamplight struct {
	at    world.Pos
	steps [2*lampReach + 1][2*lampReach + 1]uint8 // plus 1, or 0 where the light does not come
	queue []world.Pos
}

func (l *lamplight) stepsTo(p world.Pos) *uint8 {
	if p = p.Sub(l.at); max(geom.Abs(p.X), geom.Abs(p.Y)) > lampReach {
		return nil
	}
	return &l.steps[p.Y+lampReach][p.X+lampReach]
}

// flood spreads the light over what is known to be open, and on to the walls, posts and blocks beside that.
func (l *lamplight) flood(v *view.View) {
	*l = lamplight{at: v.Lamp(), queue: append(l.queue[:0], v.Lamp())}
	*l.stepsTo(l.at) = 1
	for i := 0; i < len(l.queue); i++ {
		from := l.queue[i]
		for n, way := range view.Compass {
			p := from.Add(way)
			open := v.Open(p) == view.Known || v.Trace.Mapped() && v.Open(p) != view.Unseen
			if steps := l.stepsTo(p); steps != nil && *steps == 0 && (n < 4 || !open) {
				if *steps = *l.stepsTo(from) + 1; open {
					l.queue = append(l.queue, p)
				} else if behind := l.stepsTo(p.Add(way)); behind != nil && v.Block(p.Add(way)) != view.Unseen && *behind == 0 {
					*behind = *steps + 1
				}
			}
		}
	}
}

// warmth is how much of the light falls at a distance from a point, towards the lamp if that is negative.
// Where every number is to be read the light is low.
func (d *Drawing) warmth(p world.Pos, beyond float32) float32 {
	steps := d.lamp.stepsTo(p)
	if !d.Lamplit() || steps == nil || *steps == 0 {
		return 0
	}
	t := geom.Smooth(1 - (max(geom.Flat(p.Sub(d.Lamp())).Len(), 0.7*float32(*steps-1))+beyond)/(lampReach-1.5))
	if d.inFull {
		return 0.3 * t
	}
	return t
}

// lit returns a colour in so much light. What has been trodden catches all of it, and the dark only a glow.
func (d *Drawing) lit(c color.NRGBA, warmth float32, trodden bool) color.NRGBA {
	colors := d.Colors.Mine
	if !trodden {
		return paint.Mix(c, colors.Glow, 0.22*warmth*warmth)
	}
	return paint.Mix(paint.Mix(c, colors.Floor[1], geom.Clamp01(1.25*warmth)), colors.Floor[2], geom.Clamp01(1.3*warmth-0.85))
}
