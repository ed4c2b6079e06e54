package picture

import "image"

// tone is what a pixel is to a maze: a mix of its two shades, from lightest to darkest, or else a colour.
type tone uint8

const (
	lightest tone = 0
	darkest  tone = 100
	green    tone = 101
	red      tone = 102
	coloured tone = 103
)

// has reports whether a tone is at least so many hundredths of a shade.
func (t tone) has(shade Shade, least tone) bool {
	return t <= darkest && (shade == Dark && t >= least || shade == Light && darkest-t >= least)
}

// shade returns the nearer one, or none for a colour.
func (t tone) shade() Shade {
	switch {
	case t > darkest:
		return ""
	case t >= darkest/2:
		return Dark
	}
	return Light
}

// isPlain reports whether a tone is one of the two shades, and not a third.
func (t tone) isPlain() bool { return t.has(Dark, 85) || t.has(Light, 85) }

// view is one box of a canvas, in tones. Its coordinates are from the box's corner.
type view struct {
	canvas        *canvas
	corner        image.Point
	width, height int
	dark, light   rgb
	tones         []tone
	runs          runs
}

func newView(c *canvas, box image.Rectangle) *view {
	v := &view{canvas: c, corner: box.Min, width: box.Dx(), height: box.Dy(), tones: make([]tone, box.Dx()*box.Dy())}
	v.findShades()
	last, lastTone := v.light, lightest
	for i := range v.tones {
		if colour := v.colour(i%v.width, i/v.width); colour != last {
			last, lastTone = colour, v.toneOf(colour)
		}
		v.tones[i] = lastTone
	}
	v.runs = v.measureRuns()
	return v
}

func (v *view) colour(x, y int) rgb { return v.canvas.at(v.corner.X+x, v.corner.Y+y) }

func (v *view) at(x, y int) tone { return v.tones[y*v.width+x] }

// across is at, with the axes swapped.
func (v *view) across(y, x int) tone { return v.at(x, y) }

// findShades takes the commonest colour, and the one that most stands out from it by its amount and its
// distance together. So neither a smoothed edge nor a bright mark is taken for a shade.
func (v *view) findShades() {
	type bin struct {
		colour rgb
		count  int64
	}
	bins := make([]bin, 1<<15)
	first := &bins[0]
	for i := range v.tones {
		c := v.colour(i%v.width, i/v.width)
		b := &bins[int(c.r>>3)<<10|int(c.g>>3)<<5|int(c.b>>3)]
		if b.colour, b.count = c, b.count+1; b.count > first.count {
			first = b
		}
	}
	v.dark, v.light = first.colour, first.colour
	var most int64
	for _, b := range bins {
		weight := b.count * int64(b.colour.apart(first.colour))
		if !b.colour.isGrey() {
			weight /= 8 // a route may take more ink than thin walls do
		}
		if weight > most {
			v.dark, most = b.colour, weight
		}
	}
	if v.dark.brightness() > v.light.brightness() {
		v.dark, v.light = v.light, v.dark
	}
}

// toneOf projects a colour on the line between the shades. One that lies far from that line is no mix of them.
func (v *view) toneOf(c rgb) tone {
	const far, tint = 48, 40
	span, along := int64(max(v.light.apart(v.dark), 1)), int64(v.light.dot(v.dark, c))
	switch r, g, b := int(c.r), int(c.g), int(c.b); {
	case int64(v.light.apart(c))-along*along/span < far*far || c.isGrey():
		return tone(min(max(along*int64(darkest)/span, 0), int64(darkest)))
	case g > max(r, b)+tint:
		return green
	case r > max(g, b)+tint && max(g-b, b-g) < 2*tint:
		return red
	}
	return coloured
}

// share returns the part of an area whose tones pass a test.
func (v *view) share(xs, ys stretch, test func(tone) bool) float64 {
	passed := 0
	for y := ys.from; y < ys.to; y++ {
		for x := xs.from; x < xs.to; x++ {
			if test(v.at(x, y)) {
				passed++
			}
		}
	}
	return float64(passed) / float64(xs.length()*ys.length())
}

// hasFewColours tells a drawing from a photo or a smoothed picture.
func (v *view) hasFewColours() bool {
	const few = 16
	seen := map[rgb]bool{}
	for i := 0; i < len(v.tones) && len(seen) <= few; i++ {
		if c := v.colour(i%v.width, i/v.width); c != v.dark && c != v.light {
			seen[c] = true
		}
	}
	return len(seen) <= few
}
