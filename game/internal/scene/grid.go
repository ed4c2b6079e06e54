package scene

import (
	"image/color"
	"strconv"

	"lampless/bitmap/world"
)

const (
	gridLine    = 0.04 // half the width of the line between two cells of a block grid
	blockHeight = 0.7
)

// gridOf returns a world that is a block grid, or nil.
func gridOf(w world.World) *world.WallMaze {
	if maze, isBoard := w.(*world.WallMaze); isBoard && maze.IsGrid() {
		return maze
	}
	return nil
}

// gridPoint draws a point of a block grid. Its cells meet, so that between them there is only the outer wall.
func (d *drawing) gridPoint(p world.Pos) {
	switch block := d.block(p); {
	case d.onRim(p):
		d.gridRim(p)
	case !isCentre(p):
	case block != Unseen:
		d.gridBlock(p, block)
	default:
		d.gridFloor(p)
		d.markEnds(p, d.gridSight(p))
	}
	if d.block(p) < Plain {
		d.cellNote(p)
	}
}

// sensed reports whether the solver knows any side of a cell, which in a grid tells whether the cell is solid.
func (s *Scene) sensed(cell world.Pos) bool {
	for _, side := range compass[:4] {
		if s.trace.Knows(cell.Add(side), s.moment.Step) {
			return true
		}
	}
	return false
}

// block returns how clearly a point is shown to be a solid cell of a grid.
func (s *Scene) block(p world.Pos) Sight {
	switch {
	case s.grid == nil || !isCentre(p) || !p.In(s.extent) || s.grid.Cost(world.CellAt(p)) > 0:
		return Unseen
	case s.sensed(p):
		return known
	}
	return s.look.Unknown
}

// gridSight returns how clearly a cell is shown. One that has been seen from beside it, and not entered, is muted.
func (s *Scene) gridSight(cell world.Pos) Sight {
	if sight := s.sight(cell); sight >= Plain || !cell.In(s.extent) || !s.sensed(cell) {
		return sight
	}
	return Plain
}

// mud returns what a cell is shown to cost, if that is more than 1, or else 0. A blind mouse learns it by paying.
func (s *Scene) mud(cell world.Pos) int {
	if cost := world.Cost(s.world, cell); cost > 1 && s.sight(cell) != Unseen {
		return cost
	}
	return 0
}

// mudColor is deeper the more a cell costs.
func (p *Palette) mudColor(cost int) color.NRGBA {
	return mix(p.Mud[0], p.Mud[1], float32(cost-2)/(world.MaxCost-2))
}

// gridRim draws a piece of the outer wall, just outside the cells.
func (d *drawing) gridRim(p world.Pos) {
	along := func(i, extent int) (shift, half float32) {
		if i == 0 || i == extent-1 {
			return float32(sign(float32(i)-0.5)) * gridLine, gridLine
		}
		return 0, float32(i % 2) // a cell's side runs from post to post
	}
	x, halfX := along(p.X, d.extent.X)
	y, halfY := along(p.Y, d.extent.Y)
	if halfX > 0 && halfY > 0 {
		top := d.proj.floor(p).by(x, y, wallHeight)
		d.pens[raised].box(solid{top: top, halfX: halfX, halfY: halfY, depth: wallHeight + slabDepth, color: mix(d.colors.Wall, d.colors.Block, 0.4)})
	}
}

func (d *drawing) gridBlock(p world.Pos, sight Sight) {
	at, c := d.proj.floor(p).by(0, 0, blockHeight), d.colors.Block
	if sight == Ghost {
		c = d.seen(c, sight)
	} else if sight == Plain && !d.trace.Mapped() && !d.look.Editing {
		c = mix(c, d.colors.Plate, 0.3)
	}
	d.pens[raised].box(solid{
		top: at, halfX: 1, halfY: 1, depth: blockHeight, color: c,
		hideX: d.block(p.Add(world.Pos{X: 2 * d.proj.nearX})) >= sight,
		hideY: d.block(p.Add(world.Pos{Y: 2 * d.proj.nearY})) >= sight,
	})
	if sight != Ghost {
		d.pens[raised].tile(at, 0.86, 0.86, mix(c, d.colors.Walker, 0.1))
	}
}

func (d *drawing) gridFloor(p world.Pos) {
	at, sight, pen := d.proj.floor(p), d.gridSight(p), &d.pens[floors]
	if sight == Unseen {
		pen.tile(at.by(1, 1, 0), 0.08, 0.08, d.colors.Outline)
		return
	}
	c, cost := d.colors.Open, d.mud(p)
	switch {
	case cost > 0:
		c = d.colors.mudColor(cost)
	case d.world.Goal(p):
		c = mix(c, d.colors.Exit, 0.4)
	case sight == known && !d.look.Editing:
		c = d.storeyColor(0)
	}
	if sight == Ghost {
		c = d.seen(c, sight)
	} else {
		pen.box(solid{top: at, halfX: 1, halfY: 1, color: mix(c, d.colors.Outline, 0.7), hideX: true, hideY: true})
	}
	pen.tile(at, 1-gridLine, 1-gridLine, c)
	if cost > 0 && !d.labelled(p) {
		d.ripples(d.Place(p).by(0, 0.62), accent(mix(c, inkOn(c), 0.35), sight))
		d.pens[labels].writeLabel(label{centre: d.Place(p).by(0, -0.3), size: 1, line: "+" + strconv.Itoa(cost), zoom: near}, accent(mix(c, inkOn(c), 0.8), sight))
	}
}

// ripples tell mud by more than its colour.
func (d *drawing) ripples(at Point, c color.NRGBA) {
	on := func(i int) Point { return at.by(0.36*float32(i-2), 0.1-0.2*float32(i%2)) }
	for i := range 4 {
		d.pens[decals].line(on(i), on(i+1), 0.11, c)
	}
}
