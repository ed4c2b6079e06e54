package picture

import (
	"image"
	"slices"
)

// rgb is an opaque colour.
type rgb struct{ r, g, b uint8 }

func (c rgb) brightness() int { return (299*int(c.r) + 587*int(c.g) + 114*int(c.b)) / 1000 }

func (c rgb) isGrey() bool { return max(c.r, c.g, c.b)-min(c.r, c.g, c.b) < 40 }

// dot is the product of the ways from c to a and to b.
func (c rgb) dot(a, b rgb) int {
	return (int(a.r)-int(c.r))*(int(b.r)-int(c.r)) + (int(a.g)-int(c.g))*(int(b.g)-int(c.g)) + (int(a.b)-int(c.b))*(int(b.b)-int(c.b))
}

// apart is the square of the distance to another colour.
func (c rgb) apart(other rgb) int { return c.dot(other, other) }

func (c rgb) near(other rgb) bool { return c.apart(other) < 40*40 }

// canvas is a picture's pixels, the top row first.
type canvas struct {
	bounds image.Rectangle
	pixels []rgb
}

// newCanvas lays a picture on white paper or, if it is all light ink on a clear ground, on black.
func newCanvas(source image.RGBA64Image) *canvas {
	from, size := source.Bounds().Min, source.Bounds().Size()
	c := &canvas{image.Rectangle{Max: size}, make([]rgb, size.X*size.Y)}
	for _, paper := range []uint16{1, 0} {
		shows := false
		for i := range c.pixels {
			p := source.RGBA64At(from.X+i%size.X, from.Y+i/size.X)
			under := paper * (0xffff - p.A)
			c.pixels[i] = rgb{uint8((p.R + under) >> 8), uint8((p.G + under) >> 8), uint8((p.B + under) >> 8)}
			shows = shows || c.pixels[i].isGrey() && c.pixels[i].brightness() < 224 || p.A > 0 && !c.pixels[i].isGrey()
		}
		if shows {
			break
		}
	}
	return c
}

func (c *canvas) at(x, y int) rgb { return c.pixels[y*c.bounds.Max.X+x] }

// count returns how many pixels of an area are not of the paper's colour.
func (c *canvas) count(area image.Rectangle, paper rgb) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !c.at(x, y).near(paper) {
				n++
			}
		}
	}
	return n
}

// isAlone reports whether a box lies within an area that is otherwise blank.
func (c *canvas) isAlone(box, area image.Rectangle, paper rgb) bool {
	return box.In(area) && c.count(area, paper) == c.count(box, paper)
}

// frame is a box that is drawn on paper: an outer wall, or the axes of a plot.
type frame struct {
	box   image.Rectangle
	paper rgb
	whole bool // it has no gap
}

// frames returns what may be the edge of the maze, within a margin, the innermost first.
func (c *canvas) frames() (frames []frame) {
	papers := []rgb{c.pixels[0], c.pixels[len(c.pixels)-1]}
	for _, paper := range slices.CompactFunc(papers, rgb.near) {
		outer, found := c.frameIn(c.bounds, paper)
		if plot, framed := c.frameIn(c.firstFigure(paper), paper); framed && plot.whole && 4*plot.box.Dx() > plot.box.Dy() {
			outer, found = plot, true
		}
		if !found || outer.box == c.bounds {
			continue
		}
		within := outer.box // less the lines of any axes
		for !within.Empty() && !c.at(within.Min.X, within.Min.Y).near(paper) {
			within = within.Inset(1)
		}
		within = within.Inset(1)
		if inner, found := c.frameIn(within, paper); found && outer.whole && c.isAlone(inner.box.Inset(-1), within, paper) {
			frames = append(frames, inner)
		}
		frames = append(frames, outer)
	}
	return frames
}

// firstFigure returns the canvas up to the first blank column after a well inked one, which leaves out a plot's colour bar.
func (c *canvas) firstFigure(paper rgb) image.Rectangle {
	ink := make([]int, c.bounds.Dx())
	for x := range ink {
		ink[x] = c.count(image.Rect(x, 0, x+1, c.bounds.Dy()), paper)
	}
	most := slices.Max(ink)
	first := slices.IndexFunc(ink, func(n int) bool { return 3*n >= most })
	return image.Rect(0, 0, first+max(slices.Index(ink[first:], 0), 0), c.bounds.Dy())
}

// frameIn finds the box of an area's long straight lines, which leaves out titles, ticks and arrows.
// That is a frame if most of each side is drawn.
func (c *canvas) frameIn(area image.Rectangle, paper rgb) (f frame, found bool) {
	if area.Empty() {
		return f, false
	}
	left, right := longLines(area.Dx(), area.Dy(), func(x, y int) bool { return !c.at(area.Min.X+x, area.Min.Y+y).near(paper) })
	top, bottom := longLines(area.Dy(), area.Dx(), func(y, x int) bool { return !c.at(area.Min.X+x, area.Min.Y+y).near(paper) })
	box := image.Rect(left, top, right, bottom).Add(area.Min)
	drawn := 0
	for _, side := range []image.Rectangle{
		image.Rect(left, top, right, top+1), image.Rect(left, bottom-1, right, bottom),
		image.Rect(left, top, left+1, bottom), image.Rect(right-1, top, right, bottom),
	} {
		n := c.count(side.Add(area.Min), paper)
		if drawn += n; 2*n < side.Dx()*side.Dy() {
			return f, false
		}
	}
	return frame{box, paper, drawn == 2*(box.Dx()+box.Dy())}, true
}

// longLines returns the first and, plus one, the last line with a stroke at least a quarter as long as the longest.
func longLines(lines, length int, inked func(line, along int) bool) (from, to int) {
	strokes := make([]int, lines)
	for line := range strokes {
		for along, run := 0, 0; along < length; along++ {
			if run++; !inked(line, along) {
				run = 0
			}
			strokes[line] = max(strokes[line], run)
		}
	}
	longest := slices.Max(strokes)
	for to = lines; 4*strokes[to-1] < longest; {
		to--
	}
	return slices.IndexFunc(strokes, func(n int) bool { return 4*n >= longest }), to
}
