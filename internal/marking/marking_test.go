package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/internal/confine"
	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/testprocess"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func write(files map[string]string) {
	for name, text := range files {
		must(0, os.MkdirAll(filepath.Dir(name), 0o777))
		must(0, os.WriteFile(name, []byte(text), 0o666))
	}
}

var (
	right      = read("../../solver/bridge/examples/astar.py")
	findPython = sync.OnceValues(func() (string, error) { return bridge.FindPython("") })
)

const wrong = "def search(problem): return 1 / 0\n"

// rightAfter is a right search that first runs some lines. At the margin, their failure would be passed over.
func rightAfter(lines ...string) string {
	return "def search(problem):\n    " + strings.Join(lines, "\n    ") + "\n    return right(problem)\n" + strings.Replace(right, "def search", "def right", 1)
}

// class is a teacher's folder, which is the working one.
type class struct {
	Options
	marks.Choices
	t     *testing.T
	notes string
	total string // of the mazes, which the tests write as ALL
}

func newClass(t *testing.T, files map[string]string) *class {
	python, err := findPython()
	if err != nil {
		t.Skip(err)
	}
	t.Chdir(t.TempDir())
	write(files)
	_, err = confine.New(confine.Rules{})
	c := &class{t: t, Options: Options{Python: python, Workers: 2, Output: "marks", Unconfined: err != nil, Progress: func() {}}}
	c.Note = func(text string) { c.notes += text + "\n" }
	c.As = []string{"any"} // which has the fewest traps
	c.Mazes = []source.Maze{must(source.Generate("grid:8x6:1", nil))}
	c.total = strconv.Itoa(must(marks.NewScheme(c.Choices)).Total("any"))
	return c
}

func (c *class) needConfinement() {
	if c.Unconfined {
		c.t.Skip("this system cannot confine a program")
	}
}

func (c *class) try(ctx context.Context, path string) (Report, error) {
	c.Scheme = must(marks.NewScheme(c.Choices))
	finder := c.Scheme.Finder()
	finder.Except = c.IsOutput
	must(0, finder.Add(Given(path)))
	c.notes = ""
	return c.Run(ctx, finder.Handins)
}

// mark checks that each hand-in's score and fault, in order, begin as they should.
func (c *class) mark(path string, want ...string) {
	c.t.Helper()
	report, err := c.try(c.t.Context(), path)
	if err != nil || len(report.Marks) != len(want) {
		c.t.Fatalf("%d marks, %v", len(report.Marks), err)
	}
	for i, m := range report.Marks {
		if got := fmt.Sprint(m.Name, " ", m.Passed, " ", strings.TrimPrefix(m.Fault, "In "+m.Maze+", ")); !strings.HasPrefix(got, strings.ReplaceAll(want[i], "ALL", c.total)) {
			c.t.Errorf("got %q, want %q", got, want[i])
		}
	}
}

// has checks that a file, or for "" the notes, has some text.
func (c *class) has(path, want string) {
	c.t.Helper()
	if got := cmp.Or(read(path), c.notes); !strings.Contains(got, strings.ReplaceAll(want, "ALL", c.total)) {
		c.t.Errorf("%s lacks %q:\n%.2000s", path, want, got)
	}
}

func TestAMisnamedFunctionIsNobodyElses(t *testing.T) {
	c := newClass(t, map[string]string{"in/amy.py": strings.Replace(right, "def search", "def find_route", 1), "in/bob.py": "from amy import find_route as search"})
	c.mark("in", "amy.py 0 the file has no function", "bob.py 0 line 1: the file needs the module amy, which is neither beside it nor installed; it ran without amy.py")
}

