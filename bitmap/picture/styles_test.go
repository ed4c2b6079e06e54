package picture

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

var perStyle = flag.Int("pictures", 12, "how many pictures to draw in each style")

// carve returns a perfect maze as a lattice of (2·cols+1)×(2·rows+1) points, the top row first, with a gap in its top and its bottom.
func carve(rng *rand.Rand, cols, rows int) (solid [][]bool, in, out int) {
	for range 2*rows + 1 {
		solid = append(solid, slices.Repeat([]bool{true}, 2*cols+1))
	}
	var visit func(x, y int)
	visit = func(x, y int) {
		solid[y][x] = false
		for _, side := range rng.Perm(4) {
			dy, dx := bitmap.Dir(side).Offset()
			if nx, ny := x+2*dx, y+2*dy; nx > 0 && ny > 0 && nx < 2*cols && ny < 2*rows && solid[ny][nx] {
				solid[y+dy][x+dx] = false
				visit(nx, ny)
			}
		}
	}
	visit(1, 1)
	in, out = rng.IntN(cols), rng.IntN(cols)
	solid[0][2*in+1], solid[2*rows][2*out+1] = false, false
	return solid, in, out
}

// style is a way to draw a lattice. Where wall and way are equal it gives blocks.
type style struct {
	wall, way, margin float64
	ink, paper        color.NRGBA
	smooth            bool
}

var (
	black, white   = color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	purple, yellow = color.NRGBA{68, 1, 84, 255}, color.NRGBA{253, 231, 37, 255}
)

func (s style) edge(i int) float64 { return s.margin + float64((i+1)/2)*s.wall + float64(i/2)*s.way }

// draw gives each pixel the share of ink that covers it.
func (s style) draw(solid [][]bool) *image.NRGBA {
	p := image.NewNRGBA(image.Rect(0, 0, int(math.Ceil(s.edge(len(solid[0]))+s.margin)), int(math.Ceil(s.edge(len(solid))+s.margin))))
	edge := func(i int) float64 {
		if s.smooth {
			return s.edge(i)
		}
		return math.Ceil(s.edge(i))
	}
	cover := make([]float64, p.Rect.Dx()*p.Rect.Dy())
	overlap := func(pixel, i int) float64 { return min(float64(pixel+1), edge(i+1)) - max(float64(pixel), edge(i)) }
	for row := range solid {
		for col, inked := range solid[row] {
			for y := int(edge(row)); inked && float64(y) < edge(row+1); y++ {
				for x := int(edge(col)); float64(x) < edge(col+1); x++ {
					cover[y*p.Rect.Dx()+x] += overlap(x, col) * overlap(y, row)
				}
			}
		}
	}
	for i, share := range cover {
		mix := func(ink, paper uint8) uint8 { return uint8(math.Round(share*float64(ink) + (1-share)*float64(paper))) }
		copy(p.Pix[4*i:], []uint8{mix(s.ink.R, s.paper.R), mix(s.ink.G, s.paper.G), mix(s.ink.B, s.paper.B), mix(s.ink.A, s.paper.A)})
	}
	return p
}

// dot paints the middle of a lattice point.
func (s style) dot(p *image.NRGBA, col, row int, c color.NRGBA) {
	x, y, radius := (s.edge(col)+s.edge(col+1))/2, (s.edge(row)+s.edge(row+1))/2, s.way/3
	for py := int(y - radius); py <= int(y+radius); py++ {
		for px := int(x - radius); px <= int(x+radius); px++ {
			p.SetNRGBA(px, py, c)
		}
	}
}

func asPNG(p image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, p)
	return file.Bytes()
}

