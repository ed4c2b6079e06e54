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
	// InCell is set for a label that is left out when cells are too small for their labels.
	InCell bool
	Zoom   Zoom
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
	Crowded bool // cells are too small for their labels
	Zoom    Zoom
}

// Font sizes, in the viewer's pixels.
const (
	LegibleSize  = 8.5 // below which cells have no labels
	smallestSize = 4.5 // below which one that had to be shrunk to fit is left out
)

// Write draws a line of text about a centre.
func (p *Pen) Write(centre geom.Point, size float32, line string, c color.NRGBA) {
	p.WriteLabel(Label{Centre: centre, Size: size, Line: line}, c)
}

// WriteLabel draws a line of text that may be left out from afar.
func (p *Pen) WriteLabel(l Label, c color.NRGBA) {
	if p.straight != nil {
		p.straight.write(&l, c)
		return
	}
	s := p.Like
	s.Role, s.Color, s.first = Writing, c, uint32(len(p.labels))
	s.Bounds = geom.Around(l.Centre, l.Size*(lettering.Width(l.Line)/2+0.05), 0.62*l.Size)
	p.labels = append(p.labels, l)
	p.add(s)
}

// write paints a label, unless it is left out at this scale.
func (p *Painter) write(l *Label, c color.NRGBA) {
	if l.Zoom != Always && l.Zoom != p.detail.Zoom || l.InCell && p.detail.Crowded {
		return
	}
	size := l.Size * p.frame.Scale
	if size >= smallestSize*p.frame.Density {
		p.canvas.Write(Text{p.frame.Pixel(l.Centre).By(0, size*lettering.CapHeight/2), size, l.Line, c})
	}
}