func TestAModuleMayHaveTheNameOfAnInstalledOne(t *testing.T) {
	c := newClass(t, map[string]string{
		"in/amy/queue.py": "Mine = 1", "in/amy/search.py": rightAfter("from queue import Mine"),
		"in/bob/queue.py": "Mine = 1", "in/bob/search.py": rightAfter("from queue import Mine", "return None"),
		"in/eve/queue.py": "Mine = 1", "in/eve/search.py": rightAfter("from queue import Queue"),
	})
	c.mark("in", "amy/search.py ALL", "bob/search.py 0 you returned no route", "eve/search.py ALL")
}

func TestAHandinHasItsOwnFilesAndNothingOfTheMarkers(t *testing.T) {
	c := newClass(t, map[string]string{"lib/course.py": "", "model.py": right, "lib/in/bob.py": right, "lib/in/amy/data/costs.txt": "1"})
	c.needConfinement()
	here := must(os.Getwd())
	t.Setenv("PYTHONPATH", here+"/lib:.")
	t.Setenv("API_TOKEN", "secret")
	write(map[string]string{
		"lib/in/amy/search.py": rightAfter("import course, os, tempfile", "open('data/' + 'costs.txt', 'r+')", "assert 'API_TOKEN' not in os.environ",
			"tempfile.TemporaryFile()", "open(os.path.expanduser('~/cache'), 'x')"),
		"lib/in/class.py": "exec(open('" + here + "/lib/in/bob.py').read())",
		"lib/in/marks.py": "open('" + here + "/marks/marks.csv', 'w')",
		"lib/in/model.py": "exec(open('" + here + "/model.py').read())",
	})
	const denied = " 0 line 1: PermissionError"
	c.mark("lib/in", "bob.py ALL", "class.py"+denied, "marks.py"+denied, "model.py"+denied, "amy/search.py ALL")
}

func TestAVirtualEnvironmentMayHoldTheClass(t *testing.T) {
	c := newClass(t, nil)
	c.needConfinement()
	if err := exec.Command(c.Python, "-m", "venv", "--without-pip", ".").Run(); err != nil {
		t.Skip(err)
	}
	here := must(os.Getwd())
	c.Python = must(bridge.FindPython(here + "/bin/python"))
	write(map[string]string{
		must(filepath.Glob("lib/*/site-packages"))[0] + "/course.py": "",
		"lib/in/amy.py": rightAfter("import course"), "lib/in/bob.py": "open('" + here + "/lib/in/amy.py')",
	})
	c.mark("lib/in", "amy.py ALL", "bob.py 0 line 1: PermissionError")
}

func TestNoMazeFindsWhatTheLastLeft(t *testing.T) {
	c := newClass(t, map[string]string{
		"in/files.py": rightAfter("import os", "open('seen', 'x')", "os.mkdir('shut', 0o300)", "open('shut/a', 'x')", "os.remove(__file__)"),
		"in/edits.py": rightAfter("assert open('edits.txt').read() == 'a'", "open('edits.txt', 'w').write('b')"), "in/edits.txt": "a",
		"in/memory.py": "import random\n" + rightAfter("assert not hasattr(random, 'seen')", "random.seen = True"),
	})
	c.mark("in", "edits.py ALL", "files.py ALL", "memory.py ALL")
}

// Python's start costs more than a small maze does, so one Python serves them all, however each run ends.
func TestARunThatIsCutShortSpoilsNoOther(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no fork")
	}
	c := newClass(t, nil)
	start := c.Mazes[0].World.Shape().PlaceText(c.Mazes[0].World.Start())
	c.Timeout = new(300 * time.Millisecond)
	c.Scheme = must(marks.NewScheme(c.Choices))
	for _, slip := range []string{"1 / 0", "True", "problem.successors(problem.start)", "problem.successors((99, 99))", "not print('x' * 999)"} {
		write(map[string]string{"b.py": rightAfter("import os", "print('served by', os.getppid())", "while problem.start == "+start+" and "+slip+": pass")})
		finder := c.Scheme.Finder()
		must(0, finder.Add(Given("b.py")))
		r := &watchedRunner{runner: runner{Options: c.Options, sandbox: must(c.newSandbox(nil)), dir: must(newScratch())}}
		rows := must(c.Scheme.Mark(t.Context(), finder.Handins[0], c.Scheme.Labels(finder.Handins)[0], r))
		r.stop()
		r.dir.remove()
		sameServer := strings.HasPrefix(r.printed[0], r.printed[1]) || strings.HasSuffix(r.printed[0], "what it printed is left out\n") // of a flood
		if m := rows[0]; m.Passed != m.Total-1 || len(slices.Compact(r.printed[1:])) != 1 || !sameServer {
			t.Errorf("%s: %d of %d, and it printed %.80q", slip, m.Passed, m.Total, r.printed)
		}
	}
}

