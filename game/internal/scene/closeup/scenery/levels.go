package scenery

import (
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// drawSteps leads from a floor up to the next, if the way goes there or the floor is a passage. In open ground, steps up every ledge would be clutter.
func (s *Scenery) drawSteps(c *litColumn) {
	if c.High == c.At.Z {
		return
	}
	var above *nearby.Column
	level := 0
	for _, way := range view.Compass {
		if up := s.ground.FloorAt(c.At.Add(way).Up(1)); up != nil && (above == nil || up == c.Before || up == c.After) {
			above = up
		}
		if s.level(c, way) {
			level++
		}
	}
	if above == nil || level > 1 && above != c.Before && above != c.After {
		return
	}
	way := geom.Flat(above.At.Sub(c.At))
	along, across, reach := way.Unit(), way.Unit().Across().Mul(0.34), 0.62*way.Len()
	for i := range 2 {
		tread := i // from the far one to the near one
		if s.pen.Proj.Along(way).Y < 0 {
			tread = 1 - i
		}
		at := func(t, side float32) geom.Spot {
			shift := along.Mul(0.16 + (reach-0.16)*t).Add(across.Mul(side))
			return middle(c.Column, float32(c.At.Z)+float32(tread+1)/3).By(shift.X, shift.Y, 0)
		}
		from, to := float32(tread)/2, float32(tread+1)/2
		s.slab(c, []geom.Spot{at(from, -1), at(to, -1), at(to, 1), at(from, 1)}, float32(tread+1)/3)
	}
}

// drawDrop marks a one-way fall into a column: chevrons down the shaft, and a barrier's stripes on each ledge.
func (s *Scenery) drawDrop(c *litColumn) {
	t, step, top := s.view.Trace, s.view.Moment.Step, c.At.Z
	for t.FellThrough(cell(c.Column, top), step) {
		top++
	}
	pink := s.dim(c.light, s.view.Colors.Fall)
	for h := float32(min(top, c.High)) - 0.2; h > float32(c.At.Z)+0.4; h -= 0.5 {
		s.pen.Chevron(s.pen.Proj.Point(middle(c.Column, h)), 0.22, 0.17, 0.08, pink)
	}
	for _, way := range view.Compass {
		if below := s.ground.Column(c.At.Add(way)); below != nil && below.Kind == nearby.Floor && below.At.Z < c.At.Z-1 && t.FellThrough(cell(below, c.At.Z-1), step) {
			out := geom.Flat(way).Unit()
			lip := s.pen.Proj.Point(middle(c.Column, float32(c.At.Z)).By(0.42*out.X, 0.42*out.Y, 0))
			half := s.pen.Proj.Along(out.Across().Mul(0.36))
			s.pen.Line(lip.Sub(half), lip.Add(half), 0.14, pink)
			s.pen.Dashes(lip.Sub(half), lip.Add(half), 0.34, 0.1, s.dim(c.light, s.view.Colors.Shade))
		}
	}
}
