package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"lampless/solver/referee"
)

func TestTheManualsBoardFiguresShowWhatItSays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/courses.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "## Board figures")
	figures := regexp.MustCompile(`(?s)\*\*(.*?)<pre>\n(.*?)</pre>`).FindAllStringSubmatch(section, 4)
	solve := func(figure int, solver string) (r referee.Result) {
		out, problem, _ := invoke(figures[figure][2], "solve", "-", "--json", "--solver", solver)
		if err := json.Unmarshal([]byte(out), &r); err != nil {
			t.Fatal(err, problem)
		}
		return r
	}
	says := func(figure int, format string, numbers ...any) {
		if want := fmt.Sprintf(format, numbers...); !strings.Contains(figures[figure][1], want) {
			t.Errorf("figure %d should say %q", figure+1, want)
		}
	}
	says(0, "%d moves. `bfs` expands %d cells, and `astar` %d.", solve(0, "astar").Moves, solve(0, "bfs").Expanded, solve(0, "astar").Expanded)
	says(1, "walks %d moves. `astar` backs out, and walks %d.", solve(1, "greedy").Moves, solve(1, "astar").Moves)
	says(2, "expands %d cells and wades through the mud, for a cost of %d.", solve(2, "astar:2").Expanded, solve(2, "astar:2").Cost.Int())
	says(2, "expands %d cells to find the way round, for %d.", solve(2, "astar").Expanded, solve(2, "astar").Cost.Int())
	says(3, "pays %d for its %d. `ucs` counts cost, and goes round for %d.", solve(3, "bfs").Cost.Int(), solve(3, "bfs").Moves, solve(3, "ucs").Cost.Int())
}
