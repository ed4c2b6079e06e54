package scene

import (
	"image/color"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
)

// label is a line of text in a batch.
type label struct {
	centre Point
	size   float32
	line   string
	// sparseness is 0 for a label that always shows. A cell's has 1, or 2 if it is
	// in an even column and row, and so is kept when labels are thinned out.
	sparseness uint8
	zoom       zoom
}

// zoom is from how near a label shows.
type zoom uint8

const (
	always zoom = iota
	near        // while a cell's small print can be read
	far         // only while it cannot
)

// zoomAt returns near or far, for a scale.
func (s *Scene) zoomAt(unit float32) zoom {
	if smallPrint*s.cardHalf()*unit >= legibleSize {
		return near
	}
	return far
}

// sizeToFit returns a font size, or less if a line would then be too wide.
func sizeToFit(line string, size, width float32) float32 {
	return min(size, width/lettering.Width(line))
}

const (
	legibleSize  = 8.5 // the font size, in the viewer's pixels, below which labels are thinned out
	smallestSize = 4.5 // and below which one that had to be shrunk to fit is left out
)

// write draws a line of text about a centre.
func (p *pen) write(centre Point, size float32, line string, c color.NRGBA) {
	p.writeLabel(label{centre: centre, size: size, line: line}, c)
}

func (p *pen) writeLabel(l label, c color.NRGBA) {
	s, largest := p.like, l.size*float32(max(l.sparseness, 1))
	s.role, s.color, s.first = writing, c, uint32(len(p.labels))
	s.bounds = around(l.centre, largest*(lettering.Width(l.line)/2+0.05), 0.62*largest)
	p.labels = append(p.labels, l)
	p.add(s)
}

// labelRoom returns the width that a cell has for a label, and the font size that a short one gets.
func (s *Scene) labelRoom() (width, size float32) {
	cell := s.CellWidth()
	return cell * 0.54, cell * (0.27 + 0.11*(1-s.proj.lift))
}

// thinning returns the least sparseness that shows at a scale: 1 while every cell's label
// is legible, 2 while every other one can be made so, and 3 beyond that.
func (s *Scene) thinning(unit float32) uint8 {
	_, size := s.labelRoom()
	return uint8(min(legibleSize/(size*unit), 2)) + 1
}

// cellLabel writes a solver's text on a cell, as large as there is room for. It breaks a line only at a space.
func (d *drawing) cellLabel(p world.Pos, text string, shown zoom, c color.NRGBA) {
	width, size := d.labelRoom()
	at, col, row := d.Place(p), p.X, p.Y
	if d.style != blocks {
		at.Y -= wallHeight / 3 * d.proj.lift
		col, row = p.X/2, p.Y/2
	}
	sparseness := uint8(1)
	if (col|row)&1 == 0 && (d.style == blocks || isCentre(p)) && !d.showsSearch() { // a card has no room for a larger number
		sparseness = 2
	}
	if d.style == tower && !isCentre(p) && d.trace.Mapped() {
		return // a search numbers the gaps between cells too, and those numbers would run into the cells' own
	}
	lines := []string{text}
	if first, second, found := strings.Cut(text, " "); found && lettering.Width(text)*size > width {
		lines, size, sparseness = []string{first, second}, 0.55*size, 1
	}
	for _, line := range lines {
		size = sizeToFit(line, size, width)
	}
	for i, line := range lines {
		d.pens[labels].writeLabel(label{at.by(0, size*(float32(i)-float32(len(lines)-1)/2)), size, line, sparseness, shown}, c)
	}
}

// text returns a label as it is painted in a frame, unless it is thinned out.
func (l *label) text(frame Frame, thinning uint8, zoom zoom, c color.NRGBA) (Text, bool) {
	if l.zoom != always && l.zoom != zoom {
		return Text{}, false
	}
	size := l.size * frame.Scale
	if l.sparseness > 0 {
		if l.sparseness < thinning {
			return Text{}, false
		}
		if thinning > 1 { // no larger than it takes to be legible
			size = min(size*float32(thinning), 1.25*legibleSize*frame.Density)
		}
	}
	at := frame.Pixel(l.centre).by(0, size*lettering.CapHeight/2)
	return Text{at, size, l.line, c}, size >= smallestSize*frame.Density
}
