package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/solver/referee"
)

const (
	tinyMine   = "#####\n#####\n#####\n\n#####\n#S.##\n#####\n\n#####\n##...\n#####\n\n#####\n#####\n#####\n"
	sealedMine = "###\n###\n###\n\n###\n#S#\n###\n\n###\n###\n###\n"
	muddyGrid  = "grid 1\nS9.G\n....\n"
	tinyMaze   = "+---+---+---+\n|         G |\n+   +---+   +\n| S |       |\n+---+---+---+\n"
)

// invoke runs the command line with some standard input.
func invoke(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = Main(args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestCommands(t *testing.T) {
	for _, c := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{"--version", "", 0, "lampless version ", ""},
		{"solve --help", "", 0, "Examples:", ""},
		{"--help", "", 0, "contest:16x16:1  grid:20x12:1", ""},
		{"solve - --solver nearest", tinyMine, 0, "outcome   solved\nmoves     3 (0 bumps, 0 one-way falls)\nshortest  3 moves", ""},
		{"solve --solver nearest --json -", tinyMine, 0,
			`{"maze":"-","kind":"mine","size":[5,3,4],"solver":"nearest","outcome":"solved","moves":3,"bumps":0,"falls":1,"shortest":3}` + "\n", ""},
		{"solve - --goal 0,0", "0 0 0\n1 1 0\n0 0 0\n", 0, "shortest  6 moves", "no start is marked, so it is the first open square, (0, 2); --start X,Y moves it\n"},
		{"solve -", "******\n*S *G*\n******\n", 2, "", `the meaning of "*"; --solid '*'`},
		{"solve - --solid * --start o --goal row=1,col=3", "*****\n*o  *\n*****\n", 0, "shortest  2 moves", ""},
		{"solve mouse:4x4:1 --start row=3,col=0 --goal 0,0", "", 0, "shortest  0 moves", ""},
		{"solve levels:6x6x2:1 --goal F", "", 2, "", `no cell of this 3D grid is marked "F"`},
		{"solve grid:6x6:1 --start row=1", "", 2, "", "row=R,col=C from the top left"},
		{"solve -", "\x00\x01\x02", 2, "", "as bits they need --size COLSxROWS\n"},
		{"convert mouse:5x5:1 --to hex", "", 0, "\n", "read it with --size 5x5\n"},
		{"export - -o " + filepath.Join(t.TempDir(), "a.svg"), "000\n010\n000\n", 0, "", "--goal X,Y moves it\n"},
		{"export - -o " + filepath.Join(t.TempDir(), "a.svg"), "\x00\x01\x02", 2, "", "as bits they need --size COLSxROWS\n"},
		{"solve - --format mine", "###\n#S.\n###\n", 0, "shortest  0 moves", "one layer"},
		{"solve - --format jpeg", "", 2, "", "choose from grid, text"},
		{"solve - --solver bfs", muddyGrid, 0, "cost      11\n", ""},
		{"solve -", muddyGrid, 0, "solver    astar\n", ""},
		{"solve - --solver astar:0.5", muddyGrid, 0, "cheapest  5 with a map", ""},
		{"bench - --solver bfs,ucs,greedy --csv", muddyGrid, 0, ",11,5,,built-in\n", ""},
		{"bench - --solver bfs,ucs,greedy", muddyGrid, 0, "1  ucs", ""},
		{"bench - --solver bfs,ucs --baseline ucs", muddyGrid, 0, "cost 11 against 5", ""},
		{"solve - --json", sealedMine, 1, `"outcome":"no-way-out"`, ""},
		{"solve tower:8x8x3:1 --max-moves 5 --json", "", 1, `"outcome":"limit","moves":5,`, ""},
		{"solve - --max-moves -1", "", 2, "", `--max-moves takes a whole number, 0 or more, not "-1"`},
		{"solve - --max-moves 99999999999", "", 2, "", "takes a smaller number"},
		{"solve - --json=yes", "", 2, "", "--json takes no value"},
		{"export - --scale big", "", 2, "", "--scale takes a number"},
		{"bench - --penalty 1", "", 2, "", "--penalty takes a time with its unit"},
		{"solve - --trace --json", tinyMine, 2, "", "--trace needs a FILE before --json"},
		{"convert - -o --to=mine", tinyMine, 2, "", "--output needs a PATH before --to=mine"},
		{"solve - --trace -", tinyMine, 2, "", "--trace takes a FILE"},
		{"solve - --exec python3 mouse.py", "", 2, "", "needs quotes"},
		{"mouse:4x4:1 --exec python3 mouse.py", "", 2, "", "needs quotes"},
		{"solve a.maz b.maz", "", 2, "", "bench takes many"},
		{"solve - --solver flood,dfs", "", 2, "", "bench compares several"},
		{"solve mouse:16x16:1-5", "", 2, "", "bench takes folders and ranges"},
		{"solve .", "", 2, "", "bench takes folders and ranges"},
		{"mouse:4x4:1 --max-moves 5", "", 2, "", "--max-moves goes with --exec"},
		{"solve", "", 2, "", "solve takes one MAZE"},
		{"solve - --fast", "", 2, "", "see 'lampless solve --help'"},
		{"solve - --solver best", tinyMine, 2, "", `no solver "best"; choose from`},
		{"solve missing.maz", "", 2, "", "lampless: missing.maz: "},
		{"solve caves:600x20x20:1", "", 2, "", "limit of 512"},
		{"solve -", "###\n#S#\n#?#\n", 2, "", "-: line 3: cannot tell the meaning"},
		{"convert - --to hex", tinyMaze, 0, "0201\n", "warning: -: hex cannot hold this maze's goal"},
		{"convert - --to num --size 3x2", "0201", 0, "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n", ""},
		{"convert - --to num --size 3", "0201", 2, "", "such as 32x32"},
		{"convert - --to maz", tinyMaze, 2, "", "square mazes only, and this one is 3x2; choose from text, num, bits, hex, cells"},
		{"convert - --to text", tinyMine, 2, "", "this is a mine"},
		{"convert -", tinyMine, 2, "", "needs --to"},
	} {
		stdout, stderr, status := invoke(c.stdin, strings.Fields(c.args)...)
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q; want %d, %q, %q", c.args, status, stdout, stderr, c.status, c.stdout, c.stderr)
		}
	}
}

func TestConvertReplacesAFileOnlyOnSuccess(t *testing.T) {
	path := filepath.Join(t.TempDir(), "MAZE.MAZ")
	if _, stderr, status := invoke(tinyMaze, "convert", "-", "--to", "text", "-o", path); status != 0 {
		t.Fatal(stderr)
	}
	if _, _, status := invoke("", "convert", path, "--to", "c", "-o", path); status != exitBadInput {
		t.Errorf("a 3x2 maze as c: status %d", status)
	}
	if got, _ := os.ReadFile(path); string(got) != tinyMaze {
		t.Errorf("the file holds %q", got)
	}
}

func TestSolveGivesTheExpectedMoves(t *testing.T) {
	for _, row := range corpus.Expected(t, "mines") {
		stdout, stderr, status := invoke("", "solve", row.Path, "--solver", "nearest", "--json")
		var got referee.Result
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != 0 {
			t.Fatalf("%s: status %d, %v: %s", row.Path, status, err, stderr)
		}
		if got.Shortest != row.Int("shortest") || got.Moves != row.Int("nearest_moves") {
			t.Errorf("got %s, want %v", stdout, row.Fields)
		}
	}
}

// matches reports whether an output holds what it should, or is as empty as it should be.
func matches(got, want string) bool {
	return strings.Contains(got, want) && (got == "") == (want == "")
}
