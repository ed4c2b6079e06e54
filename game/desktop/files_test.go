package desktop

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lampless/bitmap/format"
	"lampless/game/control"
	"lampless/solver/replay"
)

func (v *viewer) shows(name string) {
	v.t.Helper()
	if v.status.Maze.Name != name {
		v.t.Fatalf("the maze is %s, not %s; the window says: %s", v.status.Maze.Name, name, v.text())
	}
}

func TestOpenBrowsesAndRemembers(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	v.files.dir = inFolder(t, map[string]string{"club/maze10.txt": tinyMaze, "club/Maze2.txt": tinyMaze, "club/.hidden": "", "notes.md": "Dear club"})
	v.click("Maze", "Open…", "club")
	v.clickAgain()
	v.reads("Maze2.txt maze10.txt", "!hidden", "!notes.md")
	v.keys("ArrowDown", "Enter")
	v.shows("Maze2.txt")
	v.keys("Ctrl+o")
	v.typeText("E1")
	v.keys("Enter")
	v.shows("maze10.txt")

	v.click("Open…", "Up", "notes.md", "Open")
	v.shows("maze10.txt")
	v.keys("Escape", "n")
	v.reads("!notes.md")
	v.click("maze10.txt") // among the recent
	v.shows("maze10.txt")
}

func TestOpenTakesWhatPeopleTypeAndPaste(t *testing.T) {
	dir := inFolder(t, map[string]string{"a b/c.txt": tinyMaze})
	t.Setenv("HOME", dir)
	t.Setenv("USERPROFILE", dir)
	for typed, want := range map[string]string{" mouse:5x5:2 ": "mouse:5x5:2", "~/a b/c.txt": "c.txt", ` "` + filepath.Join(dir, "a b", "c.txt") + `"`: "c.txt"} {
		v := viewing(t, "mouse:4x4:1")
		v.keys("Ctrl+o")
		v.typeText(typed + "é")
		v.keys("Backspace", "Shift+Enter") // which a quick typist still holds
		v.shows(want)
	}
	v := viewing(t, "mouse:4x4:1")
	v.keys("Ctrl+o")
	v.typeText("-") // which to the command line is standard input
	v.keys("Enter")
	v.reads("There is no file", "Cancel")
}

func TestSaveAsksBeforeItReplacesAFile(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	v.files.dir = inFolder(t, map[string]string{"sub/mine.txt": "precious"})
	holds := func(want string) {
		t.Helper()
		if data, _ := os.ReadFile(filepath.Join(v.files.dir, "mine.txt")); string(data) != want {
			t.Errorf("it holds %q", data)
		}
	}
	v.keys("Ctrl+s")
	v.typeText("mine") // in place of the stem
	v.click("sub")
	v.clickAgain()
	v.files.dir = filepath.Join(v.files.dir, "sub")
	v.keys("Enter")
	v.reads("Replace it?")
	v.keys("Escape")
	holds("precious")
	v.click(".svg", ".txt", "Save", "Replace")
	holds(tinyMaze)
	v.reads("Saved")
}

func TestSaveBeginsInTheFilesFolderWithItsEnding(t *testing.T) {
	dir := inFolder(t, map[string]string{"sub/a.maze": tinyMaze})
	path := filepath.Join(dir, "sub", "a.maze")
	for name, open := range map[string]func(*viewer){
		"the command line": func(v *viewer) {
			v.do(control.OpenFile{Name: "a.maze", Data: []byte(tinyMaze)})
			v.files.options.File = path
			v.files.begin()
		},
		"a folder": func(v *viewer) { _ = v.files.openPath(dir) },
	} {
		v := viewing(t, "mouse:4x4:1")
		open(v)
		v.settle()
		if v.keys("Ctrl+s", "Enter"); v.dialog == nil || !strings.Contains(v.dialog.text, "a.maze in "+filepath.Dir(path)) {
			t.Errorf("from %s: %s", name, v.text())
		}
	}
}

