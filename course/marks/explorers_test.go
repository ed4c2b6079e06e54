package marks

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// exploring plays the built-in explorer that a script names. The script "hidden" is replan with one expansion, at the start.
type exploring struct{ chatty }

func (e exploring) Play(job Job) (referee.Result, string, error) {
	if string(must(job.Handin.Files[0].Read())) != "hidden" {
		return e.chatty.Play(job)
	}
	return job.Referee(referee.Solver{Walls: func(m *referee.Mouse) error {
		eyes := m.Explorer().Blind()
		eyes.Expand(eyes.Map.Start())
		eyes.Expand = func(world.Pos) {}
		solver.Replan(eyes)
		return nil
	}}), "", nil
}

func TestAnExplorerMustBeSeenToMend(t *testing.T) {
	s := schemeFor("dstar", "grid:20x12:7001")
	s.Names = true
	all := markAll(s, exploring{}, map[string]string{"amy.py": "dstar", "bob.py": "replan", "cat.py": "hidden"})
	for i, want := range [][]string{
		{`"passed":4,"route":4,"best":4,"order":4,`, `"score": 12,`, "<b>4 of 4</b>Does not plan afresh"},
		{`"passed":2,"route":4,"best":4,"order":2,`, `"score": 10,`, `"mistakes":["plans-afresh"]`, "Lost: Does not plan afresh", "What you knew just before"},
		{`"passed":4,"route":4,"best":4,"order":null,"expanded":null`, `"score": 12,`, "For the marker: its order was not judged", "Your marker has been told"},
	} {
		told := string(slices.Concat(all[i].JSON(), must(s.Gradescope(all[i:i+1])), all[i].Page))
		for _, text := range want {
			if !strings.Contains(told, text) {
				t.Errorf("nothing says %s of %s", text, all[i].JSON())
			}
		}
	}
	if cells := all[2].cells(); !slices.Contains(cells, cell{"order", ""}) || !slices.Contains(cells, cell{"expanded", ""}) || !slices.Contains(cells, cell{"first_fault", all[2].Unjudged}) {
		t.Errorf("the sheet has %q", cells)
	}
	_, table := leagueOf(s, all)
	if order := ranking(table); strings.Index(order, "cat") < strings.Index(order, "bob") {
		t.Errorf("the same walk ranks higher for hiding its search: %s", order)
	}
}

// The state is the one that web/league/replay.ts makes of a row.
func TestAnExplorersRowReplaysItsRace(t *testing.T) {
	c := schemeFor("dstar", "grid:20x12:7001", "levels:8x6x3:7001").Choices
	c.Sense, c.Mazes[0] = 2, must(c.Mazes[0].WithMoves(8))
	s := must(NewScheme(c))
	_, table := leagueOf(s, markAll(s, chatty{}, map[string]string{"amy.py": "replan"}))
	student, builtIn := table.Rows[0], table.Rows[1]
	if student.BuiltIn {
		student, builtIn = builtIn, student
	}
	walk := func(t *trace.Trace) (events []trace.Event) {
		for i := range t.Len() {
			events = append(events, t.Event(i))
		}
		return events
	}
	for i, maze := range s.Mazes {
		session := app.New()
		defer session.Close()
		must(0, session.Do(control.Restore{State: control.State{
			Maze: table.Mazes[i].Name, File: string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(table.Mazes[i].File)))))),
			Solvers: []string{table.Against}, Sense: table.Sense, Recordings: []control.Recording{{Name: student.Name, Trace: student.Runs[i].Trace}},
		}}))
		must(0, session.Wait())
		session.Settle()
		for place, name := range []string{"replan", "dstar"} {
			marked := referee.Options{Sense: 2, Trace: trace.New(maze.World)}
			want := referee.Run(maze.World, must(referee.Find(name, maze.World.Kind())), marked)
			shown, got, finished := session.Recording(place)
			if !finished || got.Outcome != referee.Solved || shown.Sense() != 2 || !slices.Equal(walk(shown), walk(marked.Trace)) {
				t.Errorf("%s in %s is replayed as %+v, and was %+v", name, maze.Name, got, want)
			}
			if listed := [...]int{student.Runs[i].Expanded, builtIn.Runs[i].Expanded}[place]; listed != got.Expanded {
				t.Errorf("%s in %s is listed with %d expansions, and replayed with %d", name, maze.Name, listed, got.Expanded)
			}
		}
	}
}

func TestABlindSolverIsFirstToldThatItIsNoExplorer(t *testing.T) {
	s := schemeFor("replan", "grid:20x12:1", "grid:20x12:7001")
	for _, m := range markAll(s, chatty{}, map[string]string{"arrives.py": "dfs", "circles.py": "left-wall"}) {
		before, _, _ := strings.Cut(string(m.Page), "Is the wrong kind of solver")
		if !slices.Equal(m.mistakes, []grade.Mistake{grade.WrongKind}) || m.Maze != "grid:20x12:1" || m.Moves > 0 || strings.Count(before, "<p") != 1 {
			t.Errorf("%s, after %s", m.JSON(), before[strings.Index(before, "<h1>"):min(len(before), 4000)])
		}
		if l, _ := ReadLabel("", m.Page); l.entry == nil {
			t.Errorf("%s has no place in the league", m.Name)
		}
	}
}
