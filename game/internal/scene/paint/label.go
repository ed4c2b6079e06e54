package paint

import (
	"image/color"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
)

// Label is a line of text in a batch.
type Label struct {
	Centre geom.Point
	Size   float32
	Line   string
	// Sparseness is 0 for a label that always shows. A cell's has 1, or 2 if it is
	// in an even column and row, and so is kept when labels are thinned out.
	Sparseness uint8
	Zoom       Zoom
}

// Zoom is from how near a label shows.
type Zoom uint8

// The zooms.
const (
	Always Zoom = iota
	Near        // while a cell's small print can be read
	Far         // only while it cannot
)

// Detail says which labels show at some scale. With the zero Detail, they are those that always do.
type Detail struct {
	// Thinning is the least sparseness that shows: 1 while every cell's label
	// is legible, 2 while every other one can be made so, and 3 beyond that.
	Thinning uint8
	Zoom     Zoom
}

// Font sizes, in the viewer's pixels.
const (
	LegibleSize  = 8.5 // below which labels are thinned out
	smallestSize = 4.5 // below which one that had to be shrunk to fit is left out
)

// Write draws a line of text about a centre.
func (p *Pen) Write(centre geom.Point, size float32, line string, c color.NRGBA) {
	p.WriteLabel(Label{Centre: centre, Size: size, Line: line}, c)
}

// WriteLabel draws a line of text that may be left out from afar.
func (p *Pen) WriteLabel(l Label, c color.NRGBA) {
	s, largest := p.Like, l.Size*float32(max(l.Sparseness, 1))
	s.Role, s.Color, s.first = Writing, c, uint32(len(p.labels))
	s.Bounds = geom.Around(l.Centre, largest*(lettering.Width(l.Line)/2+0.05), 0.62*largest)
	p.labels = append(p.labels, l)
	p.add(s)
}

// write paints a label, unless it is thinned out.
func (p *Painter) write(l *Label, c color.NRGBA) {
	if l.Zoom != Always && l.Zoom != p.detail.Zoom || l.Sparseness > 0 && l.Sparseness < p.detail.Thinning {
		return
	}
	size := l.Size * p.frame.Scale
	if l.Sparseness > 0 && p.detail.Thinning > 1 { // no larger than it takes to be legible
		size = min(size*float32(p.detail.Thinning), 1.25*LegibleSize*p.frame.Density)
	}
	if size >= smallestSize*p.frame.Density {
		p.canvas.Write(Text{p.frame.Pixel(l.Centre).By(0, size*lettering.CapHeight/2), size, l.Line, c})
	}
}
