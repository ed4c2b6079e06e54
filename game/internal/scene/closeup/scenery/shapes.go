package scenery

import (
	"math"
	"sync"

	"lampless/game/internal/scene/geom"
)

// stoneShape is a stone of about radius 1 and height 1: three rings of corners, at its foot, its shoulder and its crown.
type stoneShape struct {
	corners []geom.Spot
	faces   []face // the sides, then the shoulders, then the crown
}

// face lists its corners anticlockwise, seen from outside.
type face struct {
	corners []int
	normal  geom.Spot
}

const (
	variants  = 24
	mostSides = 6
)

// boulders are the rock of a mine: no two faces alike, and no flat top that could be taken for a floor.
var boulders = sync.OnceValue(func() []stoneShape { return carve(mostSides, 1, 1, 0.55) })

// blocks are the masonry of a tower, which fills its square cell.
var blocks = sync.OnceValue(func() []stoneShape { return carve(4, 0.12, 1.12, 0.86) })

// carve makes stones of so many sides. roughness runs from 0 to 1, and crown is the top's share of the radius.
func carve(sides int, roughness, radius, crown float32) []stoneShape {
	shapes := make([]stoneShape, variants)
	for v := range shapes {
		rough := func(i, salt int) float32 { return roughness * noise(v, i, salt) }
		corners := make([]geom.Spot, 3*sides)
		for i := range sides {
			y, x := geom.Sincos((float32(i)+0.5)*2*math.Pi/float32(sides) + rough(-1, 0) + 0.25*rough(i, 1))
			r := (1 + 0.08*rough(i, 2)) * radius
			top := r * (crown + 0.14*rough(i, 3))
			corners[i] = geom.Spot{X: x * r, Y: y * r}
			corners[sides+i] = geom.Spot{X: 0.96 * x * r, Y: 0.96 * y * r, H: 1 - 0.8*(1-crown) + 0.16*rough(i, 4)}
			corners[2*sides+i] = geom.Spot{X: x * top, Y: y * top, H: 1 + 0.27*top*(x*rough(-1, 5)+y*rough(-1, 6))}
		}
		shapes[v] = stoneShape{corners, facesOf(corners, sides)}
	}
	return shapes
}

func facesOf(corners []geom.Spot, n int) (faces []face) {
	add := func(indices ...int) {
		// A stone is about 0.6 of a cell in radius, and a level is 0.75 of a cell high.
		edge := func(i int) geom.Spot {
			from, to := corners[indices[0]], corners[indices[i]]
			return geom.Spot{X: 0.6 * (to.X - from.X), Y: 0.6 * (to.Y - from.Y), H: 0.75 * (to.H - from.H)}
		}
		a, b := edge(1), edge(2)
		faces = append(faces, face{indices, unit(geom.Spot{X: a.Y*b.H - a.H*b.Y, Y: a.H*b.X - a.X*b.H, H: a.X*b.Y - a.Y*b.X})})
	}
	var crown []int
	for i := range n {
		add(i, (i+1)%n, n+(i+1)%n, n+i)
		crown = append(crown, 2*n+i)
	}
	for i := range n {
		add(n+i, n+(i+1)%n, 2*n+(i+1)%n)
		add(n+i, 2*n+(i+1)%n, 2*n+i)
	}
	add(crown...)
	return faces
}
