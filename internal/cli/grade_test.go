package cli

import (
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"lampless/internal/confine"
	"lampless/solver/replay"
)

// aStarWith returns the right A* with some of its text replaced.
func aStarWith(tb testing.TB, old, replacement string) string {
	if !strings.Contains(rightAStar, old) {
		tb.Fatalf("the example no longer has %q", old)
	}
	return strings.ReplaceAll(rightAStar, old, replacement)
}

func newestFirst(tb testing.TB) string { return aStarWith(tb, "next(order)", "-next(order)") }
func noEstimate(tb testing.TB) string  { return aStarWith(tb, "problem.estimate(successor)", "0") }
func noClosedSet(tb testing.TB) string { return aStarWith(tb, "closed.add(place)", "pass") }

const (
	endless  = "def search(problem):\n    while True: pass\n"
	flooding = "def search(problem):\n    while True: print('x' * 1000)\n"
	crashing = "def search(problem):\n    problem.successors(problem.start)\n    raise ValueError('<b>oops</b>')\n"
	misspelt = "def search(problem)\n    pass\n"
)

// marksIn returns the rows of marks.csv by hand-in, each as its cells up to the column as, with commas between.
func marksIn(tb testing.TB, folder string) map[string]string {
	tb.Helper()
	data, _ := os.ReadFile(folder + "/marks.csv")
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	if err != nil || len(rows) == 0 {
		tb.Fatalf("marks.csv: %v\n%s", err, data)
	}
	marks := map[string]string{}
	for _, row := range rows {
		marks[row[0]] = strings.Join(row[1:slices.Index(rows[0], "as")], ",")
	}
	return marks
}

func unconfinedIfNeedBe() string {
	if _, err := confine.New(confine.Rules{}); err != nil {
		return "--unconfined "
	}
	return ""
}

// checkMarks takes ALL in a pattern for the row's total, which counts the traps.
func checkMarks(t *testing.T, args string, want map[string]string) {
	t.Helper()
	if stdout, stderr, status := invoke("", strings.Fields("grade -o marks "+unconfinedIfNeedBe()+args)...); status != exitDone {
		t.Fatalf("status %d\n%s%s", status, stdout, stderr)
	}
	marks := marksIn(t, "marks")
	for name, pattern := range want {
		_, total, _ := strings.Cut(marks[name], ",")
		total, _, _ = strings.Cut(total, ",")
		if !regexp.MustCompile("^" + strings.ReplaceAll(pattern, "ALL", total)).MatchString(marks[name]) {
			t.Errorf("%s has %q, and should have %q", name, marks[name], pattern)
		}
	}
	if len(marks) != len(want) {
		t.Errorf("the rows are %q", marks)
	}
}

func TestGradeTellsRightAStarFromWrong(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{
		"in/oldest.py": rightAStar, "in/newest.py": newestFirst(t), "in/h0.py": noEstimate(t), "in/unclosed.py": noClosedSet(t),
	})
	checkMarks(t, "in --on grid:8x6:1 --as astar --timeout 60", map[string]string{
		"handin": "passed,total,first_fault$", "oldest.py": "ALL,ALL,$", "newest.py": "ALL,ALL,$",
		"h0.py":       `\d,ALL,In \S+, step \d+, line \d+: you took \(\d, \d\) with f = \d+ while \(\d, \d\) waited with f = \d+$`,
		"unclosed.py": `\d,ALL,In \S+, step \d+, line \d+: you expanded \(\d, \d\) again`,
	})
	if data, _ := os.ReadFile("marks/marks.csv"); !bytes.HasPrefix(data, []byte("\ufeffhandin")) {
		t.Errorf("the marks begin %.10q", data)
	}
	if exists("marks/oldest.trace") || !exists("marks/oldest.html") {
		t.Error("a right hand-in should have a page and no trace")
	}
	data, _ := os.ReadFile("marks/h0.html")
	page := html.UnescapeString(string(data))
	for _, want := range []string{"you took", "right ucs", "<mark>        for successor, cost in problem.successors(place):</mark>"} {
		if !strings.Contains(page, want) || len(page) > 150_000 {
			t.Errorf("the page, of %d bytes, lacks %q", len(page), want)
		}
	}
	var files [][]byte
	for _, match := range regexp.MustCompile(`;base64,([^"]*)`).FindAllStringSubmatch(page, 2) {
		file, _ := base64.StdEncoding.DecodeString(match[1])
		files = append(files, file)
	}
	saved, _ := os.ReadFile("marks/h0.trace")
	if _, result, err := replay.Decode(saved, nil); err != nil || !strings.Contains(page, "In "+result.Maze+", ") || len(files) != 2 || !bytes.Equal(files[1], saved) {
		t.Fatalf("the trace: %v, %+v", err, result)
	}
	picture, err := png.Decode(bytes.NewReader(files[0]))
	if err != nil {
		t.Fatal(err)
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 32 } // the lamp's glow lies over them
	for _, fault := range []color.RGBA{{0xd9, 0x2d, 0x20, 0xff}, {0x17, 0x33, 0xa8, 0xff}} {
		pixels := 0
		for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
			c := color.RGBAModel.Convert(picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx())).(color.RGBA)
			if near(c.R, fault.R) && near(c.G, fault.G) && near(c.B, fault.B) {
				pixels++
			}
		}
		if pixels < 1000 {
			t.Errorf("only %d pixels are %v", pixels, fault)
		}
	}
}

