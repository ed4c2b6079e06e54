package marks

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"lampless/course/handin"
	"lampless/course/league"
	"lampless/game/export"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// chatty plays the built-in solver that a script names, and writes "secret" wherever a program can. Any other script fails.
type chatty struct{}

func (chatty) Installed(string) bool { return false }

func (chatty) Play(job Job) (referee.Result, string, error) {
	t := job.options.Trace
	t.Notes().SetSource("secret source")
	t.Notes().Line(1)
	t.Notes().Reason("secret reason")
	t.Notes().SetCellNote(t.World().Start(), trace.CellNote{Label: "secret"})
	t.Log().Print(0, []byte("secret log\n"))
	solver, err := referee.Find(string(must(job.Handin.Files[0].Read())), job.Maze.World.Kind())
	if err != nil {
		solver.Mine = func(w *referee.Walker) error { w.Move(0, 0, 1); return errors.New("line 7: secret error") }
	}
	solver.Name = "secret solver"
	return job.Referee(solver), "secret print", nil
}

var emptyPlayer = export.Player{Page: []byte(`"LAMPLESS_CONTENTS"`)}

func leagueOf(s *Scheme, all []Mark) (page []byte, table league.Table) {
	page = must(s.LeaguePages(all, emptyPlayer))[LeagueName(s.Searches()[0])]
	must(0, json.Unmarshal(page, &struct{ Table *league.Table }{&table}))
	return page, table
}

func ranking(table league.Table) string {
	var rows []string
	for _, r := range table.Rows {
		rows = append(rows, fmt.Sprint(r.Rank, map[bool]string{true: "= ", false: " "}[r.Tied], r.Name, " ", r.Solved))
	}
	return strings.Join(rows, ", ")
}

func TestTheLeagueRanksOverHiddenMazesAndShowsTies(t *testing.T) {
	s := schemeFor("nearest", "tower:6x6x2:20", "tower:6x6x2:7001", "tower:6x6x2:7002", "tower:6x6x2:7003")
	s.Names = true
	all := markAll(s, chatty{}, map[string]string{"amy.py": "dfs", "bob.py": "nearest", "cat.py": "prospector", "dan.py": "crash", "eve/essay.pdf": ""})
	_, table := leagueOf(s, all)
	if got, want := ranking(table), "1 cat 3, 2 amy 3, 3= nearest 3, 3= bob 3, 5= dan 0, 5= eve 0"; got != want || table.Total != 3 {
		t.Errorf("of %d mazes: %s", table.Total, got)
	}
	if cat, bob := table.Rows[0], table.Rows[3]; cat.Cost >= 100 || bob.Cost != 100 || !strings.Contains(fmt.Sprint(s.LeagueNotes()), "leaves out 1 maze") {
		t.Errorf("%v%% and %v%%; %q", cat.Cost, bob.Cost, s.LeagueNotes())
	}
}

func TestTheLeagueHoldsNothingOfAStudentsButSteps(t *testing.T) {
	s := schemeFor("nearest", "tower:6x6x2:7001")
	s.papers[0].mazes[0].Name, s.Mazes[0].Name = "secret/maze.txt", "secret/maze.txt"
	s = must(NewScheme(s.Choices))
	all := markAll(s, chatty{}, map[string]string{"secret1.py": "prospector", "secret2.py": "crash"})
	page, table := leagueOf(s, all)
	replays := 0
	for _, row := range table.Rows {
		if file := row.Runs[0].Trace; file != nil {
			run, result, err := replay.Decode(file, nil)
			if replays++; err != nil || result.Moves == 0 || run.Notes().LineAt(0) != 0 || run.Log().Lines() != nil {
				t.Errorf("%+v, %v", result, err)
			}
			_, packed, _ := bytes.Cut(file, []byte("\n"))
			page = append(page, must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(packed)))))...)
		}
	}
	if bytes.Contains(page, []byte("secret")) || bytes.Contains(page, []byte(":7001")) || replays != 2 {
		t.Errorf("%d replays in %q", replays, page)
	}
	for _, m := range all {
		if !strings.Contains(ranking(table), m.Alias) || !bytes.Contains(m.Page, []byte("<strong>"+m.Alias+"</strong>")) {
			t.Errorf("%s is %q, in %s", m.Name, m.Alias, ranking(table))
		}
	}
}

