package scene

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// overlay is the part of a frame that moves. It lies over all the terrain, so the walker is never hidden.
type overlay struct {
	*Scene
	pen
	motion motion
	size   float32 // of the walker and its signs: larger when the maze is seen from afar
}

func (s *Scene) drawOverlay(unit float32) {
	s.overlay.reset()
	o := overlay{s, s.pen(&s.overlay), s.motion(), max(0.82*s.signScale(), 11/unit)}
	if s.castsShadows() && !s.look.Editing {
		o.plumbLine()
	}
	if o.motion.happened {
		o.trail()
	}
	if s.look.Notes {
		o.plan()
	}
	if s.moment.Steering {
		o.targets()
	}
	if s.moment.Pointing {
		o.cursor()
	}
	o.celebration()
	if s.style == board {
		o.mouse()
	} else {
		o.walker()
	}
	o.lastEvent()
}

// plumbLine ties the walker to its place on the ground.
func (o *overlay) plumbLine() {
	at := o.motion.steady()
	ground := spot{at.x, at.y, o.groundHeight()}
	o.dashes(o.point(at.by(0, 0, -blockRise)), o.point(ground), 0.6*o.size, 0.06*o.size, fade(o.colors.Trail, 0.5))
	o.ring(ground, 0.4*o.size, 0.08*o.size, fade(o.colors.Trail, 0.6))
}

// onLevel reports whether a move belongs in the picture: seen from above, only those of one level do.
func (o *overlay) onLevel(from, to world.Pos) bool {
	return !o.look.TopDown || from.Z == o.topLevel() || to.Z == o.topLevel()
}

func (o *overlay) trail() {
	const length, lookBack = 9, 400
	head, age := o.point(o.motion.steady()), float32(0)
	for step, e := range o.trace.Backward(o.moment.Step) {
		if age >= length || step < o.moment.Step-lookBack || e.Kind == trace.Expand {
			return
		}
		if e.Kind != trace.Move {
			continue
		}
		path, strength := o.path(e.From(), e.At), 1-age/length
		if age > 0 && o.point(path[2]).Sub(head).Len() > 2.5 || !o.onLevel(e.From(), e.At) {
			return // the mouse was put back, or the walker came from another level
		}
		width, c := 0.17*o.size*(0.35+0.65*strength), fade(o.colors.Trail, 0.9*strength)
		pastCorner := step < o.moment.Step || o.motion.phase > 0.5
		if corner := o.point(path[1]); pastCorner && e.From().Z != e.At.Z {
			o.line(head, corner, width, c)
			head = corner
		}
		o.line(head, o.point(path[0]), width, c)
		head = o.point(path[0])
		age++
	}
}

func (o *overlay) plan() {
	const longest = 200
	from, plan := o.motion.to, o.trace.Notes().PlanAt(o.moment.Step)
	for _, to := range plan[:min(len(plan), longest)] {
		if path := o.path(from, to); o.onLevel(from, to) {
			o.dashes(o.point(path[0]), o.point(path[1]), 0.55*o.size, 0.11*o.size, o.colors.Thought)
			o.dashes(o.point(path[1]), o.point(path[2]), 0.55*o.size, 0.11*o.size, o.colors.Thought)
		}
		from = to
	}
	if len(plan) > 0 && len(plan) <= longest && o.onLevel(from, from) {
		o.ring(o.floor(from), 0.32*o.size, 0.08*o.size, o.colors.Thought)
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
			o.ring(at, 0.2*o.size, 0.07*o.size, c)
		}
	}
}

func (o *overlay) cursor() {
	p := o.moment.Cursor
	if !o.onLevel(p, p) {
		return
	}
	at := o.floor(p)
	if o.style != blocks && o.wall(p) != Unseen {
		at.h += wallHeight
	} else if o.look.Editing && o.style == blocks && o.world.Rock(p) {
		at.h += sliceHeight
	}
	halfX, halfY := o.half(p)
	o.tile(at, halfX+0.1, halfY+0.1, fade(o.colors.Lamp, 0.55))
	o.rim(at, halfX+0.16, halfY+0.16, 0.09, o.colors.Ink)
}

// lastEvent marks what the step being shown did: each kind has its own shape.
func (o *overlay) lastEvent() {
	m, e := o.motion, o.motion.event
	at, t := o.floor(e.At), smooth(m.phase)
	switch {
	case !m.happened || o.moment.Ending == Out:
	case e.Kind == trace.Bump:
		d := e.Delta
		hit := o.point(at.by(0.75*float32(d.X), 0.75*float32(d.Y), o.size*(0.35+0.65*float32(d.Z))))
		o.outlined(func(grow float32, c color.NRGBA) { o.cross(hit, o.size*(0.1+0.1*t), o.size*0.13+2*grow, c) }, o.colors.Bump)
	case e.Kind == trace.Expand:
		o.ring(at, o.size*(0.3+0.3*t), 0.13*o.size, o.colors.Lamp)
	case e.Drop > 0 && e.At.Z < e.From().Z:
		head := o.point(m.steady()).by(0, -2*o.size)
		for _, x := range []float32{-0.3, 0, 0.3} {
			o.line(head.by(x*o.size, abs(x)), head.by(x*o.size, -0.6*o.size), 0.08*o.size, o.colors.Fall)
		}
	case e.At.Z > e.From().Z:
		o.chevron(o.point(m.steady()).by(0, -2.5*o.size), 0.3*o.size, -0.3*o.size, 0.12*o.size, o.colors.Climb)
	case e.Discovers:
		half := o.size * (0.3 + 0.3*t)
		o.rim(at, half, half, 0.05*o.size, fade(o.colors.Walker, 0.9-0.5*t))
	}
}

// celebration rings the place where the walker got out.
func (o *overlay) celebration() {
	if o.moment.Ending != Out {
		return
	}
	at := o.motion.steady()
	o.disc(at, 1.5*o.size, fade(o.colors.Exit, 0.18))
	o.ring(at, 1.5*o.size, 0.08*o.size, o.colors.Exit)
	centre := o.point(at).by(0, -o.size*o.lift)
	for _, ray := range unitCircle[11:] {
		o.line(centre.Add(ray.Mul(1.9*o.size)), centre.Add(ray.Mul(2.5*o.size)), 0.1*o.size, o.colors.Exit)
	}
}

// outlined draws a figure twice, first dark and a little larger, so that it stands out on any ground.
func (o *overlay) outlined(figure func(grow float32, c color.NRGBA), c color.NRGBA) {
	figure(0.07*o.size, o.colors.Shade)
	figure(0, c)
}
