package game

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene"
)

// mesh is a [scene.Canvas] that gathers polygons into one call of DrawTriangles32.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	white    *ebiten.Image
}

// Fill makes a fan of triangles.
func (m *mesh) Fill(polygon []scene.Point, c color.NRGBA) {
	const unit = 1.0 / 255
	first := uint32(len(m.vertices))
	v := ebiten.Vertex{SrcX: 1.5, SrcY: 1.5, ColorR: float32(c.R) * unit, ColorG: float32(c.G) * unit, ColorB: float32(c.B) * unit, ColorA: float32(c.A) * unit}
	for i, p := range polygon {
		v.DstX, v.DstY = p.X, p.Y
		m.vertices = append(m.vertices, v)
		if i >= 2 {
			m.indices = append(m.indices, first, first+uint32(i)-1, first+uint32(i))
		}
	}
}

// flush draws what has been gathered, clipped to the target's bounds.
func (m *mesh) flush(target *ebiten.Image) {
	if m.white == nil {
		m.white = ebiten.NewImage(3, 3)
		m.white.Fill(color.White)
	}
	target.DrawTriangles32(m.vertices, m.indices, m.white, nil)
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

func (m *mesh) fillRect(r scene.Rect, c color.NRGBA) {
	m.Fill([]scene.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}, c)
}
