package export

import (
	"fmt"
	"hash/fnv"
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode"

	"lampless/game/app"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// SVG returns the picture as of the session's last update.
//
// A viewer smooths each shape's edge by itself, so the ground would show as a
// hairline between neighbours. Opaque shapes get a thin stroke that closes it.
func SVG(s *app.Session) ([]byte, error) {
	var p picture
	if err := p.take(s); err != nil {
		return nil, err
	}
	status := s.Status()
	out := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img" stroke-width=".5" stroke-linejoin="round" `+
		`font-family="Go,'Lucida Grande','Segoe UI',Helvetica,Arial,sans-serif" font-weight="500" text-anchor="middle">`+
		"\n<title>%s, step %d</title>\n"+`<rect width="%[1]g" height="%[2]g" fill="%[5]s"/>`+"\n",
		p.size.X, p.size.Y, xmlText(title(status)), status.Step, hex(p.ground))
	for _, pane := range p.panes {
		// An inner svg clips without an id, which would collide with another picture's in the same page.
		corner, size := pane.area.Min, pane.area.Size()
		out = fmt.Appendf(out, `<svg x="%g" y="%g" width="%g" height="%g" viewBox="%[1]g %[2]g %[3]g %[4]g" style="overflow:hidden">`+"\n", corner.X, corner.Y, size.X, size.Y)
		for shapes := pane.shapes; len(shapes) > 0; {
			if text := shapes[0].text; text != nil {
				out, shapes = appendText(out, text), shapes[1:]
			} else {
				out, shapes = appendPath(out, shapes)
			}
		}
		out = append(out, "</svg>\n"...)
	}
	return append(out, "</svg>\n"...), nil
}

// appendText holds a line to the length that it has in the picture's own font, so that it fits its place in any other.
func appendText(out []byte, t *paint.Text) []byte {
	out = fmt.Appendf(out, `<text x="%.2f" y="%.2f" font-size="%.2f" textLength="%.2f" lengthAdjust="spacingAndGlyphs" fill="%s"`,
		t.At.X, t.At.Y, t.Size, t.Size*lettering.Width(t.Line), hex(t.Color))
	if t.Color.A < 0xff {
		out = fmt.Appendf(out, ` fill-opacity="%.3f"`, float32(t.Color.A)/0xff)
	}
	return fmt.Appendf(out, ">%s</text>\n", xmlText(t.Line))
}

// appendPath writes the first shape and those of its colour that follow it, as one path with no seams.
func appendPath(out []byte, shapes []shape) (_ []byte, rest []shape) {
	c, count := shapes[0].color, 1
	fill, opaque := hex(c), c.A == 0xff
	if g := shapes[0].gradient; shapes[0].blended() {
		out, fill = appendGradient(out, g)
		c.A, opaque = 0xff, g.First.A == 0xff && g.Last.A == 0xff
	}
	for count < len(shapes) && !shapes[0].blended() && shapes[count].color == c && shapes[count].text == nil {
		count++
	}
	out = fmt.Appendf(out, `<path fill="%s"`, fill)
	if opaque {
		out = fmt.Appendf(out, ` stroke="%s"`, fill)
	} else if c.A < 0xff {
		out = fmt.Appendf(out, ` fill-opacity="%.3f"`, float32(c.A)/0xff)
	}
	out = append(out, ` d="`...)
	for _, s := range shapes[:count] {
		separator := byte('M')
		for _, corner := range s.corners {
			out, separator = appendPoint(append(out, separator), corner), ' '
		}
		out = append(out, 'Z')
	}
	return append(out, "\"/>\n"...), shapes[count:]
}

// appendGradient names a gradient after its content, so that a name means the same in every picture of a page.
func appendGradient(out []byte, g paint.Gradient) (_ []byte, fill string) {
	body := fmt.Appendf(nil, `gradientUnits="userSpaceOnUse" x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f">`, g.From.X, g.From.Y, g.To.X, g.To.Y)
	for offset, c := range [...]color.NRGBA{g.First, g.Last} {
		if body = fmt.Appendf(body, `<stop offset="%d" stop-color="%s"`, offset, hex(c)); c.A < 0xff {
			body = fmt.Appendf(body, ` stop-opacity="%.3f"`, float32(c.A)/0xff)
		}
		body = append(body, "/>"...)
	}
	sum := fnv.New64a()
	sum.Write(body)
	id := "g" + strconv.FormatUint(sum.Sum64(), 36)
	return fmt.Appendf(out, `<linearGradient id="%s" %s</linearGradient>`, id, body), "url(#" + id + ")"
}

func appendPoint(out []byte, p geom.Point) []byte {
	number := func(out []byte, v float32) []byte {
		return strconv.AppendFloat(out, math.Round(float64(v)*100)/100, 'f', -1, 64)
	}
	return number(append(number(out, p.X), ','), p.Y)
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// xmlText keeps a name text. XML has no way to write most control characters.
func xmlText(text string) string {
	return markup.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, text))
}
