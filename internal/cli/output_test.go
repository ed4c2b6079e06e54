//go:build unix

package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lampless/solver/testprocess"
)

func TestNoFileIsLost(t *testing.T) {
	var picture bytes.Buffer
	squares := image.NewGray(image.Rect(0, 0, 3, 3))
	copy(squares.Pix, []byte{0, 255, 0, 0, 255, 0, 0, 255, 0})
	_ = png.Encode(&picture, squares)
	files := map[string]string{
		"m.txt": tinyMaze, "keep.svg": "<svg/>", "mine.py": "pass", "mouse.sh": "exit", "a.grid": muddyGrid, "titled.txt": "Final\n\n" + tinyMaze,
		"noted.txt": "; 2\n" + tinyMaze, "notes.svg": "notes", "maze.png": picture.String(), "mz/m.txt": "notes", "mz/m.tiny.trace": "notes",
	}
	inFolder(t, files)
	invoke("", "solve", "m.txt", "--trace", "run.trace")
	trace, _ := os.ReadFile("run.trace")
	files["run.trace"] = string(trace)
	if err := os.Symlink("m.txt", "link"); err != nil {
		t.Fatal(err)
	}
	const reads, more = "this command reads that file", "holds more than"
	for line, want := range map[string]string{
		"export mouse:4x4:1 --exec nosuch -o keep.svg":                     "cannot start nosuch",
		"solve m.txt --trace ./m.txt":                                      reads,
		"solve m.txt --trace link --force":                                 reads,
		"solve m.txt --exec ./mouse.sh --trace mouse.sh --force":           reads,
		"solve m.txt --dir mz --exec ../mouse.sh --trace mouse.sh --force": reads,
		"solve run.trace --trace run.trace":                                reads,
		"solve --trace m.txt titled.txt":                                   "is not a trace",
		"export maze.png -o maze.png --force":                              reads,
		"export m.txt run.trace -o run.trace":                              reads,
		"export m.txt -o notes.svg":                                        "is not an SVG",
		"python -o mine.py":                                                "is not lampless.py",
		"convert --to text -o m.txt a.grid":                                "holds something else",
		"convert m.txt --to text -o mz":                                    "holds something else",
		"convert m.txt mz/m.txt --to text -o mz --force":                   reads,
		"convert a.grid --to num -o a.grid --force":                        more,
		"convert titled.txt --to text -o titled.txt":                       more,
		"convert noted.txt --to text -o noted.txt":                         more,
		"convert --to text -o m.txt titled.txt noted.txt":                  "m.txt: this is a file",
		"convert maze.png --to grid -o maze.png":                           more,
		"convert run.trace --to text -o run.trace":                         more,
		"bench m.txt --json --exec tiny=true --traces mz":                  "No trace was saved",
		// These would run for minutes, if the work came first.
		"solve tunnels:512x512x128:1 --solver random --trace absent/t": "there is no folder absent",
		"export tunnels:512x512x128:1 --solver random -o absent/t.svg": "there is no folder absent",
		"convert tower:255x255x63:1 --to mine -o absent/t":             "there is no folder absent",
	} {
		if _, stderr, status := invoke("", strings.Fields(line)...); status != exitBadInput || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stderr %q", line, status, stderr)
		}
		for name, want := range files {
			if got, _ := os.ReadFile(name); string(got) != want {
				t.Fatalf("%s: %s now holds %.40q", line, name, got)
			}
		}
	}
}