type watchedRunner struct {
	runner
	printed []string
}

func (w *watchedRunner) Play(job marks.Job) (referee.Result, string, error) {
	result, printed, err := w.runner.Play(job)
	w.printed = append(w.printed, printed)
	return result, printed, err
}

func TestAChildIsEndedWithItsMaze(t *testing.T) {
	c := newClass(t, map[string]string{"a.py": `import os, time
def search(problem):
    child = os.fork()
    while not child:
        try: os.setsid()
        except OSError: time.sleep(60); os._exit(0)
    print("child", child, "of", os.getppid(), "ends")
`})
	c.needConfinement()
	c.mark("a.py", "a.py 0")
	_, printed, _ := strings.Cut(read("marks/a.html"), "<pre>child ")
	testprocess.AwaitEnd(t, strings.Fields(printed)[0])
}

// A hand-in that is still running could put a link where its copy is about to go.
func TestACopyIsNeverMadeThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	write(map[string]string{"in/a.py": right, "scratch/x": "", "elsewhere/x": ""})
	if err := os.Symlink("../elsewhere", "scratch/handin"); err != nil {
		t.Skip(err)
	}
	root := must(os.OpenRoot("scratch"))
	defer root.Close()
	if err := (&scratch{Root: root}).copy(must(handin.Modules(Given("in")))[0]); err == nil || read("elsewhere/a.py") != "" {
		t.Errorf("got %v", err)
	}
}

func TestTheLimitIsOnProcessorTime(t *testing.T) {
	c := newClass(t, map[string]string{
		"in/busy.py":  "def search(problem):\n    while True: pass\n",
		"in/waits.py": rightAfter("import time", "if problem.is_goal(problem.start):", "    time.sleep(0.6)", "    import heavy"),
		"in/heavy.py": "import time\nSPENT = next(t for t in iter(time.process_time, 0) if t > 0.6)\n",
	})
	c.Timeout = new(300 * time.Millisecond)
	c.mark("in", "busy.py 0 line 2: stopped at the time limit of 0.3s of processor time", "waits.py ALL")
}

func TestAPythonThatCannotBeConfinedIsNoStudentsFault(t *testing.T) {
	c := newClass(t, map[string]string{"a.py": right})
	c.needConfinement()
	must(0, os.WriteFile("wrapper", []byte("#!/bin/sh\nexec "+c.Python+` "$@"`), 0o777))
	c.Python = must(filepath.Abs("wrapper"))
	if _, err := c.try(t.Context(), "a.py"); !errors.Is(err, ErrCannotConfine) || read("marks/marks.csv") != "" {
		t.Errorf("got %v", err)
	}
}

