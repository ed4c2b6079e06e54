package scene

import "lampless/bitmap/world"

// ribbon is the best known way from the start to the walker, kept until the next step.
type ribbon struct {
	step, events int
	places       []world.Pos // from the walker back
	knots        []knot
}

// knot is a point of the ribbon in the picture.
type knot struct {
	at     Point
	shown  bool // its level is in the picture
	hidden bool // behind a higher floor
}

// longestRibbon bounds the work of a frame. A longer way loses its beginning.
const longestRibbon = 1500

// knots returns the ribbon, from the walker's last resting place back to the start.
func (s *Scene) knots() []knot {
	r, m := &s.ribbon, s.motion
	step, last := s.moment.Step, m.to
	if m.phase < 1 && m.from != m.to {
		step, last = step-1, m.from
	}
	if r.knots != nil && r.step == step && r.events == s.shown.events && s.levels.front < 0 {
		return r.knots
	}
	r.step, r.events = step, s.shown.events
	r.places, r.knots = s.survey.Way(r.places[:0], last, step, longestRibbon), r.knots[:0]
	for i, p := range r.places {
		k := knot{s.Place(p), s.shows(p), s.covered(p)}
		if i > 0 && (abs(p.Z-r.places[i-1].Z) > 1 || s.style == tower && p.Z != r.places[i-1].Z) {
			r.knots = append(r.knots, knot{s.Place(s.corner(p, r.places[i-1])), k.shown, k.hidden})
		}
		r.knots = append(r.knots, k)
	}
	// Rounding the corners turns a zigzag of cells into the line that it stands for.
	for i, before := 1, (knot{}); i < len(r.knots)-1 && s.style != board; i++ {
		if i == 1 {
			before = r.knots[0]
		}
		k := r.knots[i]
		if middle := before.at.Towards(r.knots[i+1].at, 0.5); middle.Sub(k.at).Len() < 1.2 {
			r.knots[i].at = k.at.Towards(middle, 0.4)
		}
		before = k
	}
	return r.knots
}

// covered reports whether a known floor lies between a place and the viewer.
func (s *Scene) covered(p world.Pos) bool {
	const within = 10 // levels
	at := s.Place(p)
	for z := p.Z + 2; z <= min(p.Z+within, s.topLevel()) && p.Z != s.levels.front; z++ {
		on := s.proj.under(at, s.proj.heights[z])
		if s.standing(world.Pos{X: round(on.x), Y: round(on.y), Z: z}) == known {
			return true
		}
	}
	return false
}

// bestWay draws the ribbon. It is thin and faint where it passes under a floor.
func (o *overlay) bestWay() {
	knots, width := o.knots(), min(max(0.17*o.signScale(), 0.12*o.size), 7*o.pixel)
	if o.look.Notes && o.style == board { // it must leave the numbers legible
		width *= 0.6
	}
	view := o.view.grow(2, 2)
	for _, outline := range [2]bool{true, false} {
		from := knot{at: o.focus, shown: o.shows(o.motion.place())}
		for i, to := range knots {
			if to.at.Sub(from.at).Len() < 4*o.pixel && i < len(knots)-1 {
				continue
			}
			switch hidden := from.hidden && to.hidden; {
			case !from.shown || !to.shown || !view.overlaps(Rect{from.at, from.at}.include(to.at)):
			case hidden && !outline:
				o.dashes(from.at, to.at, 3*width, width/2, fade(o.colors.Trail, 0.6))
			case hidden:
			case outline:
				o.line(from.at, to.at, width+1.6*o.pixel, mix(o.colors.Trail, o.colors.Shade, 0.75))
			default:
				o.line(from.at, to.at, width, o.colors.Trail)
			}
			from = to
		}
	}
}
