package cli

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/solver/grade"
)

// gradedRow is a line of grade --json.
type gradedRow struct {
	Handin, As    string
	Passed, Total int
	Fault         string `json:"first_fault"`
	Mistakes      []grade.Mistake
}

func graded(t *testing.T, args string) (rows []gradedRow, stderr string) {
	t.Helper()
	stdout, stderr, status := invoke("", strings.Fields("grade --json --timeout 60 "+unconfinedIfNeedBe()+args)...)
	for line := range strings.Lines(stdout) {
		rows = append(rows, gradedRow{})
		if err := json.Unmarshal([]byte(line), &rows[len(rows)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if status != exitDone || rows == nil {
		t.Fatalf("status %d\n%s%s", status, stdout, stderr)
	}
	return rows, stderr
}

// scores gives each row's name, and whether it has all the marks, some or none.
func scores(rows []gradedRow) string {
	var all []string
	for _, r := range rows {
		all = append(all, r.Handin+" "+cmp.Or(map[int]string{0: "none", r.Total: "all"}[r.Passed], "some"))
	}
	return strings.Join(all, ", ")
}

// inCopyOf makes the working folder a new one, whose folder in is a copy of some test data.
func inCopyOf(t *testing.T, name string) {
	dir := t.TempDir()
	if err := os.CopyFS(dir+"/in", os.DirFS("testdata/"+name)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

// Each file's name begins with its search. These are the mazes that the docs recommend, and that show none of the mistakes.
func TestClassicMistakesLoseMarksAndRightFormsDoNot(t *testing.T) {
	needPython(t)
	mistakes := map[string]grade.Mistake{
		"astar_goal_on_push.py": grade.EarlyGoal, "astar_heuristic_too_high.py": grade.TooHigh, "astar_never_relaxes.py": grade.NeverRelaxes,
		"ucs_never_relaxes.py": grade.NeverRelaxes, "bfs_no_route_crashes.py": grade.NoRoute,
		"any_ida.py": "", "astar_cs188.py": "", "astar_late_annotation.py": "", "astar_notebook.ipynb": "", "astar_own_heuristic.py": "",
		"astar_then_exit.py": "", "bfs_route_without_start.py": "", "dfs_filter_on_push.py": "", "dfs_path_checking.py": "",
	}
	bySearch := map[string]string{}
	for name, mistake := range mistakes {
		search, _, _ := strings.Cut(strings.Replace(name, "dfs", "dfs-map", 1), "_")
		bySearch[search] += " ../../solver/grade/testdata/handins/" + map[bool]string{true: "right/", false: "wrong/"}[mistake == ""] + name
	}
	for search, files := range bySearch {
		rows, _ := graded(t, files+" --on grid:20x12:1-20 --as "+search)
		for _, r := range rows {
			want := mistakes[filepath.Base(r.Handin)]
			if got := append(r.Mistakes, "")[0]; got != want || (r.Passed == r.Total) != (want == "") || r.Total <= 20 {
				t.Errorf("%+v, and its mistake should be %q", r, want)
			}
			delete(mistakes, filepath.Base(r.Handin))
		}
	}
	if len(mistakes) > 0 {
		t.Errorf("these have no row: %v", mistakes)
	}
}

func TestNeighboursAreLeftAlone(t *testing.T) {
	needPython(t)
	inCopyOf(t, "neighbours")
	for _, flag := range []string{"", " --unconfined"} {
		rows, _ := graded(t, "in --on grid:20x12:1 --as astar -o marks"+flag)
		left, _ := os.ReadDir("in")
		page, _ := os.ReadFile("marks/borrows.html")
		if scores(rows) != "astar.py all, borrows.py none, tidies.py all" || len(left) != 3 || strings.Contains(string(page), "heapq") {
			t.Errorf("%s; %v are left, and the borrower's page is\n%s", scores(rows), left, page)
		}
	}
}

func TestACanvasDownloadHasARowAStudent(t *testing.T) {
	needPython(t)
	inCopyOf(t, "canvas")
	file, _ := os.Create("submissions.zip")
	if packed := zip.NewWriter(file); errors.Join(packed.AddFS(os.DirFS("in")), packed.Close(), file.Close()) != nil {
		t.Fatal("no zip")
	}
	for _, download := range []string{"in", "submissions.zip"} {
		rows, stderr := graded(t, "--as astar -o marks --on grid:20x12:1 "+download)
		if scores(rows) != "studenta_101 all, studentb_102 all, studentc_103 none" || !strings.HasSuffix(rows[2].Fault, "only search.pdf") {
			t.Errorf("%s: %+v", download, rows)
		} else if len(marksIn(t, "marks")) != 1+3 || !strings.Contains(stderr, "studentb_102: handed in late") {
			t.Errorf("%s: %q\n%s", download, marksIn(t, "marks"), stderr)
		}
	}
}

func TestACoursesModulesYieldToAStudents(t *testing.T) {
	needPython(t)
	using := func(name string) string { return aStarWith(t, "closed = set()", "from util import "+name+" as closed") }
	inFolder(t, map[string]string{
		"in/course/util.py": "ours = set()", "in/amy.py": using("ours"), "in/bob/search.py": using("mine"), "in/bob/util.py": "mine = set()",
	})
	if rows, _ := graded(t, "in --with in/course --on grid:8x6:1 --as any"); scores(rows) != "amy.py all, bob/search.py all" {
		t.Errorf("%+v", rows)
	}
	if _, stderr := graded(t, "in/amy.py --on grid:8x6:1 --as any"); !strings.Contains(stderr, "for want of the module util") {
		t.Error(stderr)
	}
}

func TestGradescopeGetsOneStudentsResults(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{
		"submission/my_astar.py": "print('{\"score\": 99}')\n" + rightAStar, "submission/my_bfs.py": crashing, "submission/plot.py": "", "results.json": `{"score": 0}`,
	})
	args := strings.Fields("grade submission --on grid:8x6:1 --as astar,bfs --timeout 60 " + unconfinedIfNeedBe() + "--gradescope")
	printed, stderr, _ := invoke("", append(args, "-")...)
	invoke("", append(args, "results.json")...)
	var results struct {
		Score int
		Tests []struct{ Name string }
	}
	saved, _ := os.ReadFile("results.json")
	if err := json.Unmarshal(saved, &results); err != nil || printed != string(saved) || results.Score != 3*strings.Count(printed, `"astar in `) || results.Score == 0 {
		t.Errorf("%v\n%s\n%s%s", err, saved, printed, stderr)
	}
}
