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
	depth := 0.12*min(max(s.walker.H-float32(c.At.Z), 0), 3) + 0.035 + 0.035*noise(c.At.X, c.At.Y, 4)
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
	c.face = s.floorColor(c, 0)
	s.slab(c, rim, s.exposed(c))
	if c.seen > 0.3 && !c.Overhead {
		s.drawWear(c)
	}
	if c.Low < c.At.Z || c.Overhead {
		s.drawBrinks(c, rim, paint.Mix(c.face, s.colors.Rock[0], 0.5))
	}
}

// drawWear parts a floor from those behind it, shades it at the foot of a wall or a ledge behind it, and scatters grit on it.
func (s *Scenery) drawWear(c *litColumn) {
	proj, centre := s.pen.Proj, middle(c.Column, float32(c.At.Z))
	for _, way := range [...]world.Pos{{X: -proj.NearX}, {Y: -proj.NearY}} {
		out, along := proj.Along(geom.Flat(way)), proj.Along(geom.Flat(way).Across().Mul(0.5))
		if edge := proj.Point(centre).Add(out.Mul(0.5)); s.level(c, way) {
			s.pen.Line(edge.Sub(along.Mul(0.94)), edge.Add(along.Mul(0.94)), 0.03, paint.Fade(s.colors.Shadow, 0.28*c.seen))
		} else if s.view.Rock(c.At.Add(way)) == view.Known {
			inner, shadow := proj.Point(centre).Add(out.Mul(0.1)), paint.Fade(s.colors.Shadow, 0.6*c.seen)
			s.pen.Blend(shadow, paint.Fade(shadow, 0), squareTo(along, out.Mul(-1)), edge.Sub(along), edge.Add(along), inner.Add(along), inner.Sub(along))
		}
	}
	x, y := c.At.X, c.At.Y
	if stain := paint.Mix(c.face, s.colors.Sleeper[1], 0.2); c.warm > 0.1 {
		for i := range 3 {
			size := 0.04 + 0.025*noise(x, y, 30+i)
			at := proj.Point(centre.By(0.36*noise(x, y, 20+i), 0.36*noise(x, y, 25+i), 0))
			s.pen.Fill(stain, at.By(-1.6*size, 0), at.By(0, -size), at.By(1.6*size, 0), at.By(0, size))
		}
	}
}

// squareTo returns the direction at right angles to a line of the picture, on the side that another points to. A gradient along it is even along that line.
func squareTo(line, side geom.Point) geom.Point {
	return line.Across().Mul(float32(geom.Sign(line.Across().Dot(side))))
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
		between.face = s.floorColor(&between, 0)
		s.slab(&between, rim[:], tip.H-groundLevel(c.Column))
	}
}

// slab draws a piece of floor whose rim runs anticlockwise: a crust of its own colour, on rock that reaches so far down.
func (s *Scenery) slab(c *litColumn, rim []geom.Spot, depth float32) {
	const crust = 0.15
	var room [8]geom.Point
	top, lift, face := room[:len(rim)], s.pen.Proj.Lift, c.face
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
	away := geom.Pt(-c.towards.X, -c.towards.Y)
	s.pen.Blend(s.floorColor(c, -0.6), s.floorColor(c, 0.6), squareTo(s.pen.Proj.Along(away.Across()), s.pen.Proj.Along(away)), top...)
}
