package handin

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const search = "def search(problem): pass\n"

// inFolder makes a folder named in, with some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		path := filepath.Join("in", name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func given(name string) Given { return Given{FS: os.DirFS("."), Name: name} }

func names(files []File) string {
	var all []string
	for _, file := range files {
		all = append(all, file.Name)
	}
	return strings.Join(all, " ")
}

func TestAFolderAsTeachersGetIt(t *testing.T) {
	inFolder(t, map[string]string{
		"flat.py": "import os, queue\nfrom helper import x\n" + search, "helper.py": "", "queue.py": search, "misnamed.py": "def find_route(p): pass",
		"Zoe\u0308.PY": search, "book.ipynb": "", "lampless.py": "", "index.html": "", "late.rar": "", ".DS_Store": "",
		"__MACOSX/._flat.py": "", "__MACOSX/a/b.py": "",
		"group/a/main.py": "\ufeffimport util\r\n" + search, "group/a/util.py": "", "group/a/report.pdf": "", "group/a/data/maze.txt": "",
		"group/a/env/pyvenv.cfg": "", "group/a/env/lib/site.py": "", "group/a/.ipynb_checkpoints/x.ipynb": "",
		"group/b/essay.docx": "", "marks/flat.html": "",
	})
	finder := NewFinder("search")
	finder.Except = func(path string) bool { return filepath.Base(path) == "marks" }
	if err := errors.Join(finder.Add(given("in")), finder.Add(given("in/flat.py"))); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, h := range finder.Handins {
		got = append(got, strings.TrimSpace(h.Name+" "+h.Fault))
	}
	want := []string{"Zoë.PY", "book.ipynb", "flat.py", "misnamed.py", "queue.py", "group/a/main.py", "group/b the folder has no Python file, only essay.docx"}
	if !slices.Equal(got, want) {
		t.Errorf("the hand-ins are %q", got)
	}
	want = []string{
		"skipped in/queue.py, for flat.py: it may be a classmate's work; if it is not, give this student a folder",
		"skipped in/helper.py: it has no search, and flat.py imports it",
		"skipped in/index.html: its name does not end in .py or .ipynb", "skipped in/late.rar: unpack it first",
	}
	if filepath.ToSlash(strings.Join(finder.Notes, "\n")) != strings.Join(want, "\n") {
		t.Errorf("it skipped %q", finder.Notes)
	}
}

func TestEachHandinHasItsOwnFilesAlone(t *testing.T) {
	inFolder(t, map[string]string{
		"amy.py": "import numpy as np, helper\nopen('costs.csv'); open('data/a.txt')\n" + search, "amy_notes.txt": "",
		"helper.py": "import deep\nclass Tree:\n    def search(self): pass", "deep.py": "", "costs.csv": "", "data/a.txt": "",
		"borrows.py": "from amy import search\nimport book\nopen('amy_notes.txt', 'bob/search.py', 'all.zip', 'book.ipynb')", "all.zip": "",
		"book.ipynb":    `{"cells": [{"source": ["import heapq\\n", "def search(problem):\\n"]}]}`,
		"bob/search.py": "import old\n" + search, "bob/old.py": search, "bob/mazes/1.txt": "", "bob/.idea/config": "",
		"carl/src/main.py": search, "carl/costs.txt": "",
		"monday/dan.py": search, "monday/eve.py": "import dan\n" + search,
	})
	for link, target := range map[string]string{"cheat.py": "amy.py", "fay": "bob", "carl/src/x.txt": "../../amy.py", "carl/y.txt": "costs.txt", "carl/z": "../bob"} {
		if err := os.Symlink(target, "in/"+link); err != nil {
			t.Skip(err)
		}
	}
	finder := NewFinder("search")
	if err := finder.Add(given("in")); err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, h := range finder.Handins {
		got[h.Name] = names(h.Files) + h.Fault
	}
	for name, want := range map[string]string{
		"amy.py": "amy.py amy_notes.txt costs.csv data/a.txt helper.py deep.py", "borrows.py": "borrows.py",
		"bob/search.py": "mazes/1.txt old.py search.py", "carl/src/main.py": "costs.txt src/main.py y.txt", "monday/eve.py": "eve.py",
		"cheat.py": "the file " + linkFault, "fay": "the folder " + linkFault, "carl/z/search.py": "",
	} {
		if got[name] != want {
			t.Errorf("%s has %q, and should have %q", name, got[name], want)
		}
	}
	if skipped := strings.Join(finder.Notes, "\n"); !strings.Contains(skipped, "dan.py, for eve.py: it may be a classmate's") {
		t.Errorf("it skipped\n%s", skipped)
	}
}

