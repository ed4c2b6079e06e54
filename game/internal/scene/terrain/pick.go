package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Picker finds what lies at a point of the picture.
type Picker struct {
	*view.View
	terrain *Terrain
}

// Picker returns the picker of this terrain.
func (t *Terrain) Picker() Picker { return Picker{t.View, t} }

// Solid returns the lattice point whose solid is uppermost at a point of the picture.
func (k Picker) Solid(at geom.Point) (p world.Pos, found bool) {
	light := k.terrain.light
	if light.LampLit() {
		if p, found = k.pick(at, func(shape *paint.Shape) bool { return light.LampLights(shape.At()) }); found {
			return p, true
		}
	}
	return k.pick(at, func(shape *paint.Shape) bool { return light.Color(shape).A > shape.Color.A/2 })
}

func (k Picker) pick(at geom.Point, eligible func(*paint.Shape) bool) (p world.Pos, found bool) {
	k.terrain.chunks.limit()
	for _, z := range k.terrain.light.Order {
		k.terrain.chunks.level(z, allPasses, at.Rect(), func(b *paint.Batch) {
			for i := range b.Shapes {
				if shape := &b.Shapes[i]; (shape.Role == paint.Top || shape.Role == paint.Side) && b.Covers(shape, at) && eligible(shape) {
					p, found = shape.At(), true
				}
			}
		})
	}
	return p, found
}

// Cell returns the cell that an edit at a point of the picture means: one
// of the highest level shown in a mine, or of the uppermost storey there.
func (k Picker) Cell(at geom.Point) (world.Pos, bool) {
	if k.Style.Sparse {
		if p, found := k.pick(at, func(shape *paint.Shape) bool { return shape.At().Z == k.TopLevel() && k.World.Rock(shape.At()) }); found {
			return p, true
		}
		on := k.Proj.Under(at, k.Proj.Heights[k.TopLevel()])
		p := world.Pos{X: geom.Round(on.X), Y: geom.Round(on.Y), Z: k.TopLevel()}
		return p, p.In(k.Extent)
	}
	on, z, found := k.onStorey(at)
	return k.centreNear(on, z), found
}

// Block is Cell, except that it prefers a grid's block, which stands over the floor behind it.
func (k Picker) Block(at geom.Point) (world.Pos, bool) {
	if p, found := k.Solid(at); found && k.View.Block(p) != view.Unseen {
		return p, true
	}
	return k.Cell(at)
}

// Among returns the nearest of some resting places that show, if one is within half a cell of a point of the picture, or else what [Picker.Solid] does.
func (k Picker) Among(at geom.Point, places []world.Pos) (p world.Pos, found bool) {
	reach := k.CellWidth() / 2
	for _, place := range places {
		if distance := k.Place(place).Sub(at).Len(); distance < reach && k.terrain.light.Shows(place) {
			p, found, reach = place, true, distance
		}
	}
	if !found {
		return k.Solid(at)
	}
	return p, true
}

// Way is Cell in a tower, except that it prefers the cell of a ladder or a shaft that shows at the point.
// They stand upright, so the floor under that point is another cell's, which hides them only from a higher storey.
func (k Picker) Way(at geom.Point) (p world.Pos, found bool) {
	const halfWidth, handrail = 0.5, 0.9
	p, found = k.Cell(at)
	cover := p.Z
	within := func(foot, top geom.Point) bool {
		return geom.Abs(at.X-foot.X) <= halfWidth && top.Y <= at.Y && at.Y < foot.Y
	}
	for i, storey := range k.World.(*world.Mine).Storeys()[:(k.TopLevel()+1)/2] {
		z := 2*i + 1
		for _, cell := range storey.Ladders {
			foot, landing := cell.Centre().Up(z), k.Place(cell.Centre().Up(min(z+2, k.TopLevel()+1)))
			if cover <= z && within(k.Place(foot), landing) || cover <= z+2 && within(landing, landing.By(0, -handrail*k.Proj.Lift)) {
				p, found = foot, true
			}
		}
		for _, cell := range storey.Shafts {
			if mouth := cell.Centre().Up(z); cover < z && within(k.Place(mouth.Up(-2)), k.Place(mouth)) {
				p, found = mouth, true
			}
		}
	}
	return p, found
}

// Side returns the side of a cell that an edit means: the wall that shows
// at a point of the picture, or else the side nearest to the floor there.
func (k Picker) Side(at geom.Point) (world.Pos, bool) {
	if p, found := k.Solid(at); found && !view.IsCentre(p) && !view.IsPost(p) {
		return p, true
	}
	on, z, found := k.onStorey(at)
	p := k.centreNear(on, z)
	if dx, dy := on.X-float32(p.X), on.Y-float32(p.Y); geom.Abs(dx) > geom.Abs(dy) {
		p.X += geom.Sign(dx)
	} else {
		p.Y += geom.Sign(dy)
	}
	return p, found
}

// onStorey finds the uppermost storey whose floor lies under a point of the picture.
func (k Picker) onStorey(at geom.Point) (on geom.Spot, z int, found bool) {
	const margin = 0.9
	for z := k.TopLevel(); z >= k.BottomLevel(); z-- {
		on = k.Proj.Under(at, k.Proj.Heights[z])
		if (!k.Shape.Storeys || z%2 == 1) && geom.Abs(on.X-k.Proj.Centre.X) < k.Proj.Centre.X+margin && geom.Abs(on.Y-k.Proj.Centre.Y) < k.Proj.Centre.Y+margin {
			return on, z, true
		}
	}
	return on, 0, false
}

func (k Picker) centreNear(on geom.Spot, z int) world.Pos {
	odd := func(v float32, extent int) int { return min(max(2*geom.Round((v-1)/2)+1, 1), extent-2) }
	return world.Pos{X: odd(on.X, k.Extent.X), Y: odd(on.Y, k.Extent.Y), Z: z}
}
