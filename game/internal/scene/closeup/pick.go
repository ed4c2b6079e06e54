package closeup

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/closeup/scenery"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// Pick returns the cell that shows at a point of the picture: a floor, a rock, or an untried cell beside a floor.
func (c *Closeup) Pick(at geom.Point) (p world.Pos, found bool) {
	c.update()
	reach := float32(0.6 * CellSide)
	consider := func(cell world.Pos, h float32) {
		if distance := c.proj.Point(c.proj.Floor(cell).AtHeight(h)).Sub(at).Len(); distance <= reach {
			p, found, reach = cell, true, distance
		}
	}
	for row := range nearby.Rows {
		for column := range c.ground.Row(&c.proj, row) {
			switch low := column.At.Up(column.Low - column.At.Z); column.Kind {
			case nearby.Floor:
				consider(column.At, float32(column.At.Z))
			case nearby.Edge:
				consider(low, float32(low.Z))
				for up := 0; low.Z+up <= column.High+1; up++ {
					if c.view.Rock(low.Up(up)) == view.Known {
						consider(low.Up(up), float32(low.Z)+(float32(up)+0.7)*scenery.Squash(c.view, column))
					}
				}
			}
		}
	}
	return p, found
}

// MoveAt returns the move whose opening, or floor, lies at a point of the picture beside the walker.
func (c *Closeup) MoveAt(at geom.Point) (world.Pos, bool) {
	c.update()
	return c.signs.MoveAt(&c.proj, at)
}
