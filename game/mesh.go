package game

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// mesh is a [paint.Canvas] that gathers polygons and text into a draw call for each [effort].
type mesh struct {
	target   *ebiten.Image
	shift    geom.Point // is added to all that is drawn on the target
	vertices []ebiten.Vertex
	indices  []uint32
	glyphs   glyphSheet
	effort   effort // that the vertices take
}

// effort is the work that a pixel takes, which tells on a machine with no GPU. A picture
// begins with its ground and ends with its words, so a mesh's effort only rises until it is flushed.
type effort int

const (
	opaque   effort = iota
	blended         // it reads what is under it
	textured        // it reads the glyph sheet too
)

func (m *mesh) need(e effort) {
	if e > m.effort {
		m.flush()
		m.effort = e
	}
}

var plainShader = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(`//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4) vec4 { return vec4(color.rgb*color.a, color.a) }`))
	if err != nil {
		panic(err)
	}
	return shader
})

// perByte turns a colour's byte into a vertex's share, from 0 to 1.
const perByte = 1.0 / 255

// fan adds the triangles of a polygon, and returns its vertices for the caller to colour.
// They are set field after field, since in WebAssembly copying a whole vertex is a call.
func (m *mesh) fan(polygon []geom.Point) []ebiten.Vertex {
	first, firstIndex := len(m.vertices), len(m.indices)
	m.vertices = slices.Grow(m.vertices, len(polygon))[:first+len(polygon)]
	m.indices = slices.Grow(m.indices, 3*len(polygon))[:firstIndex+3*max(len(polygon)-2, 0)]
	vertices, indices := m.vertices[first:], m.indices[firstIndex:]
	for i := range vertices {
		v := &vertices[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = polygon[i].X, polygon[i].Y, whiteSide/2.0, whiteSide/2.0
	}
	for next := uint32(first + 1); len(indices) >= 3; next, indices = next+1, indices[3:] {
		indices[0], indices[1], indices[2] = uint32(first), next, next+1
	}
	return vertices
}

// Fill gives every corner the same colour.
func (m *mesh) Fill(polygon []geom.Point, c color.NRGBA) {
	if c.A < 0xff {
		m.need(blended)
	}
	r, g, b, a := float32(c.R)*perByte, float32(c.G)*perByte, float32(c.B)*perByte, float32(c.A)*perByte
	vertices := m.fan(polygon)
	for i := range vertices {
		v := &vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, g, b, a
	}
}

// Blend gives each corner its own.
func (m *mesh) Blend(polygon []geom.Point, g paint.Gradient) {
	if g.First.A&g.Last.A < 0xff {
		m.need(blended)
	}
	way := g.To.Sub(g.From)
	way = way.Mul(1 / way.Dot(way))
	vertices := m.fan(polygon)
	for i := range vertices {
		v, t := &vertices[i], polygon[i].Sub(g.From).Dot(way)
		mix := func(first, last uint8) float32 { return (float32(first) + t*(float32(last)-float32(first))) * perByte }
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = mix(g.First.R, g.Last.R), mix(g.First.G, g.Last.G), mix(g.First.B, g.Last.B), mix(g.First.A, g.Last.A)
	}
}

// Write makes a rectangle for each character. Sizes and places are whole pixels, which keeps the letters sharp.
func (m *mesh) Write(text paint.Text) {
	whole := func(v float32) int { return int(math.Floor(float64(v) + 0.5)) }
	size := min(whole(text.Size), largestGlyph)
	for r, x := range lettering.Layout(text.Line, float32(size)) {
		g, fits := m.glyphs.find(r, size)
		if !fits {
			m.flush()
			m.glyphs.empty()
			g, _ = m.glyphs.find(r, size)
		}
		m.need(textured)
		shift := point(image.Pt(whole(text.At.X+x), whole(text.At.Y)).Add(g.offset))
		m.fillRect(rect(g.source), text.Color)
		for i := len(m.vertices) - 4; i < len(m.vertices); i++ {
			v := &m.vertices[i]
			v.SrcX, v.SrcY, v.DstX, v.DstY = v.DstX, v.DstY, v.DstX+shift.X, v.DstY+shift.Y
		}
	}
}

// flush draws what has been gathered, clipped to the target's bounds.
func (m *mesh) flush() {
	if m.shift != (geom.Point{}) {
		for i := range m.vertices {
			m.vertices[i].DstX += m.shift.X
			m.vertices[i].DstY += m.shift.Y
		}
	}
	switch {
	case len(m.indices) == 0:
	case m.effort == opaque:
		m.target.DrawTrianglesShader32(m.vertices, m.indices, plainShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})
	case m.effort == blended:
		m.target.DrawTrianglesShader32(m.vertices, m.indices, plainShader(), nil)
	default:
		m.target.DrawTriangles32(m.vertices, m.indices, m.glyphs.texture(), nil)
	}
	m.vertices, m.indices, m.effort = m.vertices[:0], m.indices[:0], opaque
}

func (m *mesh) fillRect(r geom.Rect, c color.NRGBA) {
	m.Fill([]geom.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}, c)
}
