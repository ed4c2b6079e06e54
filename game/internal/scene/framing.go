package scene

// framing is the history of the part of the picture that holds what is known. It grows
// in a few large stages and not with each discovery, since a camera that changes
// its scale has all the terrain painted again.
type framing struct {
	places int  // how many of the survey's are taken in
	tight  Rect // around those
	stages []stage
}

type stage struct {
	step  int
	frame Rect
}

const (
	easeSteps = 10 // a stage comes in over so many steps
	elbowRoom = 2.4
)

// Known returns the part of the picture that a camera should frame at the moment shown: what the
// solver knows, with a margin. Fit it into a [Viewport.Stage]. It holds the walker, grows smoothly
// with the step and the phase, and mostly stands still. If the look shows the whole maze, it is [Scene.Bounds].
func (s *Scene) Known() Rect {
	if s.look.Unknown != Unseen {
		return s.Bounds()
	}
	f := &s.framing
	for found := s.survey.Found(s.moment.Step); f.places < found; f.places++ {
		place := s.survey.Place(f.places)
		f.include(s.Place(place.At), place.Step, s.CellWidth())
	}
	now, frame := float32(s.moment.Step-1)+s.moment.Phase, f.stages[0].frame
	for i, next := range f.stages[1:] {
		if next.step > s.moment.Step {
			break
		}
		last, t := f.stages[i].frame, smooth((now-float32(next.step-1))/easeSteps)
		frame = Rect{frame.Min.Add(next.frame.Min.Sub(last.Min).Mul(t)), frame.Max.Add(next.frame.Max.Sub(last.Max).Mul(t))}
	}
	whole := s.Bounds() // past which there is nothing to come, so that a small maze is not shown smaller than it fits
	return Rect{whole.nearest(frame.Min), whole.nearest(frame.Max)}.Union(around(s.focus, elbowRoom, elbowRoom))
}

// include takes in a place that was found at a step.
func (f *framing) include(at Point, step int, cell float32) {
	if len(f.stages) == 0 {
		f.tight, f.stages = Rect{at, at}, []stage{{step, around(at, 5*cell, 4*cell)}}
	}
	f.tight = f.tight.include(at)
	size, last := f.tight.Size(), f.stages[len(f.stages)-1].frame
	side := max(size.X, size.Y)
	needed := f.tight.grow(elbowRoom+0.015*side, elbowRoom+0.015*side)
	if !last.holds(needed) {
		spare := 0.6 + 0.025*side
		f.stages = append(f.stages, stage{step, last.Union(needed.grow(spare, spare))})
	}
}
