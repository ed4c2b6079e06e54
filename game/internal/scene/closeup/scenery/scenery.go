// Package scenery draws the ground near the walker: floors, the rock that has been hit, the rails
// along the way from the start, and the dark that is all the rest. Heights are in levels.
package scenery

import (
	"image/color"
	"slices"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Scenery draws a ground.
type Scenery struct {
	view   *view.View
	ground *nearby.Ground
	shapes []stoneShape

	pen    *paint.Pen
	colors *assets.MinePalette
	walker geom.Spot
	glow   glow
	known  []litColumn // from far to near
}

type litColumn struct {
	*nearby.Column
	light
	row  int
	face color.NRGBA // of its floor's middle
}

// New returns the scenery of a view's ground.
func New(v *view.View, ground *nearby.Ground) *Scenery {
	s := &Scenery{view: v, ground: ground, shapes: boulders()}
	if v.Shape.Storeys {
		s.shapes = blocks()
	}
	return s
}

// Draw draws what lies within an area of the picture: the unknown, the light and the shadows on it, and then what is known.
func (s *Scenery) Draw(pen *paint.Pen, area geom.Rect) {
	s.pen, s.colors, s.walker = pen, s.view.Colors.Mine, s.view.Motion.Steady(pen.Proj)
	s.glow, s.known = glowAt(pen.Proj, s.walker), s.known[:0]
	for row := range nearby.Rows {
		for c := range s.ground.Row(pen.Proj, row) {
			if !s.bounds(c).Overlaps(area) {
				continue
			}
			lit := litColumn{Column: c, light: s.lightAt(c), row: row}
			if s.drawDark(&lit); lit.seen > 0.02 && (c.Kind != nearby.Dark || s.view.World.Goal(cell(c, 1)) || hasCrystals(c) || hasSilhouette(c)) {
				s.known = append(s.known, lit)
			}
		}
	}
	for i := range s.known {
		s.drawBoundaries(&s.known[i])
		s.drawShadow(&s.known[i])
		s.drawSilhouette(&s.known[i])
		s.drawCrystals(&s.known[i])
	}
	s.known = slices.DeleteFunc(s.known, func(c litColumn) bool { return c.Kind == nearby.Dark })
	var before []litColumn
	for rest := s.known; len(rest) > 0 || len(before) > 0; {
		n := 0
		for n < len(rest) && rest[n].row == rest[0].row {
			n++
		}
		s.drawRow(rest[:n], before)
		before, rest = rest[:n], rest[n:]
	}
}

// drawRow draws a row's floors and then what stands on them. Rails that run diagonally cross the
// corners of the next row's floors, so those of the row before wait until now, unless a higher floor hides them.
func (s *Scenery) drawRow(row, before []litColumn) {
	for i := range row {
		if row[i].Kind == nearby.Floor {
			s.drawFloor(&row[i])
		}
		s.drawFillets(&row[i])
	}
	for i := range before {
		if !s.behindHigherFloor(before[i].Column) {
			s.drawRails(&before[i])
		}
	}
	for i := range row {
		c := &row[i]
		if c.Kind == nearby.Edge {
			s.drawPile(c)
			continue
		}
		s.drawSteps(c)
		s.drawChips(c)
		if s.behindHigherFloor(c.Column) {
			s.drawRails(c)
		}
		s.drawDrop(c)
	}
}

func (s *Scenery) behindHigherFloor(c *nearby.Column) bool {
	if c.Before == nil && c.After == nil {
		return false
	}
	for _, way := range [...]world.Pos{{X: s.pen.Proj.NearX}, {Y: s.pen.Proj.NearY}} {
		if next := s.ground.Column(c.At.Add(way)); next != nil && next.Kind == nearby.Floor && next.At.Z > c.At.Z {
			return true
		}
	}
	return false
}

// bounds holds all that a column may draw.
func (s *Scenery) bounds(c *nearby.Column) geom.Rect {
	foot := s.pen.Proj.Point(middle(c, float32(c.Low)))
	return geom.Rect{Min: foot.By(-1.2, -1.2-float32(c.High-c.Low+2)*s.pen.Proj.Lift), Max: foot.By(1.2, 2.4)}
}

// middle returns the middle of a column at a height.
func middle(c *nearby.Column, h float32) geom.Spot {
	return geom.Spot{X: float32(c.At.X), Y: float32(c.At.Y), H: h}
}

// cell returns a column's cell on a level.
func cell(c *nearby.Column, z int) world.Pos { return world.Pos{X: c.At.X, Y: c.At.Y, Z: z} }

// corners go round a cell anticlockwise, seen from above.
var corners = [4]world.Pos{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}
