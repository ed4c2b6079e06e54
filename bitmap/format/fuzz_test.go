package format

import (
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
		if w, _, err := Read(data, Options{int(cols), int(rows)}); err == nil {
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

func FuzzHex(f *testing.F) { fuzz(f, Options{3, 2}, "0202", "0x2, 0x02") }

func FuzzBits(f *testing.F) { fuzz(f, Options{3, 2}, "\x02\x02", "\xff\xfe") }
