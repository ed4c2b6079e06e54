package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const yardMap = "type octile\nheight 6\nwidth 8\nmap\n........\n..@@@...\n....@.T.\n.@..@...\n.@......\n...@..@.\n"

func TestMovesAndEstimates(t *testing.T) {
	for _, c := range []struct {
		args, stdin string
		status      int
		want        string
	}{
		{"solve - --solver bfs", yardMap, 0, "cheapest  10.8284 with a map\n"},
		{"solve - --json", yardMap, 0, `"cost":10.82842712,"cheapest":10.82842712,`},
		{"bench - --csv", yardMap, 0, ",10.82842712,10.82842712"},
		{"solve - --moves 4", yardMap, 0, "shortest  12 moves with a map\n"},
		{"solve - --moves 8", muddyGrid, 0, "cheapest  3.8284 with a map\n"},
		{"solve - --estimate euclid --json", yardMap, 0, `"estimate":"euclid"`},
		{"solve maze=grid:8x6:1&moves=8&estimate=zero", "", 0, "(eight-way grid, 8x6)\nsolver    astar\nestimate  zero\n"},
		{"convert - --to grid", yardMap, 0, "grid 1\nmoves 8\n"},
		{"convert - --to text", yardMap, 0, "cannot hold diagonal moves"},
		{"solve - --solver prover", yardMap, 1, "knows only four moves"},
		{"bench - --solver all", yardMap, 0, "flood"},
		{"solve - --robot top=4", yardMap, 0, "--robot is not used"},
		{"solve - --moves 6", yardMap, 2, "4 moves, or 8"},
		{"solve -", "grid 1\nmoves 6\nS.G\n", 2, "4 moves, or 8"},
		{"solve mouse:4x4:1 --moves 8", "", 2, "this is a wall maze"},
		{"solve - --estimate taxi", yardMap, 2, "choose from manhattan, octile, euclid and zero"},
	} {
		if stdout, stderr, status := invoke(c.stdin, strings.Fields(c.args)...); status != c.status || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%s: status %d, want %d and %q\n%s%s", c.args, status, c.status, c.want, stdout, stderr)
		}
	}
}

// reopening has its own estimate, in floating point, and expands a place again for any way that seems cheaper.
const reopening = `import heapq, math
def search(problem):
    def h(p):
        dx, dy = abs(p[0] - 7), abs(p[1])
        return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)
    best, frontier = {problem.start: 0}, [(0, 0, [problem.start])]
    while frontier:
        _, g, route = heapq.heappop(frontier)
        if problem.is_goal(route[-1]):
            return route
        if g <= best[route[-1]]:
            for place, cost in problem.successors(route[-1]):
                if g + cost < best.get(place, math.inf):
                    best[place] = g + cost
                    heapq.heappush(frontier, (g + cost + h(place), g + cost, route + [place]))
`

func TestGradingWithDiagonals(t *testing.T) {
	needPython(t)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"yard.map": yardMap, "right.py": rightAStar, "own.py": reopening, "steps.py": aStarWith(t, "g + cost", "g + 1"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(dir)
	for estimate, passes := range map[string]map[string]bool{"octile": {"own": true, "right": true, "steps": false}, "manhattan": {"own": false, "right": true}} {
		stdout, stderr, _ := invoke("", "grade", "own.py", "right.py", "steps.py", "--on", "yard.map", "--as", "astar", "--estimate", estimate, "--unconfined", "-o", "marks")
		for name, want := range passes {
			if page, err := os.ReadFile("marks/" + name + ".html"); err != nil || strings.Contains(string(page), `yard.map<td class="yes">✓<td class="yes">✓<td class="yes">`) != want {
				t.Errorf("with %s, %s should pass in the yard: %t\n%s%s", estimate, name, want, stdout, stderr)
			}
		}
	}
}
