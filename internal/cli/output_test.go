//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lampless/solver/testprocess"
)

func TestNoFileIsLost(t *testing.T) {
	for _, c := range [][2]string{
		{"export mouse:4x4:1 --exec nosuch -o keep.svg", "cannot start nosuch"},
		{"solve m.txt --trace m.txt", "this is the maze itself"},
		{"solve m.txt --trace ./m.txt", "this is the maze itself"},
		// These would run for minutes, if the work came first.
		{"solve tunnels:512x512x128:1 --solver random --trace absent/t", "there is no folder absent"},
		{"export tunnels:512x512x128:1 --solver random -o absent/t.svg", "there is no folder absent"},
		{"convert tower:255x255x63:1 --to mine -o absent/t", "there is no folder absent"},
	} {
		files := map[string]string{"m.txt": tinyMaze, "keep.svg": "<svg/>"}
		inFolder(t, files)
		if stdout, stderr, status := invoke("", strings.Fields(c[0])...); status == exitDone || stdout != "" || !strings.Contains(stderr, c[1]) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c[0], status, stdout, stderr)
		}
		for name, want := range files {
			if got, _ := os.ReadFile(name); string(got) != want {
				t.Errorf("%s: %s now holds %.40q", c[0], name, got)
			}
		}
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
	for _, signal := range []string{"INT", "HUP"} {
		inFolder(t, map[string]string{"keep.svg": "<svg/>", "mouse.sh": "sleep 60 & echo $! >child; kill -" + signal + " $PPID; wait"})
		_, stderr, status := invoke("", "export", "mouse:4x4:1", "--exec", "sh mouse.sh", "-o", "keep.svg")
		if kept, _ := os.ReadFile("keep.svg"); status != exitInterrupted || string(kept) != "<svg/>" {
			t.Errorf("%s: status %d, stderr %q, and the file holds %.40q", signal, status, stderr, kept)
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
	inFolder(t, map[string]string{"in/a.txt": tinyMaze, "in/deep/A.maze": tinyMaze, "in/b.maze": tinyMaze})
	_, stderr, status := invoke("", "convert", "in", "mouse:4x4:1-2", "--to", "text", "--posts", "o", "-o", "out")
	written, _ := filepath.Glob("out/*")
	if status != exitBadInput || len(written) != 4 || !strings.Contains(stderr, "A.maze is left out") {
		t.Errorf("status %d, files %q, stderr %q", status, written, stderr)
	}
	if got, _ := os.ReadFile("out/b.txt"); string(got) != strings.ReplaceAll(tinyMaze, "+", "o") {
		t.Errorf("b.txt holds\n%s", got)
	}
}
