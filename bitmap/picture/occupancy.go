package picture

import (
	"image"

	"lampless/bitmap/world"
)

// The greys of a robot's map, as ROS saves it.
var occupied, unexplored, free = rgb{}, rgb{205, 205, 205}, rgb{254, 254, 254}

// asOccupancy reads a robot's map at a pixel a cell, or returns nil if the canvas is none. What the robot has
// not explored is solid. It is left out where it would put the map past the limit, as ROS pads maps to 4000×4000.
func (c *canvas) asOccupancy(solid Shade) *Maze {
	var explored image.Rectangle
	hasFree := false
	for i, p := range c.pixels {
		if p != occupied && p != unexplored && p != free {
			return nil
		}
		if x, y := i%c.bounds.Dx(), i/c.bounds.Dx(); p != unexplored {
			explored, hasFree = explored.Union(image.Rect(x, y, x+1, y+1)), hasFree || p == free
		}
	}
	if !hasFree {
		return nil
	}
	box := c.bounds
	if world.CheckGridSize(box.Dx(), box.Dy()) != nil {
		box = explored
	}
	m := &Maze{Cols: box.Dx(), Rows: box.Dy(), Solid: solid, Costs: make([]uint8, box.Dx()*box.Dy())}
	for i := range m.Costs {
		if p := c.at(box.Min.X+i%m.Cols, box.Max.Y-1-i/m.Cols); (p == free) == (solid == Dark) {
			m.Costs[i] = 1
		}
	}
	return m
}
