package format

import (
	"fmt"
	"strings"
	"testing"

	"lampless/bitmap/world"
)

var scenarios = map[string]string{
	"version 1\n0\tmaps/a.map\t8\t6\t1\t2\t3\t4\t2.82842712\n":         "maps/a.map 8x6 row=2,col=1 row=4,col=3 2.8284",
	"\ufeffversion 1.0\r\n0 my  map.map 8 6 1 2 3 4 2.83\r\n":          "my map.map 8x6 row=2,col=1 row=4,col=3 2.83",
	"version 1;;;;;;;;\n0;\"a.map\";8;6;1;2;3;4;2,82843\n;;;;;;;;\n":   "a.map 8x6 row=2,col=1 row=4,col=3 2.8284",
	"bucket,map,w,h,sx,sy,gx,gy,length\n0,a.map,8,6,1,2,3,4,2.82843\n": "2.8284 [lines that are no rows of a scenario were not used; the first is line 1",
	"version 1\n0 a.map 8 6 1 2 3 4 2.83\n0 a.map 8 6 1 2 3 4\n":       "line 3: this row has 8 fields",
	"0 a.map 8 6 1 2 3 4 2.83 17\n":                                    "line 1: this row has 10 fields",
	"0 a.map 8 6 1 two 3 4 2.83\n":                                     `line 1: expected a whole number for the start y, found "two"`,
	"0 a.map 8 6 1 2 3 4 NaN\n":                                        "line 1: expected a length",
	"version 1\n":                                                      "this is no scenario",
}

func TestScenariosAreReadOrRefused(t *testing.T) {
	for text, want := range scenarios {
		rows, warnings, err := ReadScenario([]byte(text))
		got := fmt.Sprint(err)
		for _, r := range rows {
			got = fmt.Sprintf("%s %dx%d %v %v %v %v", r.Map, r.Cols, r.Rows, r.Start, r.Goal, r.Published, warnings)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestALengthMatchesToTheDigitsOfItsFile(t *testing.T) {
	long := 900*world.Straight + 700*world.Diagonal // 1889.949494
	for lengths, want := range map[string]bool{
		"1889.94949340 1.41421356": true, "1889.95 1.41421": true, "1889.94 1.41": true,
		"1889.95000000 1.41421356": false, "1889.96 1.41421": false, "1890 1": false,
	} {
		rows, _, _ := ReadScenario([]byte("0 a.map 8 6 1 2 3 4 " + strings.Replace(lengths, " ", "\n0 a.map 8 6 1 2 3 4 ", 1)))
		if rows[0].Matches(long) != want || rows[0].Matches(world.NoRoute) {
			t.Errorf("%s: a match is not %v", lengths, want)
		}
	}
}

func FuzzReadScenario(f *testing.F) {
	for text := range scenarios {
		f.Add([]byte(text))
	}
	w, _, _ := Read([]byte("grid 1\nS......G\n"+strings.Repeat("..#.....\n", 5)), Options{})
	f.Fuzz(func(t *testing.T, data []byte) {
		rows, _, err := ReadScenario(data)
		if (err == nil) == (rows == nil) {
			t.Fatalf("%d rows, and the error %v", len(rows), err)
		}
		for _, row := range rows {
			if placed, err := row.In(w); err == nil && !placed.Resting(placed.Start()) {
				t.Fatalf("%+v starts in rock", row)
			}
		}
	})
}