// shows reports whether a maze is the lattice, either as blocks or as walls.
func shows(m Maze, solid [][]bool) bool {
	rock := func(x, y int) bool { return m.Costs[y*m.Cols+x] == 0 }
	width, height := m.Cols, m.Rows
	if m.Walls != nil {
		w, _ := world.NewWallMaze(m.Walls, world.Cell{}, nil)
		width, height = 2*m.Cols+1, 2*m.Rows+1
		rock = func(x, y int) bool {
			if y == 0 || y == height-1 {
				return x%2 == 0 || !slices.Contains(m.Gaps, world.Cell{Col: x / 2, Row: min(y/2, m.Rows-1)})
			}
			return w.Rock(world.Pos{X: x, Y: y})
		}
	}
	if height != len(solid) || width != len(solid[0]) {
		return false
	}
	for i := range width * height {
		if x, y := i%width, i/width; rock(x, y) != solid[height-1-y][x] {
			return false
		}
	}
	return true
}

// judge says how a picture of a lattice is read. Asked means that it guessed, and that the shade of the walls settles it.
func judge(file []byte, solid [][]bool, shade Shade) string {
	m, err := Read(file, Options{})
	switch {
	case err != nil:
		return "refused"
	case shows(m, solid) && m.Guessed:
		return "right, with a word"
	case shows(m, solid):
		return "right"
	case !m.Guessed:
		return "WRONG"
	}
	if m, err = Read(file, Options{Solid: shade}); err == nil && shows(m, solid) {
		return "asked"
	}
	return "WRONG, with a word"
}

func TestEveryStyleIsReadRightly(t *testing.T) {
	between := func(rng *rand.Rand, least, most float64) float64 { return least + rng.Float64()*(most-least) }
	whole := func(rng *rand.Rand, least, most int) float64 { return float64(least + rng.IntN(most-least+1)) }
	blocks := func(side, margin float64, ink, paper color.NRGBA, smooth bool) style {
		return style{side, side, margin, ink, paper, smooth}
	}
	for _, c := range []struct {
		name  string
		shade Shade
		style func(*rand.Rand) style
	}{
		{"crisp lines", Dark, func(r *rand.Rand) style {
			return style{whole(r, 1, 4), whole(r, 12, 24), whole(r, 0, 20), black, white, false}
		}},
		{"smoothed lines", Dark, func(r *rand.Rand) style {
			return style{between(r, 0.8, 5), between(r, 9, 25), between(r, 0, 20), black, white, true}
		}},
		{"blue lines on nothing", Dark, func(r *rand.Rand) style {
			return style{2, between(r, 9, 25), whole(r, 0, 9), color.NRGBA{20, 60, 200, 255}, color.NRGBA{}, false}
		}},
		{"white lines on black", Light, func(r *rand.Rand) style {
			return style{between(r, 1, 4), between(r, 10, 25), between(r, 0, 20), white, black, true}
		}},
		{"white lines on nothing", Light, func(r *rand.Rand) style { return style{2, 14, whole(r, 0, 9), white, color.NRGBA{}, false} }},
		{"thick walls", Dark, func(r *rand.Rand) style {
			return style{whole(r, 13, 17), 6, whole(r, 0, 20), black, white, false}
		}},
		{"blocks", Dark, func(r *rand.Rand) style { return blocks(whole(r, 1, 12), whole(r, 0, 24), black, white, false) }},
		{"scaled blocks", Dark, func(r *rand.Rand) style { return blocks(between(r, 4, 14), whole(r, 0, 24), black, white, false) }},
		{"smoothed blocks", Dark, func(r *rand.Rand) style { return blocks(between(r, 5, 14), between(r, 0, 24), black, white, true) }},
		{"two greys", Dark, func(r *rand.Rand) style {
			return blocks(whole(r, 1, 9), whole(r, 0, 9), color.NRGBA{150, 150, 150, 255}, color.NRGBA{210, 210, 210, 255}, false)
		}},
		{"viridis", Light, func(r *rand.Rand) style { return blocks(whole(r, 1, 12), 0, yellow, purple, false) }},
		{"white blocks on black", Light, func(r *rand.Rand) style { return blocks(whole(r, 2, 9), whole(r, 0, 18), white, black, false) }},
	} {
		rng, counts := rand.New(rand.NewPCG(1, 2)), map[string]int{}
		for range *perStyle {
			s, cols, rows := c.style(rng), 3+rng.IntN(12), 3+rng.IntN(12)
			solid, _, _ := carve(rng, cols, rows)
			verdict := judge(asPNG(s.draw(solid)), solid, c.shade)
			if counts[verdict]++; verdict[0] == 'W' || verdict == "refused" {
				t.Errorf("%s: %s for %dx%d in %s", c.name, verdict, cols, rows, fmt.Sprintf("%.2f", []float64{s.wall, s.way, s.margin}))
			}
		}
		t.Log(c.name, counts)
	}
}