func TestABadHandinLosesItsOwnMarksOnly(t *testing.T) {
	needPython(t)
	files := map[string]string{
		"in/right.py": rightAStar, "in/endless.py": endless, "in/flood.py": flooding, "in/crash.py": crashing, "in/syntax.py": misspelt,
		"in/heapq.py":  "import os, shutil\ndef search(problem):\n    shutil.rmtree(os.getcwd())\n    os._exit(3)\n",
		"in/asks.py":   "def search(problem): input('Your name? ')\n",
		"in/=1+1;@.py": "def search(problem): raise SystemExit('a;=1+1')\n",
	}
	want := map[string]string{
		"handin": "", "right.py": "ALL,ALL,$", "endless.py": "0,ALL,.*line 2: stopped at the time limit", "flood.py": "0,ALL,.*time limit",
		"crash.py": "0,ALL,.*line 3: ValueError", "syntax.py": "0,ALL,.*line 1: SyntaxError", "heapq.py": "0,ALL,.*ended with exit status",
		"asks.py": "0,ALL,.*line 1: EOFError", "'=1+1;'@.py": `0,ALL,.*a;'=1\+1$`,
	}
	if runtime.GOOS == "linux" {
		files["in/hog.py"], want["hog.py"] = "def search(problem): bytearray(3 << 29)\n", "0,ALL,.*MemoryError"
	}
	inFolder(t, files)
	checkMarks(t, "in --on grid:8x6:1 --as any --timeout 0.3", want)
	here, _ := os.Getwd()
	if page, _ := os.ReadFile("marks/crash.html"); bytes.Contains(page, []byte("<b>oops")) || bytes.Contains(page, []byte(here)) || !bytes.Contains(page, []byte("Traceback")) {
		t.Errorf("the page of a crash ends:\n%s", page[max(len(page)-800, 0):])
	}
}

func TestEachMazeGetsAFreshCopyAndItsOwnLog(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{
		"in/state.py":  "closed = set()\n",
		"in/global.py": aStarWith(t, "    closed = set()", "    from state import closed"),
		"in/second.py": aStarWith(t, "    closed = set()", "    closed = set()\n    print('from', problem.start, end='')\n    if problem.start == (0, 0): return None"),
		"tiny.txt":     tinyMaze,
	})
	checkMarks(t, "in --on grid:8x6:1 tiny.txt grid:8x6:1 --as any --timeout 60", map[string]string{
		"handin": "", "global.py": "ALL,ALL", "second.py": `\d,ALL,In tiny.txt, you returned no route`,
	})
	if page, _ := os.ReadFile("marks/second.html"); !bytes.Contains(page, []byte("<pre>from (0, 0)\n</pre>")) {
		t.Errorf("the page is\n%s", page)
	}
}

func TestGradeReadsFilesAsStudentsSaveThem(t *testing.T) {
	needPython(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rightAStar)
	cell := func(kind, text string) any {
		return map[string]any{"cell_type": kind, "source": strings.SplitAfter(text, "\n")}
	}
	notebook, _ := json.Marshal(map[string]any{"cells": []any{
		cell("markdown", "My work"), cell("code", "%matplotlib inline\n!pip install x\nimport lampless"),
		cell("code", rightAStar), cell("code", `print(lampless.run(search, "grid:8x6:1").result["moves"])`),
	}})
	inFolder(t, map[string]string{
		"in/Zoë O'Neil_12_file_/a star (1).PY": "\ufeff" + strings.ReplaceAll(rightAStar, "\n", "\r\n"),
		"in/wide.py":                           wide,
		"in/latin.py.txt":                      "# coding: latin-1\n# Andr\xe9\n" + rightAStar,
		"in/book.ipynb":                        string(notebook),
		"in/torn.ipynb":                        `{"cells": [`,
	})
	checkMarks(t, "--on grid:8x6:1 --as any --excel=false --timeout 60 in", map[string]string{
		"handin": "", "Zoë O'Neil_12_file_/a star (1).PY": "ALL,ALL", "wide.py": "0,ALL,.*save it as UTF-8", "latin.py.txt": "ALL,ALL", "book.ipynb": "ALL,ALL",
		"torn.ipynb": "0,ALL,.*not a notebook",
	})
	if data, _ := os.ReadFile("marks/marks.csv"); !bytes.HasPrefix(data, []byte("handin")) {
		t.Errorf("with --excel=false the marks begin %.10q", data)
	}
}

