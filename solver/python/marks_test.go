package python_test

import (
	"os"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// marks returns the verdict of each of a search's traps, after that of the hand-in's own maze.
func (h handin) marks(t *testing.T) (verdicts []grade.Verdict) {
	as, err := grade.Find(h.as, world.KindWalls)
	if err != nil {
		t.Fatal(err)
	}
	rubric, mazes, program := grade.Rubric{As: as}, []source.Maze{h.world(t)}, h.program(t)
	program.Script.Reuse = true
	defer program.Close()
	for _, maze := range append(mazes, rubric.Traps(mazes)...) {
		options := rubric.Options(maze, "")
		options.Trace = trace.New(maze.World)
		verdicts = append(verdicts, rubric.Check(options.Trace, referee.Run(maze.World, program.Solver(), options)))
	}
	return verdicts
}

func TestRightWorkGetsEveryMark(t *testing.T) {
	handins := map[string]handin{
		"CS188 ucs": {code: pacman, beside: pacmanUtil, as: "ucs"}, "CS188 bfs": {code: pacman, beside: pacmanUtil, as: "bfs"},
		"AIMA ucs": {code: textbook, as: "ucs"}, "AIMA astar:2": {code: textbook, as: "astar:2"},
	}
	for _, name := range []string{"cs188.py", "then_exit.py", "late_annotation.py", "notebook.ipynb", "own_heuristic.py"} {
		code, err := os.ReadFile("../grade/testdata/handins/right/astar_" + name)
		if err != nil {
			t.Fatal(err)
		}
		handins[name] = handin{code: string(code), as: "astar"}
	}
	for name, h := range handins {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h.maze = "grid:20x12:4"
			for i, verdict := range h.marks(t) {
				if !verdict.Passed() {
					t.Errorf("maze %d: %s", i, verdict)
				}
			}
		})
	}
}

func TestAStudentsOwnHeuristicIsChecked(t *testing.T) {
	const search = `
def search(problem, h=heuristic):
    return walk(problem, lambda state, actions: problem.getCostOfActions(actions) + h(state, problem))`
	walk, _, _ := strings.Cut(pacman, "def depthFirst")
	for name, c := range map[string]struct {
		code       string
		admissible bool
	}{
		"handed to a course's function": {pacman + "import functools\n@functools.lru_cache()\ndef heuristic(place, problem): return problem.estimate(place) / 2", true},
		"as a default":                  {walk + "def heuristic(place, problem): return 3 * problem.estimate(place)" + search, false},
		"too high where it never looks": {pacman + "def heuristic(place, problem): return 99 if place == (0, 0) else problem.estimate(place)", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := handin{code: c.code, beside: pacmanUtil, as: "astar", maze: "....S.G"}.marks(t)[0]
			if v.Heuristic == nil || v.Heuristic.Admissible != c.admissible {
				t.Errorf("%s: %+v", v, v.Heuristic)
			}
		})
	}
	unused := handin{code: "def heuristic(a, b): return 1 / 0\n" + pacman, beside: pacmanUtil, as: "astar"}
	if v := unused.marks(t)[0]; !v.Passed() || v.Heuristic != nil {
		t.Errorf("one that is for something else: %s", v)
	}
}

func TestAWrongStepInANotebookNamesItsCell(t *testing.T) {
	if v := (handin{code: notebook("!ls", bfs), as: "astar"}).marks(t)[0]; !strings.HasSuffix(v.Fault, "(cell 3, line 6)") {
		t.Error(v)
	}
}