func TestGreenAndRedAreTheEndsAndARouteIsNot(t *testing.T) {
	lime, scarlet := color.NRGBA{30, 180, 60, 255}, color.NRGBA{220, 40, 30, 255}
	solid, in, out := carve(rand.New(rand.NewPCG(3, 4)), 6, 5)
	s := style{2, 18, 30, black, white, true}
	read := func(paint func(*image.NRGBA)) Maze {
		p := s.draw(solid)
		paint(p)
		m, err := Read(asPNG(p), Options{})
		if err != nil || !shows(m, solid) {
			t.Fatalf("%v, %dx%d", err, m.Cols, m.Rows)
		}
		return m
	}
	m := read(func(p *image.NRGBA) {
		s.dot(p, 3, 5, lime)
		s.dot(p, 9, 1, scarlet)
	})
	if m.Start == nil || *m.Start != (world.Cell{Col: 1, Row: 2}) || !slices.Equal(m.Goals, []world.Cell{{Col: 4, Row: 4}}) || m.Stray {
		t.Errorf("dots in cells: %+v", m)
	}
	m = read(func(p *image.NRGBA) {
		s.dot(p, 2*out+1, 11, lime)
		s.dot(p, 2*in+1, 0, scarlet)
	})
	if m.Start == nil || *m.Start != m.Gaps[1] || !slices.Equal(m.Goals, m.Gaps[:1]) {
		t.Errorf("dots at the gaps: %+v", m)
	}
	m = read(func(p *image.NRGBA) {
		for col := range 6 {
			s.dot(p, 2*col+1, 3, scarlet)
		}
	})
	if m.Goals != nil || !m.Stray {
		t.Errorf("a red route: %+v", m)
	}
}

// A plot may draw a line round every square, and axes round the whole.
func TestAPlotsLinesAreNoWalls(t *testing.T) {
	solid, _, _ := carve(rand.New(rand.NewPCG(5, 6)), 7, 7)
	outline := func(p *image.NRGBA, box image.Rectangle, c color.NRGBA) {
		for i := range box.Dx() * box.Dy() {
			if at := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); !at.In(box.Inset(1)) {
				p.SetNRGBA(at.X, at.Y, c)
			}
		}
	}
	squares, lines := style{12, 12, 20, black, white, false}.draw(solid), style{2, 19, 34, black, white, true}.draw(solid)
	for i := range 15 * 15 {
		outline(squares, image.Rect(0, 0, 13, 13).Add(image.Pt(20+i%15*12, 20+i/15*12)), color.NRGBA{225, 225, 225, 255})
	}
	for name, p := range map[string]*image.NRGBA{"squares": squares, "lines": lines} {
		outline(p, p.Rect.Inset(20), black)
		if verdict := judge(asPNG(p), solid, Dark); verdict != "right" {
			t.Errorf("%s: %s", name, verdict)
		}
	}
	outline(squares, image.Rect(206, 4, 214, 216), black)
	if verdict := judge(asPNG(squares), solid, Dark); verdict != "right" {
		t.Errorf("beside a colour bar: %s", verdict)
	}
}