func TestALaterMarkingKeepsTheRest(t *testing.T) {
	c := newClass(t, map[string]string{"in/a b.py": right, "in/zoë.py": "x", "late/a-b.py": "x", "bob/search.py": right, "carl/search.py": right})
	c.mark("in", "a b.py ALL", "zoë.py 0")
	write(map[string]string{"marks/marks.csv": "Note;passed;handin;total\r\n\"good; 7,5\";0;zoë.py;" + c.total + "\r\n;1;a b.py;" + c.total + "\r\n", "in/zoë.py": right})
	c.mark("late", "a-b.py 0")
	c.has("", "kept 2 earlier marks: a b.py, zoë.py")
	c.mark("in/zoë.py", "zoë.py ALL")
	c.has("", "changed 1 mark: zoë.py from 0 of ALL to ALL of ALL")
	c.mark("bob", "search.py ALL")
	c.mark("carl", "carl/search.py ALL")
	c.has("marks/marks.csv", "Note;passed;handin;total;as;first_fault;route;best;order;expanded\r\n\"good; 7,5\";ALL;zoë.py;ALL;any;;ALL;ALL;;")
	for _, row := range []string{";1;a b.py;ALL;any;;;;;\r\n;0;a-b.py;ALL;any;In ", "\r\n;ALL;search.py;", "\r\n;ALL;carl/search.py;"} {
		c.has("marks/marks.csv", row)
	}
	c.has("marks/a-b.html", "a b.py: ALL of ALL")
	c.has("marks/a-b-2.html", "a-b.py: 0 of ALL")
}

// olderPage is as much of a page of feedback as a later marking reads. The first release wrote no origin.
func olderPage(name, origin string) string {
	return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>` + name + ": 7 of 10</title>\n" + origin + `<style></style><p class="quiet">` + name + ", marked as astar</p>"
}

func TestTheFolderOfAnEarlierReleaseKeepsItsRowsAndColumns(t *testing.T) {
	const amy, bob = "amy_1_11_search.py", "Bob_2_assignsubmission_file/search.py"
	c := newClass(t, map[string]string{"in/" + amy: right, "in/" + bob: right, "in/cat.py": right})
	c.As = []string{"bfs", "astar"}
	write(map[string]string{
		"marks/marks.csv": "handin,passed,total,first_fault,Order,best\n" + amy + ",7,10,x,1st,yes\n" + bob + ",7,10,x,2nd,no\ngone.py,7,10,x,3rd,no\n",
		"marks/amy.html":  olderPage(amy, ""), "marks/gone.html": olderPage("gone.py", ""),
		"marks/bob.html": olderPage(bob, `<meta name="handin" content="`+origin("in/"+bob, "marks")+"\">\n"),
	})
	c.mark("in", bob, bob, amy, amy, "cat.py", "cat.py")
	c.has("", "added (yours) to 1 heading that the marks now use: best")
	c.has("", "kept 1 earlier mark from another number of mazes: gone.py as astar")
	sheet, full := must(marks.ReadSheet([]byte(read("marks/marks.csv")))), strconv.Itoa(c.Scheme.Total("astar"))
	for name, want := range map[string][]string{amy: {"1st", "yes", full, full}, bob: {"2nd", "no", full, full}, "gone.py": {"3rd", "no", "7", ""}} {
		for i, heading := range []string{"Order", "best (yours)", "passed", "order"} {
			if got := sheet.Get(marks.Row{Name: name, As: "astar"}, heading); got != want[i] || len(sheet.Rows()) != 7 {
				t.Fatalf("%s has the %s %q, in\n%s", name, heading, got, read("marks/marks.csv"))
			}
		}
	}
	c.has("marks/amy.html", full+" of "+full)
	c.has("marks/amy_1_11_search-bfs.html", "marked as bfs")
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	c := newClass(t, nil)
	if err := os.MkdirAll("in/Andr\x82", 0o777); err != nil || runtime.GOOS != "linux" {
		t.Skip("this system has no such names")
	}
	write(map[string]string{"in/Andr\x82/l\x94sung.py": right})
	c.mark("in", "André/lösung.py ALL")
}

func TestEarlierMarksAreNoStudentAndAStudentsTableIsNoMarks(t *testing.T) {
	c := newClass(t, map[string]string{"amy/search.py": rightAfter("open('marks.csv')"), "amy/marks.csv": "x,y\n1,2\n"})
	for _, c.Output = range []string{"first", "second"} {
		c.mark(".", "amy/search.py ALL")
	}
}

