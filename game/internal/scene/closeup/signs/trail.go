package signs

import (
	"image/color"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/trace"
)

// footprints marks the last few moves, fainter as they age. The rails show the best way from the start, which need not be how the walker came.
func (s *Signs) footprints() {
	const moves, farthestBack = 5, 120
	v, age := s.view, float32(0)
	for step, e := range v.Trace.Backward(v.Moment.Step) {
		if age == moves || step < v.Moment.Step-farthestBack {
			return
		} else if e.Kind != trace.Move || e.At == e.From() {
			continue
		}
		age++
		floor := s.ground.FloorAt(e.From())
		if floor == nil || floor.Overhead || floor.Before != nil || floor.After != nil {
			continue
		}
		way, proj := geom.Flat(e.Delta).Unit(), s.pen.Proj
		ahead, aside, c := proj.Along(way), proj.Along(way.Across()), paint.Fade(v.Colors.Mine.Rail[1], 0.62-0.09*age)
		for side := float32(-1); side <= 1; side += 2 {
			at := s.place(floor.At).Add(ahead.Mul(0.17 * side)).Add(aside.Mul(0.11 * side))
			s.pen.Oval(at.Add(ahead.Mul(0.05)), ahead.Mul(0.085), aside.Mul(0.055), c)
			s.pen.Oval(at.Sub(ahead.Mul(0.09)), ahead.Mul(0.04), aside.Mul(0.042), c)
		}
	}
}

// plan points along the floors that the solver means to walk over.
func (s *Signs) plan() {
	from, plan := s.view.Motion.To, s.view.Trace.Notes().PlanAt(s.view.Moment.Step)
	for _, p := range plan {
		if s.ground.FloorAt(p) == nil || len(plan) == 1 { // a lone mark would not be read as a way
			return
		}
		way := geom.Flat(p.Sub(from)).Unit()
		ahead, side, at := s.pen.Proj.Along(way.Mul(0.13)), s.pen.Proj.Along(way.Across().Mul(0.16)), s.place(p)
		s.outlined(s.view.Colors.Mine.Untried, func(grow float32, c color.NRGBA) {
			s.pen.Line(at.Sub(ahead).Add(side), at.Add(ahead), 0.06+1.5*grow, c)
			s.pen.Line(at.Sub(ahead).Sub(side), at.Add(ahead), 0.06+1.5*grow, c)
		})
		from = p
	}
}
