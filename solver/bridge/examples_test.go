//go:build unix

package bridge

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// ownTypes is a Maze that knows nothing of maze.h, and prints without a newline.
const ownTypes = `#include <stdio.h>
typedef int Boolean;
typedef Boolean (*MoveProc)(long, long, long, long *, long *, long *);
Boolean Maze(long x, long y, long z, long xSize, long ySize, long zSize, MoveProc MakeAMove, char *mapStorage) {
  printf("thinking");
  return !MakeAMove(0, 1, 0, &x, &y, &z) && mapStorage[xSize * ySize * zSize - 1] == 0 && MakeAMove(1, 0, 0, &x, &y, &z);
}`

// need skips a test whose tool is missing, except in CI.
func need(t testing.TB, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}

func compile(t testing.TB, compiler string, sources ...string) string {
	t.Helper()
	need(t, compiler)
	program := filepath.Join(t.TempDir(), "solver")
	if out, err := exec.Command(compiler, append(sources, "-Wall", "-Wextra", "-Werror", "-o", program)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return `"` + program + `"`
}

func solves(t *testing.T, command string, ids ...string) {
	t.Helper()
	for _, text := range ids {
		w := testworld.Of(t, text)
		p := &Program{Command: command, Dir: "examples", Stderr: new(strings.Builder), Timeout: time.Minute}
		if got := referee.Run(w, p.Solver(), referee.Options{}); got.Outcome != referee.Solved || got.Detail+logged(p) != "" || got.Findings != nil ||
			got.Kind == world.KindMine && got.Piped() {
			t.Errorf("%s: %+v\n%s", text, got, logged(p))
		}
	}
}

var (
	wallMazes = []string{"mouse:16x16:3", "mouse:9x6:1"}
	mines     = []string{"tower:5x5x3:1", "caves:16x16x8:1"}
)

func TestPythonExamples(t *testing.T) {
	need(t, "python3")
	solves(t, "python3 mouse.py", wallMazes...)
	solves(t, "python3 walker.py", mines...)
}

func TestCppExample(t *testing.T) { solves(t, compile(t, "c++", "examples/mouse.cpp"), wallMazes...) }

func TestCMouse(t *testing.T) { solves(t, compile(t, "cc", "examples/mouse.c"), wallMazes...) }

func TestACMouseWithASlipIsLedToIt(t *testing.T) {
	const index = "index 15*row + column, which should be 16*row + column"
	text, err := os.ReadFile("examples/mouse.c")
	for _, slip := range []struct {
		right, wrong, cause string
		least               int // of ten mazes
	}{
		{"cols * row + col", "15 * row + col", index, 10},
		// It reads another bit than it wrote, so it soon hits a wall and is lost.
		{"if (array != NULL) array", "if (array == horizontal) i -= i / 16;\n  if (array != NULL) array", index, 9},
		{"|= 1 << i", "= 1 << i", "= stands for |=", 5},
	} {
		source := filepath.Join(t.TempDir(), "mouse.c")
		if err := errors.Join(err, os.WriteFile(source, bytes.Replace(text, []byte(slip.right), []byte(slip.wrong), 1), 0o644)); err != nil {
			t.Fatal(err)
		}
		p, named := &Program{Command: compile(t, "cc", "-Iexamples", source), Timeout: time.Minute}, 0
		for seed := range 10 {
			for _, f := range referee.Run(testworld.Of(t, fmt.Sprint("mouse:16x16:", seed)), p.Solver(), referee.Options{MaxMoves: 500}).Findings {
				if f.Cause != "" && strings.HasSuffix(f.Text, slip.cause) {
					named++
				}
			}
		}
		if named < slip.least {
			t.Errorf("%s: named in %d mazes", slip.wrong, named)
		}
	}
}

func TestCExample(t *testing.T) {
	solves(t, compile(t, "cc", "examples/shim.c", "examples/maze.c"), mines...)
}

func TestTheShimTakesAFileAsItIs(t *testing.T) {
	source := filepath.Join(t.TempDir(), "own.c")
	if err := os.WriteFile(source, []byte(ownTypes), 0o644); err != nil {
		t.Fatal(err)
	}
	p := &Program{Command: compile(t, "cc", "examples/shim.c", source), Stderr: new(strings.Builder), Timeout: time.Minute}
	if got := referee.Run(drawn(t, ledge), p.Solver(), referee.Options{}); got.Outcome != referee.Solved || logged(p) != "thinking\n" {
		t.Errorf("got %+v, with the log %q", got, logged(p))
	}
}

// classic is written to the statement of the problem, with its names for the truth values.
const classic = `#include "maze.h"
Boolean Maze(long x, long y, long z, long, long, long, MoveProc MakeAMove, char *) {
  return MakeAMove(1, 0, 0, &x, &y, &z) == TRUE ? TRUE : FALSE;
}`

func TestTheShimTakesCppWithTrueAndFalse(t *testing.T) {
	source := filepath.Join(t.TempDir(), "classic.cpp")
	if err := os.WriteFile(source, []byte(classic), 0o644); err != nil {
		t.Fatal(err)
	}
	p := &Program{Command: compile(t, "c++", "-Iexamples", "examples/shim.c", source), Timeout: time.Minute}
	if got := referee.Run(drawn(t, ledge), p.Solver(), referee.Options{}); got.Outcome != referee.Solved {
		t.Errorf("got %+v", got)
	}
}