func TestAliasesAreDrawnOnceAndOweNothingToNames(t *testing.T) {
	s, class := schemeFor("nearest,dfs", "tower:4x4x1:7001"), make([]handin.Handin, 2000)
	for i := range class {
		class[i].Name = fmt.Sprintf("s%04d", i)
	}
	first, second, seen, same := s.Labels(class), s.Labels(class), map[string]bool{}, 0
	for i, rows := range first {
		if seen[rows[0].Alias] || rows[0].Alias != rows[1].Alias {
			t.Fatalf("%+v", rows)
		} else if seen[rows[0].Alias] = true; rows[0].Alias == second[i][0].Alias {
			same++
		}
	}
	again := s.LabelsBeside([]Label{{Row: Row{Name: "late"}}, {Row: Row{Name: "s0007"}}}, slices.Concat(first...))
	if same > 20 || seen[again[0][0].Alias] || again[1][0].Alias != first[7][0].Alias {
		t.Errorf("%d aliases came twice; then %+v", same, again)
	}
}

func TestPractisedMazesMakeNoLeague(t *testing.T) {
	s := schemeFor("nearest", "tower:6x6x2:1", "tower:6x6x2:20")
	m := markAll(s, chatty{}, map[string]string{"amy.py": "dfs"})[0]
	if s.Leagues() != nil || m.Alias != "" || !strings.Contains(fmt.Sprint(s.LeagueNotes()), "no league table") {
		t.Errorf("%q, %q, %q", s.Leagues(), m.Alias, s.LeagueNotes())
	}
	if s := schemeFor("astar", "grid:20x12:1", "grid:20x12:7001"); s.Leagues() != nil || strings.Contains(fmt.Sprint(s.LeagueNotes()), "league") {
		t.Errorf("a search with the map: %q, %q", s.Leagues(), s.LeagueNotes())
	}
}

func TestALargeClassKeepsItsMostTellingReplays(t *testing.T) {
	s := schemeFor("nearest", "tower:4x4x1:7001", "tower:4x4x1:7002", "tower:4x4x1:7003")
	all := markAll(s, chatty{}, map[string]string{"amy.py": "nearest"})
	for i := range all[0].entry.Runs {
		all[0].entry.Runs[i].Trace = make([]byte, 30<<10)
	}
	all[0].entry.Runs[1].Cost *= 2
	page, table := leagueOf(s, slices.Repeat(all, 200))
	last := table.Rows[200]
	if len(page) > 12<<20 || last.Telling != 1 || last.Runs[1].Trace == nil || last.Runs[0].Trace != nil || last.Solved != 3 {
		t.Errorf("%d bytes; the replay is of maze %d", len(page), last.Telling)
	}
}
func TestExplorersAreRankedByCostAndThenExpansions(t *testing.T) {
	s := schemeFor("replan", "grid:30x20:7001", "grid:30x20:7002")
	s.Names = true
	all := markAll(s, chatty{}, map[string]string{"amy.py": "replan", "bob.py": "replan", "cat.py": "replan", "dan.py": "replan"})
	for i := range 2 {
		all[0].entry.Runs[i].Expanded = 0 // as if it planned where nothing is counted
		all[1].entry.Runs[i].Expanded /= 2
		all[2].entry.Runs[i].Expanded, all[2].entry.Runs[i].Cost = 1, all[2].entry.Runs[i].Cost+1
	}
	_, table := leagueOf(s, all)
	if got := ranking(table); got != "1 bob 2, 2= replan 2, 2= dan 2, 4 amy 2, 5 cat 2" || table.Measure != "cost" || table.Sense == 0 {
		t.Errorf("by %s, seeing %d: %s", table.Measure, table.Sense, got)
	}
	if _, result, err := replay.Decode(table.Rows[2].Runs[0].Trace, nil); err != nil || result.Expanded != table.Rows[1].Runs[0].Expanded {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestANamedRowShowsNoPath(t *testing.T) {
	want := map[string]string{"/home/me/in/amy.py": "amy", "in/bob/solve.py": "bob", "cat/hw3.ipynb": "cat", "dan/hw3.ipynb": "dan", "Eve J. Eve_101": "Eve J. Eve_101"}
	var all []Label
	for name := range want {
		all = append(all, Label{Row: Row{Name: name}})
	}
	for _, l := range all {
		if got := publicName(l, all); got != want[l.Name] {
			t.Errorf("%s is shown as %s", l.Name, got)
		}
	}
}
