package format

import (
	"os"
	"strings"
	"testing"
)

// fuzz wants whatever is read to survive a round trip. Each target grows from one
// parser's files, and goes in by Read, so that telling formats apart is fuzzed too.
func fuzz(f *testing.F, options Options, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed), uint8(options.Cols), uint8(options.Rows))
	}
	f.Fuzz(func(t *testing.T, data []byte, cols, rows uint8) {
		if w, _, err := Read(data, Options{Cols: int(cols), Rows: int(rows)}); err == nil {
			checkRoundTrips(t, w)
		}
	})
}

func FuzzMine(f *testing.F) { fuzz(f, Options{}, smallMine, "; no header\n#S.\n\n###") }

func FuzzTower(f *testing.F) { fuzz(f, Options{}, smallTower, "tower 1\nstorey 1\no o\n:S:\no-o") }

func FuzzText(f *testing.F) {
	fuzz(f, Options{}, oblongText, squareText, "Title\n o-o.o\n |s.g\n o-o-o")
}

func FuzzNum(f *testing.F) { fuzz(f, Options{}, oblongNum, "x,y\n0,0,1,1,1,1") }

func FuzzC(f *testing.F) { fuzz(f, Options{}, squareC, "m[]{{15}}// end") }

func FuzzMaz(f *testing.F) { fuzz(f, Options{}, squareMaz, strings.Repeat("\x0f", 9)) }

func FuzzHex(f *testing.F) { fuzz(f, Options{Cols: 3, Rows: 2}, "0202", "0x2, 0x02") }

func FuzzBits(f *testing.F) { fuzz(f, Options{Cols: 3, Rows: 2}, "\x02\x02", "\xff\xfe") }

func FuzzGrid(f *testing.F) {
	fuzz(f, Options{}, "grid 1\ngoal 1,0\nS3#", "### A\n\n#A #\n\n  B", "%%%%\n%P.%\n%%%%", "height 1\nwidth 2\nmap\n.T")
}

// FuzzTable grows from every course's file, and takes any words for what is solid and for the ends.
func FuzzTable(f *testing.F) {
	files, _ := os.ReadDir("testdata/courses")
	for _, file := range files {
		f.Add([]byte(sample(f, "courses/"+file.Name())), "", "", "")
		f.Add([]byte(sample(f, "courses/"+file.Name())), "0,#", "row=1,col=1", "G")
	}
	f.Fuzz(func(t *testing.T, data []byte, solid, start, goal string) {
		options := Options{Solid: solid, Start: start, Goals: strings.Fields(goal)}
		if w, _, err := Read(data, options); err == nil {
			checkRoundTrips(t, w)
		}
	})
}

func FuzzMatrix(f *testing.F) { fuzz(f, Options{}, "0 1\n0 0", "[[0,1],[0,0]]", ";0;1\n;0;0") }

func FuzzDrawingStyles(f *testing.F) {
	fuzz(f, Options{}, " _ _\n|_  |\n|_ _|", "┌───┐\n│ S │\n└───┘", " ---\n|   |\n\n|   |\n ---", "#####\n#   #\n#####")
}

func FuzzCells(f *testing.F) { fuzz(f, Options{}, sample(f, "pictures/hex-cells.txt"), "9 3\nc 6") }

// A PGM has no checksum, so changes to it reach the search for the maze.
func FuzzPicture(f *testing.F) {
	fuzz(f, Options{}, sample(f, "grids/pixels.png"), sample(f, "pictures/blocks.bmp"), sample(f, "pictures/occupancy.pgm"), "P2 3 1 9 0 9 9",
		asPGM(painted(smallPicture, func(i int) int { return i/2*6 + i%2 })), asPGM(painted(smallPicture, func(i int) int { return 9 * i / 2 })))
}