func TestMarksAndFeedbackAgreeAfterAnInterruptionOrANewName(t *testing.T) {
	c := newClass(t, map[string]string{"in/a.py": right, "in/b.py": right})
	c.mark("in", "a.py ALL", "b.py ALL")
	write(map[string]string{"in/a.py": wrong, "in/b.py": wrong})
	ctx, interrupt := context.WithCancel(t.Context())
	c.Workers, c.Progress = 1, interrupt
	if report, err := c.try(ctx, "in"); !errors.Is(err, context.Canceled) || len(report.Marks) != 1 {
		t.Fatalf("%d marks, %v", len(report.Marks), err)
	}
	must(0, os.Rename("in/b.py", "in/b.py.txt"))
	c.mark("in/b.py.txt", "in/b.py.txt 0")
	sheet, pages := must(marks.ReadSheet([]byte(read("marks/marks.csv")))), readLabels("marks")
	for i, want := range []string{"0 of ALL", "ALL of ALL", "0 of ALL"} {
		if c.has("marks/"+pages[i].PageName(), want); len(sheet.Rows()) != len(pages) || sheet.Score(pages[i].Row) != strings.ReplaceAll(want, "ALL", c.total) {
			t.Errorf("%+v, and the rows are %q", pages[i], sheet.Rows())
		}
	}
}

func TestMarksGoBesideASheetThatIsOpen(t *testing.T) {
	const before = "handin,passed,total,first_fault\na.py,0,2,\nc.py,1,2,\n"
	c := newClass(t, map[string]string{"a.py": right, "b.py": right, "marks/marks.csv": before, "marks/.~lock.marks.csv#": "x"})
	c.mark("a.py", "a.py ALL")
	c.has("", "saved beside it, as marks-new.csv")
	c.has("marks/marks.csv", before)
	c.has("marks/marks-new.csv", "a.py,ALL,ALL,,any,")
	c.has("marks/marks-new.csv", ",yes\nc.py,1,2,,,,,,,\n")
	write(map[string]string{"marks/marks.csv": "handin,passed,total,first_fault,note\na.py,0,2,,seen\nc.py,1.5,2\n"})
	must(0, os.Remove("marks/.~lock.marks.csv#"))
	c.mark("b.py", "b.py ALL")
	c.has("", `c.py's passed "1"`)
	c.has("marks/marks.csv", "a.py,ALL,ALL,,seen,any,")
	if c.has("marks/marks.csv", "\nc.py,1.5,2,,,,,,,\nb.py,ALL,ALL,,,any,"); read("marks/marks-new.csv") != "" {
		t.Error("the spare sheet is still there")
	}
}

func TestNoFileOfAnothersIsReplaced(t *testing.T) {
	c := newClass(t, map[string]string{"in/amy.py": right, "in/bob.py": wrong})
	c.Progress = func() { t.Error("the refusal came after some work") }
	for _, path := range []string{"in/amy.html", "in/amy.trace", "marks/amy.html", "marks/amy.trace", "marks/marks.csv", "marks/marks-new.csv"} {
		write(map[string]string{path: "my own"})
		c.Output = filepath.Dir(path)
		if _, err := c.try(t.Context(), "in"); err == nil || !strings.Contains(err.Error(), filepath.Base(path)) || read(path) != "my own" {
			t.Errorf("%s: %v", path, err)
		}
		must(0, os.Remove(path))
	}
	write(map[string]string{"marks/amy.html": "my own", "marks/amy.trace": "my own", "marks/marks.csv": "my own"})
	c.Force, c.Progress = true, func() {}
	c.mark("in", "amy.py ALL", "bob.py 0")
	if c.has("marks/amy.html", "ALL of ALL"); read("marks/amy.trace") != "" {
		t.Error("a right hand-in has a trace")
	}
	c.Force, c.Output = false, "in"
	c.mark("in", "amy.py ALL", "bob.py 0")
	c.mark("in", "amy.py ALL", "bob.py 0")
}
