package scene

import (
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// framing is the history of the part of the picture that holds what is known. It grows
// in a few large stages and not with each discovery, since a camera that changes
// its scale has all the terrain painted again.
type framing struct {
	look   view.Look
	places int       // how many of the survey's are taken in
	tight  geom.Rect // around those
	stages []stage
}

type stage struct {
	step  int
	frame geom.Rect
}

const (
	easeSteps = 10 // a stage comes in over so many steps
	elbowRoom = 2.4
)

// extend takes in a place that was found at a step.
func (f *framing) extend(at geom.Point, step int, cell float32) {
	if len(f.stages) == 0 {
		f.tight, f.stages = at.Rect(), []stage{{step, geom.Around(at, 5*cell, 4*cell)}}
	}
	f.tight = f.tight.Include(at)
	size, last := f.tight.Size(), f.stages[len(f.stages)-1].frame
	side := max(size.X, size.Y)
	needed := f.tight.Grow(elbowRoom+0.015*side, elbowRoom+0.015*side)
	if !last.Holds(needed) {
		spare := 0.6 + 0.025*side
		f.stages = append(f.stages, stage{step, last.Union(needed.Grow(spare, spare))})
	}
}

// Known returns the part of the picture that a camera should frame at the moment shown: what the
// solver knows, with a margin. Fit it into a [Viewport.Stage]. It holds the walker, grows smoothly
// with the step and the phase, and mostly stands still. If the look shows the whole maze, it is [view.View.Bounds].
func (s *Scene) Known() geom.Rect {
	v, f := s.View, &s.framing
	if v.Look.Unknown != view.Unseen {
		return v.Bounds()
	}
	if f.look != v.Look {
		*f = framing{look: v.Look}
	}
	for found := v.Survey.Found(v.Moment.Step); f.places < found; f.places++ {
		place := v.Survey.Place(f.places)
		f.extend(v.Place(place.At), place.Step, v.CellWidth())
	}
	now, frame := float32(v.Moment.Step-1)+v.Moment.Phase, f.stages[0].frame
	for i, next := range f.stages[1:] {
		if next.step > v.Moment.Step {
			break
		}
		last, t := f.stages[i].frame, geom.Smooth((now-float32(next.step-1))/easeSteps)
		frame = geom.Rect{Min: frame.Min.Add(next.frame.Min.Sub(last.Min).Mul(t)), Max: frame.Max.Add(next.frame.Max.Sub(last.Max).Mul(t))}
	}
	whole := v.Bounds() // past which there is nothing to come, so that a small maze is not shown smaller than it fits
	return geom.Rect{Min: whole.Nearest(frame.Min), Max: whole.Nearest(frame.Max)}.Union(geom.Around(v.Focus, elbowRoom, elbowRoom))
}
