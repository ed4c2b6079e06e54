package format

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var asFlags Wording = func(r Remedy) string { return strings.TrimSpace("--" + string(r.Setting) + " " + r.Value) }

// outcome tells what a file opens as, such as "grid [5 5] 6", and then its warnings; or else its error.
// It fails if the order in which the dialects are tried makes a difference.
func outcome(t *testing.T, text string, options Options) string {
	t.Helper()
	describe := func(f File, err error) string {
		w, warnings := f.World, f.Warnings
		if err != nil {
			return "error: " + asFlags.Explain(err).Error()
		}
		return strings.Join(append([]string{fmt.Sprint(For(w)[0], " ", w.Size(), " ", len(w.Shortest(nil))-1)}, asFlags.Warnings(warnings)...), " | ")
	}
	backwards := slices.Clone(dialects)
	slices.Reverse(backwards)
	got, again := describe(Examine([]byte(text), options)), describe(readAmong(backwards, []byte(text), options))
	if got != again {
		t.Errorf("the order of trying decides between %q and %q, in\n%s", got, again, text)
	}
	return got
}

// expect wants an [outcome] that starts as given, and has no more warnings. Where want has "…", anything may stand.
func expect(t *testing.T, text string, options Options, want string) {
	t.Helper()
	got := outcome(t, text, options)
	parts := strings.Split(want, "…")
	rest, matches := strings.CutPrefix(got, parts[0])
	for _, part := range parts[1:] {
		_, after, found := strings.Cut(rest, part)
		rest, matches = after, matches && found
	}
	cutsNumber := rest != "" && isDigit(rest[0]) && isDigit(want[len(want)-1])
	if !matches || cutsNumber || strings.Count(got, " | ") != strings.Count(want, " | ") {
		t.Errorf("got  %s\nwant %s\nin\n%.600s", got, want, text)
	}
}

const noEnds = " | no start is marked… | no goal is marked"

func TestSampleFiles(t *testing.T) {
	for name, want := range map[string]string{
		"grids/a-to-b.txt":     "grid [7 7] 8",
		"grids/block-sg.txt":   "grid [5 5] 6",
		"grids/pacman.lay":     "grid [6 5] 6",
		"grids/one-layer.txt":  "grid [5 5] 5 | …--format mine",
		"grids/matrix.txt":     "grid [3 3] 4" + oneSolid + noEnds,
		"grids/matrix.json":    "grid [3 3] 4" + oneSolid + noEnds,
		"grids/movingai.map":   "grid [4 3] 5" + noEnds,
		"grids/pixels.png":     "grid [5 5] 8",
		"grids/mud.txt":        "grid [5 4] 6",
		"grids/grid01.txt":     "text [16 16] 14 | …as hex; --format grid",
		"grids/movingai.3dmap": "error: this is one of Moving AI's voxel maps",
		"grids/floor.vox":      "error: this is a MagicaVoxel model",

		"untidy/good.mine":                 "mine [7 7 5] 7",
		"untidy/top-layer-X.mine":          "error: line 3: this looks like a row of the maze",
		"untidy/top-layer-spaced.mine":     "error: line 3: this looks like a row of the maze",
		"untidy/md-title.mine":             "mine [7 7 5] 7",
		"untidy/caption.tower":             "tower [7 7 5] 10",
		"untidy/title-braces.txt":          "text [4 4] 9",
		"untidy/semicolon-col-B.csv":       "text [4 4] 9",
		"untidy/boxdraw.txt":               "text [4 4] 9",
		"untidy/letter-post.txt":           "text [4 4] 9",
		"untidy/first-line-unindented.txt": "text [4 4] 9",
		"untidy/title-year.hex":            "text [16 16] 19 | read the digits from line 2 to line 2",
		"untidy/bits-as-c-array.c":         "text [16 16] 19",
		"untidy/mms-any-char.map":          "text [3 3] 2",
		"untidy/mms-dot-posts.map":         "text [3 3] 2",
	} {
		t.Run(name, func(t *testing.T) { expect(t, sample(t, name), Options{}, want) })
	}
}

func TestAnExportedPageIsNamedAsOne(t *testing.T) {
	page := "<!doctype html>\n<script id=\"contents\">{}</script>\n<script>a = [[1, 0], [0, 1]]</script>\n"
	expect(t, page, Options{}, "error: this is a page that Lampless exported")
}

func TestSampleGridsWithOtherEndsAndCosts(t *testing.T) {
	for name, want := range map[string]int{"matrix.txt": 6, "matrix.json": 6, "movingai.map": 8} {
		w, _ := mustRead(t, sample(t, "grids/"+name), Options{})
		moved, err := w.(*world.WallMaze).WithEnds(world.CellAt(w.Start()), []world.Cell{{}})
		if err != nil || len(moved.Shortest(nil))-1 != want {
			t.Errorf("%s: %v; want %d moves to (0, 0)", name, err, want)
		}
	}
	if mud, _ := mustRead(t, sample(t, "grids/mud.txt"), Options{}); world.Cheapest(mud, nil) != world.Whole(8) {
		t.Errorf("the cheapest way round the mud costs %d", world.Cheapest(mud, nil))
	}
}

func TestAFormatCanBeInsistedOn(t *testing.T) {
	for _, c := range []struct{ file, format, want string }{
		{"grids/grid01.txt", "grid", "grid [12 10] 16" + oneSolid + noEnds},
		{"grids/grid01.txt", "hex", "text [16 16] 14"},
		{"grids/one-layer.txt", "grid", "grid [5 5] 5"},
		{"grids/one-layer.txt", "Mine", "mine [5 5 1] 0 | the mine has one layer"},
		{"grids/pacman.lay", "grid", "grid [6 5] 6"},
		{"grids/pixels.png", "grid", "grid [5 5] 8"},
		{"untidy/mms-any-char.map", "grid", "grid [13 7] 14" + noEnds},
		{"untidy/mms-any-char.map", "map", "text [3 3] 2"},
		{"untidy/boxdraw.txt", "num", `error: read as num: found no line "X Y N E S W"`},
		{"untidy/boxdraw.txt", "maz", "error: read as maz: 308 bytes make no square maze"},
		{"untidy/boxdraw.txt", "svg", `error: there is no format "svg"; choose from grid, text`},
		{"grids/pixels.png", "text", "error: this is not a maze in the format text"},
	} {
		expect(t, sample(t, c.file), Options{Format: c.format}, c.want)
	}
}
