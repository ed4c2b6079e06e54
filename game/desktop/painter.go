package desktop

import (
	"bytes"
	"image"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"

	"lampless/assets"
	"lampless/game/internal/present"
)

// font is a size in the viewer's pixels, and a weight.
type font struct {
	size float64
	bold bool
}

var (
	small   = font{11.5, false}
	body    = font{13, false}
	strong  = font{13, true}
	heading = font{17, true}
)

func (f font) lineHeight() int { return int(f.size*1.35 + 0.5) }

// painter draws in the viewer's pixels.
type painter struct {
	screen  *ebiten.Image
	density float64
	colors  *assets.Palette
	sources map[bool]*text.GoTextFaceSource // by boldness
}

func (p *painter) on(screen *ebiten.Image, density float64, light bool) *painter {
	if p.sources == nil {
		p.sources = map[bool]*text.GoTextFaceSource{}
		for bold, data := range map[bool][]byte{false: goregular.TTF, true: gomedium.TTF} {
			source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
			if err != nil {
				panic(err) // the fonts are compiled in
			}
			p.sources[bold] = source
		}
	}
	p.screen, p.density, p.colors = screen, density, assets.Colors(light)
	return p
}

func (p *painter) scaled(v int) float32 { return float32(float64(v) * p.density) }

func (p *painter) fill(r image.Rectangle, c color.Color) {
	vector.FillRect(p.screen, p.scaled(r.Min.X), p.scaled(r.Min.Y), p.scaled(r.Dx()), p.scaled(r.Dy()), c, false)
}

// plate is fill with its corners clipped.
func (p *painter) plate(r image.Rectangle, c color.Color) {
	for inset := range 3 {
		p.fill(image.Rect(r.Min.X+inset, r.Min.Y+2-inset, r.Max.X-inset, r.Max.Y-2+inset), c)
	}
}

// stroke joins points, given as x and y in turn, from an origin.
func (p *painter) stroke(origin image.Point, c color.Color, xy ...int) {
	for i := 2; i < len(xy); i += 2 {
		from, to := origin.Add(image.Pt(xy[i-2], xy[i-1])), origin.Add(image.Pt(xy[i], xy[i+1]))
		vector.StrokeLine(p.screen, p.scaled(from.X), p.scaled(from.Y), p.scaled(to.X), p.scaled(to.Y), float32(1.7*p.density), c, false)
	}
}

// mark draws a part of a legend's icon, in a square.
func (p *painter) mark(corner image.Point, side int, m present.Mark) {
	var path vector.Path
	scale := p.scaled(side) / present.IconGrid
	for i := 0; i < len(m.Points); i += 2 {
		path.LineTo(p.scaled(corner.X)+scale*float32(m.Points[i]), p.scaled(corner.Y)+scale*float32(m.Points[i+1]))
	}
	var options vector.DrawPathOptions
	options.ColorScale.ScaleWithColor(m.Color)
	if m.Filled {
		vector.FillPath(p.screen, &path, nil, &options)
	} else {
		vector.StrokePath(p.screen, &path, &vector.StrokeOptions{Width: 2 * scale, LineJoin: vector.LineJoinRound}, &options)
	}
}

func (p *painter) face(f font) text.Face {
	return &text.GoTextFace{Source: p.sources[f.bold], Size: f.size * p.density}
}

func (p *painter) width(s string, f font) int {
	return int(text.AdvanceAt(s, len(s), p.face(f))/p.density + 0.5)
}

// write puts one line's top left corner at a point.
func (p *painter) write(at image.Point, s string, f font, c color.Color) {
	var options text.DrawOptions
	options.GeoM.Translate(float64(p.scaled(at.X)), float64(p.scaled(at.Y+1)))
	options.ColorScale.ScaleWithColor(c)
	text.Draw(p.screen, s, p.face(f), &options)
}

// shorten keeps the end of a line, which for a path is the part that matters.
func (p *painter) shorten(s string, f font, width int) string {
	runes := []rune(s)
	for cut := max(len(runes)-200, 0); cut < len(runes) && p.width(s, f) > width; cut++ {
		s = "…" + string(runes[cut+1:])
	}
	return s
}

func (p *painter) wrap(s string, f font, width int) (lines []string) {
	for word := range strings.FieldsSeq(s) {
		if last := len(lines) - 1; last >= 0 && p.width(lines[last]+" "+word, f) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, p.shorten(word, f, width))
		}
	}
	return lines
}