func TestGradeMarksBlindSolvers(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{"follow.py": wallFollower, "mapped.py": rightAStar, "long.txt": "grid 1\n#G#\n#.#\n..#\n#S#\n"})
	checkMarks(t, "follow.py mapped.py --on long.txt --as flood --timeout 60", map[string]string{
		"handin": "passed,total,first_fault,moves,par$", "follow.py": "1,1,,5,3$", "mapped.py": `0,1,.*no function solve\(walker\),,$`,
	})
	checkMarks(t, "follow.py --on long.txt --as flood --within 1.5 --timeout 60", map[string]string{
		"handin": "", "mapped.py": "0,1,", "follow.py": "0,1,.*you took 5 moves, which is more than 1.5 times the 3 of flood,5,3$",
	})
}

func TestGradeRefusesBeforeAnyWork(t *testing.T) {
	inFolder(t, map[string]string{"in/a.py": rightAStar, "none/a.pdf": "", "none/a.txt": "mine", "all.zip": "", "all.rar": "", "tiny.txt": tinyMaze})
	t.Setenv("PATH", t.TempDir())
	for args, want := range map[string]string{
		"--on grid:8x6:1 --as astar -o m":                         "needs the hand-ins",
		"in --as astar -o m":                                      "needs mazes",
		"in --on grid:8x6:1 -o m":                                 "needs a solver",
		"in --on grid:8x6:1 --as astar":                           "needs a folder",
		"in --on grid:8x6:1 --as astar -o all.zip":                "is a file",
		"in --on grid:8x6:1 --as best -o m":                       `no solver "best"`,
		"in --on tower:4x4x2:1 --as flood -o m":                   "does not solve mines",
		"in --on absent.txt --as astar -o m":                      "absent.txt: ",
		"in --on grid:8x6:1-5000 --as astar -o m":                 "limit is 1000",
		"in --on grid:8x6:1 --as astar --within 2 -o m":           "goes with a blind solver",
		"in --on grid:8x6:1 --as bfs,flood -o m":                  "mark them apart",
		"in --on grid:8x6:1 --as ucs,dijkstra -o m":               "ucs is named twice",
		"in --on grid:8x6:1 --as bfs --with . -o m":               "keep the hand-ins and the marks out",
		"in --on grid:8x6:1 --as bfs, -o m":                       "name a solver",
		"in --on grid:8x6:1 --as bfs --with none -o m":            "--with: none has no Python file",
		"in none --on grid:8x6:1 --as bfs --gradescope r.json":    "for one student",
		"in --on tiny.txt --as bfs --gradescope tiny.txt --force": "this command reads that file",
		"in --on tiny.txt --as bfs --gradescope none/a.txt":       "would be lost",
		"in --on grid:8x6:1 --as dfs --within NaN -o m":           "above 0",
		"none --on grid:8x6:1 --as astar -o m":                    "no .py or .ipynb file",
		"absent --on grid:8x6:1 --as astar -o m":                  "no such file or folder",
		"all.zip --on grid:8x6:1 --as astar -o m":                 "all.zip is damaged",
		"all.rar --on grid:8x6:1 --as astar -o m":                 "unpack it",
		"in --on grid:8x6:1 --as astar -o m":                      "Python is not installed",
		"in --on tiny.txt --as ucs -o m":                          "bfs would pass all these mazes as ucs",
	} {
		if _, stderr, status := invoke("", strings.Fields("grade "+args)...); status != exitBadInput || !strings.Contains(stderr, want) || exists("m") {
			t.Errorf("%s: status %d, %q", args, status, stderr)
		}
	}
}

// BenchmarkGradeAClass marks 200 hand-ins on 10 small mazes and the traps, two at a time. Its baseline is to start Python once for each hand-in.
func BenchmarkGradeAClass(b *testing.B) {
	const students, mazes, jobs, right = 200, 10, 2, 130
	python, files := needPython(b), map[string]string{}
	for _, kind := range []struct {
		count int
		code  string
	}{{right / 2, rightAStar}, {right / 2, newestFirst(b)}, {25, noEstimate(b)}, {20, noClosedSet(b)}, {10, crashing}, {10, misspelt}, {4, endless}, {1, flooding}} {
		for range kind.count {
			files[fmt.Sprintf("in/%03d.py", len(files)*7%students)] = kind.code
		}
	}
	inFolder(b, files)
	began := time.Now()
	var starters sync.WaitGroup
	for range jobs {
		starters.Go(func() {
			for range students / jobs {
				if err := exec.Command(python, "-c", "").Run(); err != nil {
					b.Error(err)
				}
			}
		})
	}
	starters.Wait()
	baseline := time.Since(began)
	for b.Loop() {
		stdout, stderr, _ := invoke("", "grade", "in", "--on", fmt.Sprint("grid:20x12:1-", mazes), "--as", "astar", "-o", "marks", "-j", fmt.Sprint(jobs),
			fmt.Sprint("--unconfined=", unconfinedIfNeedBe() != ""))
		if !strings.HasPrefix(stdout, fmt.Sprintf("%d of %d ", right, students)) {
			b.Fatal(stdout, stderr)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(baseline), "×python-starts")
}
