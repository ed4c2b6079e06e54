package scene

// cutaway is the window that opens in whatever would cover the walker.
type cutaway struct {
	walker spot
	level  int
	centre Point
	bounds Rect // only shapes that lie wholly within are changed
}

// cutawayRadius is in scene units.
const cutawayRadius = 4

// moveCutaway brings the window to the walker.
func (s *Scene) moveCutaway() {
	var next cutaway
	if s.style != board && !s.fromAbove() && !s.look.Editing && !s.lampLit() {
		place := s.motion.place()
		next = cutaway{walker: s.motion.steady(), level: place.Z}
		if s.Large() { // where many levels lie under the window, so that it is dear to repaint
			next.walker = s.proj.floor(place)
		}
		next.centre = s.proj.point(next.walker).by(0, -0.4*s.proj.lift)
		next.bounds = around(next.centre, cutawayRadius+1.4, cutawayRadius+1.8)
	}
	if next != s.cutaway {
		s.damage.add(s.cutaway.bounds)
		s.damage.add(next.bounds)
		s.cutaway = next
	}
}

// uncut returns how much of its opacity a shape near the walker keeps. What covers the walker is left as an outline.
func (s *Scene) uncut(shape *shape) float32 {
	w, p := &s.cutaway, shape.at()
	if p.Z <= w.level+1 { // the next level up is a stair that the walker may take
		return 1
	}
	// The steeper the view, the less nearer the viewer a thing need be to cover the walker.
	at := s.proj.floor(p)
	if s.proj.nearness(at)-s.proj.nearness(w.walker) < 0.3-cutawayRadius*s.look.Tilt {
		return 1
	}
	left := float32(0.08)
	if shape.role == edge {
		left = 0.4
	}
	away := s.proj.point(at).Sub(w.centre).Len() / cutawayRadius
	return left + (1-left)*clamp01((away-0.75)/0.25)
}