func TestSavingWarnsFirstGoesOnBesideTheWindowAndCanBeCancelled(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	v.files.options.Prepare = func(string, bool) (Saving, error) {
		return Saving{Paths: []string{"a.maz"}, Warnings: []string{"the goal will move"}, Write: func(progress func(done, total int) error) (err error) {
			for ; err == nil; err = progress(1, 2) {
				runtime.Gosched()
			}
			return err
		}}, nil
	}
	v.keys("Ctrl+s", "Enter")
	v.reads("The goal will move.")
	v.pointAt("Cancel")
	v.pressButton(false)
	v.press("Enter")
	v.releaseButton(v.now) // on a button that has gone
	v.until(func() bool { return strings.Contains(v.text(), "a.maz: 50%") })
	v.keys("Escape")
	v.reads("Nothing was saved.")
}

func TestADropTakesTheSizeThatWasGiven(t *testing.T) {
	v := viewing(t, "mouse:4x4:1", func(o *Options) { o.Size = format.Options{Cols: 3, Rows: 3} })
	v.files.drop(fstest.MapFS{"tiny.bits": {Data: []byte{1, 2}}})
	if v.settle(); v.status.Maze.Size[0] != 3 {
		t.Error(v.text())
	}
}

func TestAFolderIsSteppedThroughWithTheSameSolver(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	_, run, _ := v.session.SaveRun(0, replay.Keep{})
	v.do(control.Solve{Solvers: []string{"dfs"}})
	v.files.dir = inFolder(t, map[string]string{
		"1.md": "Our mazes", "2.txt": tinyMaze, "3.txt": "", "4.trace": string(run), "10.txt": tinyMaze, "old/1.txt": tinyMaze, "old/z.md": "The end", ".git/a": "",
	})
	v.keys("Ctrl+o")
	v.click("Step through the folder")
	v.reads("2 of 7", "Skipped 1.md", "Solver: dfs")
	v.keys("Ctrl+ArrowRight")
	v.reads("4 of 7", "Skipped 3.txt", "Solver: prover")
	v.keys("Ctrl+ArrowRight")
	v.shows("10.txt")
	v.reads("Solver: dfs", "!Skipped", "!sits out")
	v.keys("Ctrl+ArrowRight", "Ctrl+ArrowRight")
	v.shows(filepath.Join("old", "1.txt"))
	v.reads("z.md", "no more mazes", "6 of 7")

	v.do(control.FlipBit{Bit: 0})
	v.keys("Ctrl+ArrowLeft")
	v.click("Keep editing")
	v.reads("6 of 7", "!Skipped")
	v.keys("Ctrl+ArrowLeft")
	v.click("Discard")
	v.reads("5 of 7")
	v.keys("n")
	v.reads("!of 7")
}

func TestAFolderWithNoMazeLeavesAllAsItWas(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	dir := inFolder(t, map[string]string{"a.md": "One", "b.md": "Two"})
	_ = os.Symlink(dir, filepath.Join(dir, "circle"))
	if f, err := ListFolder(dir); err != nil || !slices.Equal(f.Names, []string{"a.md", "b.md"}) {
		t.Fatalf("%+v, %v", f, err)
	}
	_ = v.files.openPath(dir)
	v.settle()
	v.shows("mouse:4x4:1")
	v.reads("a.md", "b.md", "None of")
}

type pasteboard struct{ text string }

func (p *pasteboard) Read() (string, error) { return p.text, nil }
func (p *pasteboard) Write(text string) error {
	p.text = text
	return nil
}

func TestACopiedLinkOpensWhatShowed(t *testing.T) {
	v := viewing(t, "mouse:5x5:2")
	v.clipboard = new(pasteboard)
	v.do(control.Solve{Solvers: []string{"dfs"}})
	v.do(control.Seek{Step: 3})
	v.click("Maze", "Copy link")
	v.reads("The link is copied.")
	v.keys("n", "Ctrl+o", "Ctrl+v", "Enter")
	if v.shows("mouse:5x5:2"); v.status.Step != 3 || v.status.Runs[0].Solver != "dfs" {
		t.Errorf("step %d of %s", v.status.Step, v.status.Runs[0].Solver)
	}
}
