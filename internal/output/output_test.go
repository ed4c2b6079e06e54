//go:build unix

package output

import (
	"cmp"
	"os"
	"strings"
	"testing"
)

func TestTheRule(t *testing.T) {
	const trace, newTrace = "lampless trace 1\nold", "lampless trace 2\nnew"
	for _, c := range []struct {
		path    string
		force   bool
		refusal string
	}{
		{"absent", false, ""},
		{"empty", false, ""},
		{"old.trace", false, ""},
		{"dangling", false, ""},
		{"notes", false, "is not a trace"},
		{"notes", true, ""},
		{"input", true, "reads that file"},
		{"./dir/../input", true, "reads that file"},
		{"soft", true, "reads that file"},
		{"hard", true, "reads that file"},
	} {
		t.Chdir(t.TempDir())
		for name, text := range map[string]string{"input": trace, "old.trace": trace, "notes": "mine", "empty": ""} {
			must(t, os.WriteFile(name, []byte(text), 0o666))
		}
		must(t, cmp.Or(os.Mkdir("dir", 0o777), os.Symlink("input", "soft"), os.Link("input", "hard"), os.Symlink("dir/new", "dangling")))
		before, _ := os.ReadFile(c.path)
		guard := Guard{Force: c.force}
		guard.Reads("input", "mouse:4x4:1")
		for _, err := range []error{guard.Check(c.path, Trace), guard.Write(c.path, Trace, []byte(newTrace))} {
			if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%+v: got %v", c, err)
			}
		}
		want := []byte(newTrace)
		if c.refusal != "" {
			want = before
		}
		if !Holds(c.path, want) || c.path == "dangling" && !Holds("dir/new", want) {
			t.Errorf("%+v: the file does not hold %q", c, want)
		}
	}
}

func TestAMazeReplacesOnlyItsEqual(t *testing.T) {
	t.Chdir(t.TempDir())
	var guard Guard
	must(t, cmp.Or(guard.Write("m", Maze, []byte("one")), guard.Write("m", Maze, []byte("one"))))
	if err := guard.Write("m", Maze, []byte("on")); err == nil || !Holds("m", []byte("one")) {
		t.Errorf("got %v", err)
	}
}

func TestKindsKnowTheirOwn(t *testing.T) {
	page, err := os.ReadFile("../../web/embed/offline.html")
	must(t, err)
	samples := map[string]Kind{
		"\x89PNG\r\n\x1a\n": PNG, "GIF89a": GIF, `<?xml version="1.0"?> <svg/>`: SVG, string(page): Page,
		"<!doctype html><title>Lampless</title><p>My lesson <svg/>": Maze,
	}
	for text, own := range samples {
		for _, kind := range []Kind{Trace, PNG, GIF, SVG, Page, Module} {
			if kind.Is([]byte(text)) != (kind.Name == own.Name) {
				t.Errorf("%.30q as %s", text, kind.Name)
			}
		}
	}
}

func TestAFolderThatTakesNoFilesIsFoundFirst(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o555))
	if os.Geteuid() == 0 {
		dir = "/proc" // permissions do not bind root
	}
	for _, err := range []error{Folder(dir), new(Guard).Check(dir+"/run.trace", Trace)} {
		if err == nil || !strings.Contains(err.Error(), dir) || strings.Contains(err.Error(), ".lampless") {
			t.Errorf("got %v", err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
