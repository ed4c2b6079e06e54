package scenery

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// floorColor returns a floor's colour so many cells farther from the walker than its middle. What lies lower recedes.
func (s *Scenery) floorColor(c *litColumn, farther float32) color.NRGBA {
	shades, warm := &s.colors.Floor, warmthAt(c.distance+farther)
	face := paint.Mix(paint.Mix(shades[0], shades[1], geom.Smooth(2.2*warm)), shades[2], geom.Clamp01(2*warm-1))
	if s.view.World.Goal(c.At) {
		face = s.view.Colors.Exit
	}
	if m := &s.view.Motion; m.Event.Discovers && m.To == c.At {
		face = paint.Mix(face, s.colors.Opening, 1-geom.Smooth(2*m.Phase))
	}
	depth := 0.12*min(max(s.walker.H-float32(c.At.Z), 0), 3) + 0.025 + 0.025*noise(c.At.X, c.At.Y, 4)
	return s.dim(c.light, paint.Mix(face, s.colors.Rock[0], depth))
}

// groundLevel is the height of a column's floor, or else of the unknown there.
func groundLevel(c *nearby.Column) float32 {
	if c.Kind == nearby.Floor {
		return float32(c.At.Z)
	}
	return float32(c.Low) - sunk
}

// drawFloor draws a resting place, with its corners cut where no other floor meets them.
func (s *Scenery) drawFloor(c *litColumn) {
	var room [8]geom.Spot
	rim, centre := room[:0], middle(c.Column, float32(c.At.Z))
	for i, corner := range corners {
		x, y := float32(corner.X)/2, float32(corner.Y)/2
		if s.level(c, world.Pos{X: corner.X}) || s.level(c, world.Pos{Y: corner.Y}) || s.level(c, corner) {
			rim = append(rim, centre.By(x, y, 0))
		} else if i%2 == 0 {
			rim = append(rim, centre.By(x, 0.66*y, 0), centre.By(0.66*x, y, 0))
		} else {
			rim = append(rim, centre.By(0.66*x, y, 0), centre.By(x, 0.66*y, 0))
		}
	}
	s.slab(c, rim, s.exposed(c))
	if c.Low < c.At.Z || c.Overhead {
		s.drawBrinks(c, rim, paint.Mix(s.floorColor(c, 0), s.colors.Rock[0], 0.5))
	}
}

// drawBrinks lines the sides of a floor that have a lower one beyond them, since a cliff that faces away does not show.
func (s *Scenery) drawBrinks(c *litColumn, rim []geom.Spot, line color.NRGBA) {
	if c.Overhead {
		line = s.view.Colors.Fall
	}
	for i, from := range rim {
		to := rim[(i+1)%len(rim)]
		out := geom.Pt(to.Y-from.Y, from.X-to.X).Unit()
		beyond := s.ground.Column(c.At.Add(world.Pos{X: geom.Round(out.X), Y: geom.Round(out.Y)}))
		if c.Overhead || beyond != nil && groundLevel(beyond) < from.H-0.5 && s.pen.Proj.Along(out).Y < 0 {
			s.pen.Line(s.pen.Proj.Point(from), s.pen.Proj.Point(to), 0.055, line)
		}
	}
}

// exposed returns how many levels of a floor's sides show over the ground before it.
func (s *Scenery) exposed(c *litColumn) (depth float32) {
	proj := s.pen.Proj
	for _, way := range [...]world.Pos{{X: proj.NearX}, {Y: proj.NearY}, {X: proj.NearX, Y: proj.NearY}} {
		if next := s.ground.Column(c.At.Add(way)); next == nil || next.Kind == nearby.Void {
			depth = max(depth, 0.8)
		} else {
			depth = max(depth, float32(c.At.Z)-groundLevel(next))
		}
	}
	return depth
}

// level reports whether a neighbour is a floor on a floor's own level.
func (s *Scenery) level(c *litColumn, way world.Pos) bool {
	return s.ground.FloorAt(c.At.Add(way)) != nil
}

// drawFillets fills each corner of a column that lies between two floors of one level. That joins
// the floors that meet only at a corner, as a diagonal move does.
func (s *Scenery) drawFillets(c *litColumn) {
	for i, corner := range corners {
		a := s.ground.Column(c.At.Add(world.Pos{X: corner.X}))
		if a == nil || a.Kind != nearby.Floor || c.Kind == nearby.Floor && c.At.Z >= a.At.Z {
			continue
		}
		b := s.ground.FloorAt(cell(c.Column, a.At.Z).Add(world.Pos{Y: corner.Y}))
		if b == nil {
			continue
		}
		x, y := float32(corner.X), float32(corner.Y)
		tip := middle(c.Column, float32(a.At.Z)).By(x/2, y/2, 0)
		rim := [3]geom.Spot{tip, tip.By(-0.46*x, 0, 0), tip.By(0, -0.46*y, 0)}
		if i%2 == 1 {
			rim[1], rim[2] = rim[2], rim[1]
		}
		between := litColumn{Column: a, light: s.lightAt(a)}
		between.distance = (between.distance + s.lightAt(b).distance) / 2
		s.slab(&between, rim[:], tip.H-groundLevel(c.Column))
	}
}

// slab draws a piece of floor whose rim runs anticlockwise: a crust of its own colour, on rock that reaches so far down.
func (s *Scenery) slab(c *litColumn, rim []geom.Spot, depth float32) {
	const crust = 0.15
	var room [8]geom.Point
	top, lift, face := room[:len(rim)], s.pen.Proj.Lift, s.floorColor(c, 0)
	for i, corner := range rim {
		top[i] = s.pen.Proj.Point(corner)
	}
	for i, from := range top {
		j := (i + 1) % len(top)
		if to := top[j]; to.X > from.X && depth > 0 {
			normal, foot := unit(geom.Spot{X: rim[j].Y - rim[i].Y, Y: rim[i].X - rim[j].X}), geom.Pt(0, depth*lift)
			if rock := c.rock(normal); !c.Overhead {
				s.pen.Blend(rock, paint.Mix(rock, c.shade, 0.72), foot, from, to, to.Add(foot), from.Add(foot))
			}
			s.pen.Fill(paint.Mix(face, s.colors.Rock[0], 0.34+0.12*normal.X), from, to, to.By(0, crust*lift), from.By(0, crust*lift))
		}
	}
	if len(rim) == 3 || c.warm == 0 || c.distance < 0.5 {
		s.pen.Fill(face, top...)
		return
	}
	// The light falls off along the ground, so its lines run at right angles to that way on the lattice, not in the picture.
	way := s.pen.Proj.Along(geom.Pt(c.towards.Y, -c.towards.X)).Across()
	way = way.Mul(-float32(geom.Sign(way.Dot(s.pen.Proj.Along(geom.Pt(c.towards.X, c.towards.Y))))))
	s.pen.Blend(s.floorColor(c, -0.6), s.floorColor(c, 0.6), way, top...)
}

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
	if above == nil || level > 2 && above != c.Before && above != c.After {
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
