package handin

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFolderAsTeachersGetIt(t *testing.T) {
	const search = "def search(problem): pass\n"
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"flat.py": "import os, queue\nfrom helper import x\n" + search, "helper.py": "", "queue.py": search, "misnamed.py": "def astar(p): pass",
		"Zoe\u0308.PY": search, "book.ipynb": "", "lampless.py": "", "index.html": "", "late.zip": "", ".DS_Store": "",
		"__MACOSX/._flat.py": "", "__MACOSX/a/b.py": "",
		"group/a/main.py": "\ufeffimport util\r\n" + search, "group/a/util.py": "", "group/a/report.pdf": "", "group/a/data/maze.txt": "",
		"group/a/env/pyvenv.cfg": "", "group/a/env/lib/site.py": "", "group/a/.ipynb_checkpoints/x.ipynb": "",
		"group/b/essay.docx": "", "marks/flat.html": "",
	} {
		path := filepath.Join("in", name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	_ = os.Symlink("..", "in/group/circle") // where links can be made
	finder := Finder{Entry: "search"}
	finder.Except, _ = os.Stat("in/marks")
	if err := errors.Join(finder.Add("in", ""), finder.Add("in/flat.py", "")); err != nil {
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
		"in/helper.py: it has no search, and flat.py imports it", "in/group/a/util.py: it has no search, and main.py imports it",
		"in/index.html: its name does not end in .py or .ipynb", "in/late.zip: unpack it first",
	}
	if filepath.ToSlash(strings.Join(finder.Skipped, "\n")) != strings.Join(want, "\n") {
		t.Errorf("it skipped %q", finder.Skipped)
	}
}
