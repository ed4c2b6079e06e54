package marks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"lampless/bitmap/world"
	"lampless/course/handin"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// standIn plays, in place of Python, the built-in search that a script's text names, or else fails with that text.
type standIn struct{ limits []time.Duration }

func (*standIn) Installed(string) bool { return false }

func (s *standIn) Play(job Job) (referee.Result, string, error) {
	s.limits = append(s.limits, job.Limit)
	i := slices.IndexFunc(job.Handin.Files, func(f handin.File) bool { return f.Name == job.Handin.Script })
	text := string(must(job.Handin.Files[i].Read()))
	solver, err := referee.Find(text, world.KindWalls)
	if err != nil {
		solver = referee.Solver{Search: func(*referee.Problem) ([]world.Pos, error) { return nil, errors.New(text) }}
	}
	return job.Referee(solver), "", nil
}

func schemeFor(as string, ids ...string) *Scheme {
	c := Choices{As: SplitSearches(as)}
	for _, id := range ids {
		c.Mazes = append(c.Mazes, must(source.Generate(id, nil)))
	}
	return must(NewScheme(c))
}

func markAll(s *Scheme, runner Runner, files map[string]string) (all []Mark) {
	fsys, finder := fstest.MapFS{}, s.Finder()
	for name, text := range files {
		fsys["in/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	must(0, finder.Add(handin.Given{FS: fsys, Name: "in"}))
	for i, labels := range s.Labels(finder.Handins) {
		all = append(all, must(s.Mark(context.Background(), finder.Handins[i], labels, runner))...)
	}
	return all
}

func TestEachSearchHasARowAndAPage(t *testing.T) {
	s := schemeFor("astar, any", "grid:8x6:1")
	all := markAll(s, new(standIn), map[string]string{"amy.py": "astar", "bob.py": "ucs", "cat/essay.pdf": ""})
	files, a, b := Files(all), s.Total("astar"), s.Total("any")
	want := fmt.Sprintf(`handin,passed,total,first_fault,as,route,best,order,expanded
amy.py,%[1]d,%[1]d,,astar,%[1]d,%[1]d,%[1]d,%[3]d
amy.py,%[2]d,%[2]d,,any,%[2]d,%[2]d,,%[4]d
`, a, b, all[0].Expanded, all[1].Expanded)
	if sheet := string(files[SheetName]); !strings.HasPrefix(sheet, "\ufeff"+want) || a <= b || b <= 1 || all[0].Expanded == 0 {
		t.Errorf("the sheet is\n%s", sheet)
	}
	if ucs := all[2]; ucs.Route != a || ucs.Best != a || ucs.Order >= a || ucs.Passed != ucs.Order || all[3].Passed != b {
		t.Errorf("a right ucs gets %s and %s", ucs.JSON(), all[3].JSON())
	}
	for name, want := range map[string]string{
		"amy-astar.html": "The right order", "bob-astar.html": grade.NoEstimate.Title(), "bob-astar.trace": "", "cat-any.html": "only essay.pdf",
	} {
		if file, made := files[name]; !made || !strings.Contains(string(file), want) || len(files) != 8 {
			t.Errorf("%s, one of %d files, lacks %q", name, len(files), want)
		}
	}
	if strings.Contains(string(files["amy-any.html"]), "The right order") {
		t.Error("any has no order to be marked")
	}
}

func TestTheCommonestMistakeComesFirst(t *testing.T) {
	got := Commonest(markAll(schemeFor("astar", "grid:8x6:1"), new(standIn), map[string]string{"a.py": "ucs", "b.py": "oops", "c.py": "oops", "d.py": "astar"}))
	if want := fmt.Sprint([]Mistake{{grade.Crash.Title(), []string{"b.py", "c.py"}}, {grade.NoEstimate.Title(), []string{"a.py"}}}); fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestAPythonThatIsTooOldGivesNoMarkAndTakesNone(t *testing.T) {
	const tooOld = "line 3: the file needs Python 3.10 or later, for match, and this is Python 3.8"
	s := schemeFor("bfs", "grid:8x6:1")
	all := markAll(s, new(standIn), map[string]string{"amy.py": tooOld, "bob.py": tooOld})
	sheet := must(ReadSheet([]byte("handin,passed,total,first_fault,as\namy.py,7,9,x,bfs\n")))
	for _, m := range all {
		sheet.Add(m)
	}
	want := fmt.Sprintf("amy.py,7,9,x,bfs,,,,\nbob.py,,%d,not marked: it needs Python 3.10 or later,bfs,,,,\n", s.Total("bfs"))
	if got := string(sheet.Encode(false)); !strings.HasSuffix(got, want) || len(Files(all)) != 1 || Commonest(all) != nil {
		t.Errorf("the sheet is\n%s", got)
	}
	if _, err := s.Gradescope(all[:1]); err == nil || !strings.Contains(string(all[0].JSON()), `"passed":null`) {
		t.Errorf("%v, %s", err, all[0].JSON())
	}
}

func TestGradescopeGetsAPointForEachMark(t *testing.T) {
	s := schemeFor("astar,any", "grid:8x6:1")
	most := 3*s.Total("astar") + 2*s.Total("any")
	for file, text := range map[string]string{"amy.py": "astar", "bob.py": "ucs", "cat/essay.pdf": ""} {
		rows := markAll(s, new(standIn), map[string]string{file: text})
		var got struct {
			Score int
			Tests []struct {
				Score  int
				Most   int `json:"max_score"`
				Output string
			}
		}
		must(0, json.Unmarshal(must(s.Gradescope(rows)), &got))
		score, outOf := 0, 0
		for _, test := range got.Tests {
			if score, outOf = score+test.Score, outOf+test.Most; strings.Contains(test.Output, "Lost") != (test.Score < test.Most) {
				t.Errorf("%s: %+v", file, test)
			}
		}
		if want := rows[0].Route + rows[0].Best + rows[0].Order + rows[1].Route + rows[1].Best; score != want || got.Score != want || outOf != most {
			t.Errorf("%s has %d and %d of %d, and should have %d of %d", file, got.Score, score, outOf, want, most)
		}
	}
}

func TestTheTimeLimitGrowsWithTheMaze(t *testing.T) {
	runner := new(standIn)
	markAll(schemeFor("bfs", "grid:8x6:1", "grid:200x120:1"), runner, map[string]string{"a.py": "bfs"})
	if runner.limits[0] != 2*time.Second || runner.limits[1] != 14*time.Second {
		t.Errorf("the limits are %v", runner.limits)
	}
}

func TestMazesTooLargeToDeepenInAreWarnedOf(t *testing.T) {
	for _, as := range []string{"ida", "ids"} {
		if got := schemeFor(as, "grid:6x4:1", "grid:20x12:2").Warnings(); len(got) != 1 || !strings.Contains(got[0], "cannot finish grid:20x12:2") {
			t.Errorf("%s: %q", as, got)
		}
		for seed := range 10 {
			if got := schemeFor(as, fmt.Sprint("grid:6x4:", seed+1)).Warnings(); got != nil {
				t.Errorf("%s, in the mazes that are suggested: %q", as, got)
			}
		}
	}
}

func TestWorkInAnotherKindOfArchiveIsNotScoredAsNothing(t *testing.T) {
	all := markAll(schemeFor("bfs", "grid:6x4:1"), &standIn{}, map[string]string{
		"amy_1_11_hw.tar.gz": "", "bob_2_12_search.py": "bfs", "bob_2_13_data.7z": "", "cat_3_14_essay.pdf": "",
	})
	if all[0].Unmarked != "hw.tar.gz must be unpacked first" || all[1].Passed != all[1].Total || all[2].Unmarked != "" {
		t.Errorf("%+v", all)
	}
}

func TestWhatIsNoErrorOfTheStudents(t *testing.T) {
	all := markAll(schemeFor("bfs", "grid:6x4:1"), &standIn{}, map[string]string{
		"a.py": "line 1: the file needs the module numpy.linalg, which is missing",
		"b.py": "line 1: the file needs the module my_heap, which is missing",
		"c.py": "line 2: stopped at the time limit of 2s of processor time",
	})
	if all[0].Unmarked != "it needs the package numpy" || all[1].Unmarked != "" || all[1].Lacks != "my_heap" {
		t.Errorf("%+v", all[:2])
	}
	if got := Commonest(all[2:]); got[0].Text != "Does not finish" {
		t.Errorf("a time-out counts as %v", got)
	}
}
