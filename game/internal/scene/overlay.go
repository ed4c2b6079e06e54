package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// overlay is the part of a frame that moves. It lies over all the terrain, so the walker is never hidden.
type overlay struct {
	*Scene
	pen
	size  float32 // of the walker and its signs: larger when the maze is seen from afar
	pixel float32 // the scene units to one of the viewer's pixels
	view  Rect    // the part of the scene that shows
	busy  Rect    // what the walker and its signs take, which labels keep off
}

// walkerPixels is the least height of the walker in a viewport. It is less in one that has little room.
func walkerPixels(v Viewport) float32 {
	size := v.Area.Size()
	return min(max(min(size.X, size.Y)*0.135, 20), 46)
}

func (o *overlay) draw(v Viewport) {
	o.reset()
	o.pixel, o.view = 1/v.Frame.Scale, Rect{v.Frame.Scene(v.Area.Min), v.Frame.Scene(v.Area.Max)}
	least := walkerPixels(v) / walkerHeight
	if o.look.TopDown || o.fromAbove() && o.style != blocks { // where it lies on the map, and would hide its neighbours
		least /= 2
	}
	o.size = max(0.82*o.signScale(), least*o.pixel)
	body := around(o.focus.by(0, -0.8*o.size), 0.7*o.size, 1.1*o.size)
	o.busy = body
	if !o.look.Editing && !o.givesWay() {
		o.plumbLine()
		o.disc(o.motion.steady(), 0.36*o.size, fade(o.colors.Shade, 0.35))
		o.bestWay()
	}
	o.fastestRoute()
	o.breaches()
	if o.look.Notes && !o.look.Quiz && !o.givesWay() {
		o.plan()
	}
	if o.moment.Steering {
		o.targets()
	}
	if o.moment.Pointing {
		o.cursor()
	}
	o.celebration()
	o.lastEvent(func() {
		if o.style == board {
			o.mouse()
		} else {
			o.walker()
		}
	})
	if o.moment.Phase < 1 { // in play the signs come and go, and labels that dodged them would dance
		o.busy = body
	}
}

// plumbLine ties the walker to its place on the ground, unless that is hidden.
func (o *overlay) plumbLine() {
	at, c := o.motion.steady(), fade(o.colors.Ink, 0.4)
	ground := spot{at.x, at.y, o.levels.ground}
	if !o.castsShadows() || o.floorAt(o.point(ground), 0, o.topLevel()) {
		return
	}
	o.dashes(o.point(at.by(0, 0, -floorDepth)), o.point(ground), 7*o.pixel, 1.2*o.pixel, c)
	o.disc(ground, 0.22*o.size, c)
}

// shows reports whether a point's level is in the picture.
func (s *Scene) shows(p world.Pos) bool {
	return p.Z >= s.bottomLevel() && p.Z <= s.topLevel() && s.levels.looks[p.Z].opacity > 0.5
}

func (o *overlay) plan() {
	const longest = 200
	from, plan := o.motion.to, o.trace.Notes().PlanAt(o.moment.Step)
	dash := func(a, b Point) { o.dashes(a, b, 0.4*o.size, 0.09*o.size, o.colors.Thought) }
	for _, to := range plan[:min(len(plan), longest)] {
		if path := o.path(from, to); from.Z == to.Z && o.shows(to) {
			dash(o.between(knot{at: o.point(path[0]), labelled: o.labelled(from)}, knot{at: o.point(path[2]), labelled: o.labelled(to)}))
		} else if o.shows(from) || o.shows(to) {
			dash(o.point(path[0]), o.point(path[1]))
			dash(o.point(path[1]), o.point(path[2]))
		}
		from = to
	}
	if len(plan) > 0 && len(plan) <= longest && o.shows(from) && !o.labelled(from) {
		foot := o.Place(from)
		o.outlined(func(grow float32, c color.NRGBA) { // a map pin
			o.triangle(foot.by(0, -0.2*o.size), 0.18*o.size+1.5*grow, c)
			o.ball(foot.by(0, -0.42*o.size), 0.2*o.size+grow, c)
		}, o.colors.Thought)
	}
}

// targets shows a person where a move can be aimed.
func (o *overlay) targets() {
	ways, stride := compass[:], float32(1.35*o.size)
	if o.style == board {
		ways, stride = compass[:4], 2
	}
	for _, way := range ways {
		at := o.floor(o.motion.to).by(stride*float32(way.X), stride*float32(way.Y), 0)
		c := fade(o.colors.Ink, 0.85)
		if o.rock(o.motion.to.Add(way).Up(o.moment.Aim)) == known {
			c = fade(o.colors.Faint, 0.4)
		}
		if aim := float32(o.moment.Aim) * o.size; aim != 0 {
			o.chevron(o.point(at).by(0, -0.14*aim), 0.26*o.size, -0.28*aim, 0.11*o.size, c)
		} else {
			out := o.along(flat(way)).unit().Mul(0.2 * o.size)
			o.fill(c, o.point(at).Add(out), o.point(at).Sub(out).Add(out.across()), o.point(at).Sub(out).Sub(out.across()))
		}
	}
}

func (o *overlay) cursor() {
	p := o.moment.Cursor
	if !o.shows(p) && o.fromAbove() {
		return
	}
	at := o.floor(p)
	if o.style != blocks && o.wall(p) != Unseen {
		at.h += wallHeight
	} else if o.block(p) != Unseen {
		at.h += blockHeight
	} else if o.look.Editing && o.style == blocks && o.world.Rock(p) {
		at.h += sliceHeight
	}
	halfX, halfY := o.half(p)
	wash := fade(o.colors.Lamp, 0.55)
	if o.look.Quiz || o.showsSearch() { // the numbers under it must stay legible
		wash = fade(o.colors.Lamp, 0.2)
	}
	o.tile(at, halfX+0.1, halfY+0.1, wash)
	o.rim(at, halfX+0.16, halfY+0.16, 0.09, o.colors.Ink)
}

// celebration puts rays around the place where the walker got out.
func (o *overlay) celebration() {
	if o.moment.Ending != Out || o.givesWay() {
		return
	}
	at := o.motion.steady()
	o.disc(at, 1.1*o.size, fade(o.colors.Exit, 0.25))
	centre := o.point(at).by(0, -o.size*o.lift)
	o.busy = o.busy.include(centre.by(0, -1.7*o.size))
	for _, ray := range unitCircle[11:] {
		o.line(centre.Add(ray.Mul(1.2*o.size)), centre.Add(ray.Mul(1.7*o.size)), 0.1*o.size, o.colors.Exit)
	}
}

// outlined draws a figure twice, first dark and a little larger, so that it stands out on any ground.
func (o *overlay) outlined(figure func(grow float32, c color.NRGBA), c color.NRGBA) {
	figure(0.06*o.size, o.colors.Shade)
	figure(0, c)
}
