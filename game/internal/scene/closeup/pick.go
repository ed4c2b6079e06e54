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
			switch column.Kind {
			case nearby.Floor:
				consider(column.At, float32(column.At.Z))
			case nearby.Edge:
				pile := scenery.PileOf(c.view, column)
				cell := column.At.Up(pile.Level - column.At.Z)
				consider(cell, min(float32(cell.Z), pile.Top))
				if c.view.Rock(cell) == view.Known {
					consider(cell, min(float32(cell.Z+1), pile.Top))
				}
				if c.view.Rock(cell.Up(1)) == view.Known {
					consider(cell.Up(1), max(pile.Top, float32(cell.Z)+scenery.RoofGap+pile.Roof)+0.1)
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