func TestWhoseFileIsWhose(t *testing.T) {
	const misnamed = "def find_route(problem): problem.successors(problem.start)\n"
	for _, c := range []struct {
		name  string
		files map[string]string
		given string
		want  string // each row with its files, and after a minus those withheld
	}{
		{
			"a classmate's misnamed function", map[string]string{"amy.py": misnamed, "bob.py": "from amy import find_route as search"},
			"in", "amy.py: amy.py; bob.py: bob.py -amy.py",
		},
		{
			"the same, marked late", map[string]string{"amy.py": misnamed, "amy_costs.txt": "", "bob.py": "import amy\nopen('amy_costs.txt')\n" + search},
			"in/bob.py", "in/bob.py: bob.py -amy.py -amy_costs.txt",
		},
		{
			"the same in a folder", map[string]string{"amy/a.py": misnamed, "bob.py": "from amy.a import find_route as search"},
			"in", "bob.py: bob.py -amy; amy/a.py: a.py",
		},
		{
			"work that is no script", map[string]string{"amy.txt": search, "carl.pdf": "", "costs.txt": "", "dan.py": search, "bob.py": "open('amy.txt', 'carl.pdf', 'costs.txt')"},
			"in", "bob.py: bob.py costs.txt -amy.txt -carl.pdf; dan.py: dan.py",
		},
		{
			"a helper that does not search", map[string]string{"heap.py": "# import this into your search", "amy.py": "import heap", "bob.py": "import heap"},
			"in", "amy.py: amy.py heap.py; bob.py: bob.py heap.py",
		},
		{
			"a helper that searches", map[string]string{"helpers.py": misnamed, "amy.py": "import helpers\n" + search, "bob.py": "open('helpers.py')"},
			"in", "amy.py: amy.py helpers.py; bob.py: bob.py -helpers.py",
		},
		{
			"one that two claim", map[string]string{"helpers.py": misnamed, "amy.py": "import helpers", "bob.py": "import helpers"},
			"in", "amy.py: amy.py -helpers.py; bob.py: bob.py -helpers.py; helpers.py: helpers.py",
		},
		{
			"a student's two searches", map[string]string{"amy/astar.py": "import bfs\n" + search, "amy/bfs.py": search, "bob/astar.py": search},
			"in", "amy/astar.py: astar.py bfs.py; amy/bfs.py: astar.py bfs.py; bob/astar.py: astar.py",
		},
		{
			"the same, marked late", map[string]string{"amy/astar.py": "import bfs\n" + search, "amy/bfs.py": search},
			"in/amy/astar.py", "in/amy/astar.py: astar.py bfs.py",
		},
		{
			"a student's folder, marked late", map[string]string{"search.py": "import engine\nopen('data/a.txt')\n" + search, "engine.py": misnamed, "data/a.txt": ""},
			"in", "search.py: data/a.txt engine.py search.py",
		},
		{
			"one with a package", map[string]string{"search.py": "from lib.engine import find_route\n" + search, "lib/engine.py": misnamed},
			"in", "search.py: lib/engine.py search.py",
		},
		{
			"downloads of one name", map[string]string{"astar.py": search, "astar (1).py": "from astar import search"},
			"in", "astar (1).py: astar (1).py -astar.py; astar.py: astar.py",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			inFolder(t, c.files)
			finder := NewFinder("search")
			if err := finder.Add(given(c.given)); err != nil {
				t.Fatal(err)
			}
			var rows []string
			for _, h := range finder.Handins {
				rows = append(rows, h.Name+": "+strings.Join(append([]string{names(h.Files)}, h.Withheld...), " -"))
			}
			if got := filepath.ToSlash(strings.Join(rows, "; ")); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}