func TestAFileIsReplacedIfNothingIsLostOrItIsForced(t *testing.T) {
	inFolder(t, map[string]string{"m.txt": strings.NewReplacer("+", "o", "\n", "\r\n").Replace(tinyMaze), "a": "notes", "b": "notes"})
	for _, c := range [][3]string{
		{"convert m.txt --to text -o m.txt", "m.txt", tinyMaze},
		{"convert m.txt --to text -o a --force", "a", tinyMaze},
		{"convert m.txt --to text -o a", "a", tinyMaze},
		{"solve m.txt --trace b --force", "b", "lampless trace"},
		{"solve m.txt --trace b", "b", "lampless trace"},
	} {
		_, stderr, status := invoke("", strings.Fields(c[0])...)
		if got, _ := os.ReadFile(c[1]); status != exitDone || !strings.HasPrefix(string(got), c[2]) {
			t.Errorf("%s: status %d, stderr %q, and the file holds %.40q", c[0], status, stderr, got)
		}
	}
}

func TestBenchNamesOldTracesAndDoesNotTakeThemForMazes(t *testing.T) {
	inFolder(t, map[string]string{"m.txt": tinyMaze})
	invoke("", "bench", ".", "--max-moves", "1", "--traces", "failed")
	stdout, stderr, status := invoke("", "bench", ".", "--traces", "failed")
	if status != exitDone || !strings.Contains(stdout, " 1/1 ") || !strings.Contains(stdout, `1 old trace, which this bench did not make: "m.prover.trace"`) {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestAFolderWithNoMazeIsBadInput(t *testing.T) {
	inFolder(t, map[string]string{"README.md": "Our mazes"})
	for _, line := range []string{"bench .", "check .", "convert . --to text -o out"} {
		if _, stderr, status := invoke("", strings.Fields(line)...); status != exitBadInput || !strings.Contains(stderr, errNoMaze.Error()) {
			t.Errorf("%s: status %d, stderr %q", line, status, stderr)
		}
	}
}

func TestAFileThatLooksCutOffIsReadButDoesNotPass(t *testing.T) {
	inFolder(t, map[string]string{"mz/cut.txt": "+---+---+---+\n| S       G |\n+   +   +   +\n"})
	for line, want := range map[string]string{
		"solve mz/cut.txt": "solved", "bench mz": "1/1", "check mz": "1 maze checked", "convert mz/cut.txt --to text": "+---+", "convert mz --to num -o out": "",
	} {
		stdout, stderr, status := invoke("", strings.Fields(line)...)
		if status != exitBadInput || !matches(stdout, want) || !strings.Contains(stderr, "only part of a maze") {
			t.Errorf("%s: status %d, stdout %q, stderr %q", line, status, stdout, stderr)
		}
		if _, stderr, status := invoke("", strings.Fields(line+" --format text")...); status == exitBadInput {
			t.Errorf("%s, with its format: %q", line, stderr)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAFailedWriteToStandardOutputIsAnError(t *testing.T) {
	for _, line := range []string{"check grid:8x8:1", "--version", "solve --help", "solve mouse:4x4:1", "bench mouse:4x4:1-9 --json", "python -o -"} {
		var stderr strings.Builder
		if status := Main(strings.Fields(line), nil, fullDisk{}, &stderr); status != exitBadInput || !strings.Contains(stderr.String(), "no space") {
			t.Errorf("%s: status %d, stderr %q", line, status, &stderr)
		}
	}
}

func TestNohupProtectsARun(t *testing.T) {
	self, _ := os.Executable()
	inFolder(t, map[string]string{"m.txt": tinyMaze, "mouse.sh": `kill -HUP $PPID; sleep 0.3; printf 'moveForward\nturnRight\nmoveForward 2\n'`})
	if err := os.Symlink(self, "lampless"); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("nohup", "./lampless", "solve", "m.txt", "--exec", "sh mouse.sh").CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestOnlyAFileWithAccentsGetsAByteOrderMark(t *testing.T) {
	inFolder(t, map[string]string{"é.txt": tinyMaze, "e.txt": tinyMaze})
	for line, want := range map[string]bool{"é.txt": true, "e.txt": false, "é.txt --excel=false": false, "e.txt --excel": true} {
		file, _ := os.Create("runs.csv")
		Main(strings.Fields("bench --csv "+line), nil, file, file)
		file.Close()
		if got, _ := os.ReadFile("runs.csv"); bytes.HasPrefix(got, []byte("\ufeffmaze,")) != want {
			t.Errorf("%s: %.20q", line, got)
		}
	}
	if piped, _, _ := invoke("", "bench", "--csv", "é.txt"); !strings.HasPrefix(piped, "maze,") {
		t.Errorf("a pipe got %.20q", piped)
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

func TestATraceIsSavedThoughNobodyReadsTheResult(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t")
	var stderr strings.Builder
	Main([]string{"solve", "mouse:4x4:1", "--trace", path}, nil, closedPipe{}, &stderr)
	if !exists(path) || stderr.Len() > 0 {
		t.Errorf("saved: %t; stderr %q", exists(path), &stderr)
	}
}

// The program signals its parent, which is this process, as a terminal would.
func TestASignalEndsAProgramsChildrenAndWritesNothing(t *testing.T) {
	for _, name := range []string{"INT", "HUP"} {
		if name == "HUP" && signal.Ignored(syscall.SIGHUP) {
			continue // the tests themselves run under nohup
		}
		inFolder(t, map[string]string{"keep.svg": "<svg/>", "mouse.sh": "sleep 60 & echo $! >child; kill -" + name + " $PPID; wait"})
		_, stderr, status := invoke("", "export", "mouse:4x4:1", "--exec", "sh mouse.sh", "-o", "keep.svg")
		if kept, _ := os.ReadFile("keep.svg"); status != exitInterrupted || string(kept) != "<svg/>" {
			t.Errorf("%s: status %d, stderr %q, and the file holds %.40q", name, status, stderr, kept)
		}
		child, _ := os.ReadFile("child")
		testprocess.AwaitEnd(t, strings.TrimSpace(string(child)))
	}
}

func TestExportWarnsOfTheLimitThatCutARun(t *testing.T) {
	_, stderr, status := invoke("", "export", "mouse:4x4:1", "--exec", "yes moveForward", "--max-moves", "9", "-o", filepath.Join(t.TempDir(), "a.svg"))
	if status != exitDone || !strings.Contains(stderr, "limit of 9 moves") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
}

func TestACSVHasNoFormulaWhereverItIsSplit(t *testing.T) {
	inFolder(t, map[string]string{"é;=1+1;.txt": tinyMaze})
	stdout, _, _ := invoke("", "bench", ".", "--csv", "--excel")
	if !strings.HasPrefix(stdout, "\ufeffmaze,") || strings.Contains(stdout, ";=") || !strings.Contains(stdout, "é;") {
		t.Errorf("got %q", stdout)
	}
}

func TestConvertManyIntoAFolder(t *testing.T) {
	inFolder(t, map[string]string{"in/a.txt": tinyMaze, "in/deep/A.maze": muddyGrid, "in/b.maze": tinyMaze})
	_, stderr, status := invoke("", "convert", "in", "mouse:4x4:1-2", "--to", "text", "--posts", "o", "-o", "out")
	written, _ := filepath.Glob("out/*")
	if status != exitBadInput || len(written) != 4 || !strings.Contains(stderr, "A.maze is left out") {
		t.Errorf("status %d, files %q, stderr %q", status, written, stderr)
	}
	if got, _ := os.ReadFile("out/b.txt"); string(got) != strings.ReplaceAll(tinyMaze, "+", "o") {
		t.Errorf("b.txt holds\n%s", got)
	}
	// The second time, the folder also holds what the first made of it.
	for _, want := range []string{"wrote 4 files", "wrote 0 files in out, replacing 0; 4 needed no change\nlampless: 4 inputs had the same name"} {
		if _, stderr, status := invoke("", "convert", "out", "--to", "num", "-o", "out"); status != exitDone || !strings.Contains(stderr, want) {
			t.Errorf("status %d, stderr %q", status, stderr)
		}
	}
}
