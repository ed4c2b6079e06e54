// Package scenery draws the ground near the walker: floors, the rock that has been hit, the rails
// along the way from the start, and the dark that is all the rest. Heights are in levels.
package scenery

import (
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
	rows   [2][]litColumn
}

type litColumn struct {
	*nearby.Column
	light
}

// New returns the scenery of a view's ground.
func New(v *view.View, ground *nearby.Ground) *Scenery {
	s := &Scenery{view: v, ground: ground, shapes: boulders()}
	if v.Shape.Storeys {
		s.shapes = blocks()
	}
	return s
}

// Draw draws what lies within an area of the picture, row by row towards the viewer. Rails that run
// diagonally cross the corners of the next row's floors, so they wait for those unless those are higher.
func (s *Scenery) Draw(pen *paint.Pen, area geom.Rect) {
	s.pen, s.colors, s.walker = pen, s.view.Colors.Mine, s.view.Motion.Steady(pen.Proj)
	for i := range nearby.Rows {
		row, before := s.rows[i%2][:0], s.rows[(i+1)%2]
		for c := range s.ground.Row(pen.Proj, i) {
			if s.bounds(c).Overlaps(area) {
				if l := s.lightAt(c); l.seen > 0.02 {
					row = append(row, litColumn{c, l})
				}
			}
		}
		s.rows[i%2] = row
		for j := range row {
			s.drawGround(&row[j])
		}
		for j := range before {
			if c := &before[j]; i > 0 && !s.behindHigherFloor(c.Column) {
				s.drawRails(c)
			}
		}
		for j := range row {
			s.drawFeatures(&row[j])
		}
	}
}

func (s *Scenery) drawGround(c *litColumn) {
	if c.Kind == nearby.Floor {
		s.drawFloor(c)
	} else {
		s.drawDark(c)
	}
	if c.Kind != nearby.Dark {
		s.drawFillets(c)
	}
}

// drawFeatures draws what stands on a column's ground.
func (s *Scenery) drawFeatures(c *litColumn) {
	switch c.Kind {
	case nearby.Edge:
		s.drawRocks(c)
		s.drawUntried(c)
	case nearby.Floor:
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
	return geom.Rect{Min: foot.By(-1.2, -0.9-float32(c.High-c.Low+2)*s.pen.Proj.Lift), Max: foot.By(1.2, 2)}
}

// middle returns the middle of a column at a height.
func middle(c *nearby.Column, h float32) geom.Spot {
	return geom.Spot{X: float32(c.At.X), Y: float32(c.At.Y), H: h}
}

// cell returns a column's cell on a level.
func cell(c *nearby.Column, z int) world.Pos { return world.Pos{X: c.At.X, Y: c.At.Y, Z: z} }

// corners go round a cell anticlockwise, seen from above.
var corners = [4]world.Pos{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}
