package python_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// interpreter returns the machine's Python, or the one that LAMPLESS_PYTHON names, and its minor version.
var interpreter = sync.OnceValues(func() (path string, minor int) {
	path, _ = bridge.FindPython(os.Getenv("LAMPLESS_PYTHON"))
	output, _ := exec.Command(path, "-c", "import sys; print(sys.version_info[1], end='')").Output()
	minor, _ = strconv.Atoi(string(output))
	return path, minor
})

// bfs is a right search, of 9 lines.
const bfs = `def search(problem):
    seen, routes = {problem.start}, [[problem.start]]
    for route in routes:
        if problem.is_goal(route[-1]):
            return route
        for near, _ in problem.successors(route[-1]):
            if near not in seen:
                seen.add(near)
                routes.append(route + [near])
`

// bfsWith puts a line at the top of that function.
func bfsWith(line string) string { return strings.Replace(bfs, "\n", "\n    "+line+"\n", 1) }

// notebook makes one of some cells of code, after a cell of prose.
func notebook(cells ...string) string {
	all := []any{map[string]any{"cell_type": "markdown", "source": "# Homework"}}
	for _, cell := range cells {
		all = append(all, map[string]any{"cell_type": "code", "source": strings.SplitAfter(cell, "\n")})
	}
	text, _ := json.Marshal(map[string]any{"cells": all})
	return string(text)
}

// handin is a file or a notebook, and how to run it.
type handin struct {
	code   string
	beside map[string]string
	within string // the folder that the file is in
	as     string
	maze   string // an ID, or the text of a grid
	moves  int
}

func (h handin) run(t *testing.T) (result referee.Result, printed string) {
	var log strings.Builder
	program := h.program(t)
	program.Stderr = &log
	return referee.Run(h.world(t).World, program.Solver(), referee.Options{}), log.String()
}

func (h handin) program(t *testing.T) *bridge.Program {
	python, minor := interpreter()
	if minor == 0 {
		t.Skip("Python is not installed")
	}
	dir, name := t.TempDir(), "search.py"
	if strings.HasPrefix(h.code, "{") {
		name = "search.ipynb"
	}
	name = filepath.Join(h.within, name)
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	write(name, h.code)
	for name, text := range h.beside {
		write(name, text)
	}
	return &bridge.Program{Dir: dir, Timeout: time.Minute, Script: &bridge.Script{
		Python: python, Path: filepath.Join(dir, name), Entry: "search", As: h.as, ProcessorTime: 2 * time.Second,
	}}
}

func (h handin) world(t *testing.T) source.Maze {
	m, err := source.Generate("grid:8x6:1", nil)
	if strings.Contains(h.maze, ":") {
		m, err = source.Generate(h.maze, nil)
	} else if h.maze != "" {
		m, err = source.Restore("drawn", "grid 1\n"+h.maze+"\n", nil)
	}
	if err == nil && h.moves != 0 {
		m, err = m.WithMoves(h.moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// expect checks that the outcome and its detail, as in "failed: line 2: KeyError: 1", hold a text.
func (h handin) expect(t *testing.T, name, want string) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		result, printed := h.run(t)
		if got := fmt.Sprintf("%s: %s\n%s", result.Outcome, result.Detail, printed); !strings.Contains(got, want) || result.EndedBadly {
			t.Errorf("want %q, got %s", want, got)
		}
	})
}

const solved = "solved: "

func TestThePageHasEveryPartOfTheHarness(t *testing.T) {
	list, _ := os.ReadFile("../../web/solver/sandbox/harness.ts")
	parts, _ := filepath.Glob("harness/[a-z]*.py")
	for _, part := range parts {
		if name := filepath.Base(part); name != "process.py" && name != "module.py" && !strings.Contains(string(list), "/"+name) {
			t.Errorf("harness.ts lacks %s", name)
		}
	}
}

// Before Python 3.10, operator.index leaves such a number as it is, and it prints as a word.
func TestAPlaceMayBeMadeOfAnySubclassOfInt(t *testing.T) {
	code := "def search(problem):\n    problem.successors((False, False))\n    return [(False, False), (True, False)]\n"
	handin{code: code, maze: "SG"}.expect(t, "bools", solved)
}
