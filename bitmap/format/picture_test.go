package format

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"lampless/bitmap/picture"
	"lampless/bitmap/world"
)

const smallPicture = "# #####/#   # #/### # #/#     #/##### #"

// painted is rows of '#' and ' ' in black and white, where edge(i) is the first pixel of square i along either axis.
func painted(text string, edge func(i int) int) *image.Gray {
	squares := strings.Split(text, "/")
	p := image.NewGray(image.Rect(0, 0, edge(len(squares[0])), edge(len(squares))))
	for row, text := range squares {
		for col := range text {
			for y := edge(row); y < edge(row+1); y++ {
				for x := edge(col); x < edge(col+1); x++ {
					p.Pix[p.PixOffset(x, y)] = map[byte]uint8{'#': 0, '?': 205, '.': 254, ' ': 255}[text[col]]
				}
			}
		}
	}
	return p
}

func asPNG(p image.Image) string {
	var file bytes.Buffer
	_ = png.Encode(&file, p)
	return file.String()
}

func asPGM(p *image.Gray) string {
	return fmt.Sprintf("P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n%d %d\n255\n%s", p.Rect.Dx(), p.Rect.Dy(), p.Pix)
}

func times(n int) func(int) int { return func(i int) int { return n * i } }

func TestSamplePictures(t *testing.T) {
	for _, c := range []struct{ file, solid, want string }{
		{"plain.png", "", "grid [15 15] 58"},
		{"margin10.png", "", "grid [15 15] 58"},
		{"margin7.png", "", "grid [15 15] 58"},
		{"grey.png", "", "grid [15 15] 58"},
		{"viridis.png", "", "grid [15 15] 58 | the picture's light shade is taken to be solid; --solid dark reverses that"},
		{"viridis.png", "light", "grid [15 15] 58"},
		{"green-and-red.png", "", "grid [7 5] 10"},
		{"thin-walls.png", "", "text [3 3] 8"},
		{"occupancy.pgm", "", "grid [7 5] 6" + noEnds},
		{"blocks.bmp", "", "grid [7 5] 6" + noEnds},
		{"plain.png", "#", `error: what is solid in a picture is dark or light, not "#"`},
	} {
		t.Run(c.file, func(t *testing.T) { expect(t, sample(t, "pictures/"+c.file), Options{Solid: c.solid}, c.want) })
	}
}

func TestPictures(t *testing.T) {
	thin := func(i int) int { return i/2*16 + i%2*2 }
	wall, hall, posts := strings.Repeat("#", 33), "/#"+strings.Repeat(" ", 31)+"#/", strings.Repeat("# ", 16)+"#"
	contest := wall + strings.Repeat(hall+posts, 14) + hall + wall[2:] + " #" + hall + wall
	var photo, animation bytes.Buffer
	_ = jpeg.Encode(&photo, painted(smallPicture, times(8)), nil)
	_ = gif.Encode(&animation, painted(smallPicture, thin), nil)
	noise := image.NewGray(image.Rect(0, 0, 9, 9))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(i * i * 97)
	}
	for _, c := range []struct {
		file    string
		options Options
		want    string
	}{
		{asPNG(painted(smallPicture, times(1))), Options{}, "grid [7 5] 8"},
		{asPNG(painted(smallPicture, func(i int) int { return 15 * i / 2 })), Options{}, "grid [7 5] 8"},
		{animation.String(), Options{}, "text [3 2] 3"},
		{animation.String(), Options{Goals: []string{"row=0,col=2"}}, "text [3 2] 4"},
		{animation.String(), Options{Format: "grid"}, "grid [25 17] … | the picture's dark shade…" + noEnds},
		{asPNG(painted("#######/#   # #/### # #/#     #/#######", thin)), Options{}, "text [3 2] 3" + noEnds},
		{asPNG(painted(contest, thin)), Options{}, "text [16 16] 29 | no start is marked…contest… | no goal is marked…contest"},
		{asPNG(painted("     /  #  / ##  /     ", times(4))), Options{}, "grid [5 4] 7 | the picture's dark shade…" + noEnds},
		{asPGM(painted("??????/?#..#?/?#.?#?/?...??", times(1))), Options{Start: "3,2", Goals: []string{"3,0"}}, "grid [6 4] 4"},
		{"P2\n# by hand\n3 3\n15\n0 15 0\n0 15 0\n0 15 0", Options{}, "grid [3 3] 2"},
		{"P5 3 3 65535\n" + strings.Repeat("\x00\x00\xff\xff\x00\x00", 3), Options{}, "grid [3 3] 2"},
		{"P5 9000 9000 255\n", Options{}, "error: a PGM of 9000x9000 is past the limit"},
		{"P5 9 9 255\nabc", Options{}, "error: this is no whole PGM"},
		{asPNG(painted(smallPicture, times(10)))[:90], Options{}, "error: this is no whole PNG"},
		{asPNG(image.NewGray(image.Rect(0, 0, 9, 9))), Options{}, "error: this picture is all of one shade"},
		{asPNG(painted(strings.Repeat("# ", 1500), times(1))), Options{}, "error: this picture has 3000x1 squares…past the limit"},
		{asPNG(noise), Options{}, "error: this picture is neither of equal squares…--format grid"},
		{photo.String(), Options{}, "error: this is a JPEG"},
	} {
		expect(t, c.file, c.options, c.want)
	}
}

func TestCells(t *testing.T) {
	file := sample(t, "pictures/hex-cells.txt")
	w, _ := mustRead(t, file, Options{})
	if again, _, _ := Write(w, "cells"); string(again) != file || world.CellAt(w.Start()) != (world.Cell{Row: 2}) {
		t.Errorf("it starts at %v, and is written as\n%s", w.Start(), again)
	}
	for text, want := range map[string]string{
		file: "text [3 3] 8",
		"My maze/d 5 3/9 5 6/c 5 7/(0, 0)  # entry/(2, 2)": "text [3 3] 8",
		"D53/956/C57//0,0/2,2/seed 42":                     "text [3 3] 8 | line 7: not used",
		"D53/956/C57":                                      "text [3 3] 2 | no start and goal follow the rows",
		"D53/956/C57//0,0/3,2":                             "error: line 6: 3,2 is outside the maze",
		"D53/95/C57//0,0/2,2":                              "error: line 2: this row has 2 cells",
		"D53/B56/C57//0,0/2,2":                             "error: line 2, digit 1: cell (0, 1) has a wall to the east",
	} {
		expect(t, strings.ReplaceAll(text, "/", "\n"), Options{}, want)
	}
}

func TestAPictureIsDecodedOnceForEachShade(t *testing.T) {
	data := []byte(sample(t, "pictures/viridis.png"))
	f, _ := Examine(data, Options{})
	first := f.Reading
	f, _ = Examine(data, Options{Solid: string(picture.Shade(first.Solid[0]).Other()), Earlier: first})
	other := f.Reading
	// What is left of the file can be known for a picture, but not decoded.
	for _, g := range []*Reading{first, other} {
		options := g.Options(Options{})
		want, _, _ := Read(data, Options{Solid: options.Solid, Start: options.Start, Goals: options.Goals})
		options.Earlier = other
		if got, _, err := Read(data[:16], options); err != nil || !same(got, want) {
			t.Errorf("with %s solid: %v", options.Solid, err)
		}
	}
}
