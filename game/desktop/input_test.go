package desktop

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lampless/bitmap/format"
	"lampless/game"
	"lampless/game/app"
	"lampless/game/control"
)

func TestADroppedFileOpensAndAFolderIsRefused(t *testing.T) {
	w := window{session: app.New()}
	defer w.session.Close()
	w.drop(fstest.MapFS{"tiny.txt": {Data: []byte("+---+---+\n| S   G |\n+---+---+\n")}})
	w.session.Settle()
	w.drop(fstest.MapFS{"folder/tiny.txt": {}})
	if status := w.session.Status(); status.Maze.Name != "tiny.txt" || status.Steps == 0 || !status.Message.Problem {
		t.Errorf("%+v, %+v", status.Maze, status.Message)
	}
}

func TestATypedIDOpensThoughShiftIsStillDown(t *testing.T) {
	w := window{session: app.New()}
	defer w.session.Close()
	w.Open = func(text string) (control.Command, error) {
		return control.Open{ID: text}, nil
	}
	for _, key := range slices.Concat([]string{"Ctrl+o"}, strings.Split("mouse:4x4:1é", ""), []string{"Backspace", "Shift+Enter"}) {
		w.press(key)
	}
	w.session.Settle()
	if maze := w.session.Status().Maze; w.dialog != nil || maze == nil || maze.Name != "mouse:4x4:1" {
		t.Errorf("dialog %+v, maze %+v", w.dialog, maze)
	}
}

func TestTheLogKeepsItsLastLines(t *testing.T) {
	var log Log
	for i := range 10 {
		fmt.Fprintf(&log, "%d\n", i)
	}
	if lines, _ := log.tail(); !slices.Equal(lines, []string{"4", "5", "6", "7", "8", "9"}) {
		t.Errorf("%q", lines)
	}
}

func TestADropTakesTheSizeThatWasGiven(t *testing.T) {
	w := window{session: app.New(), Options: Options{Size: format.Options{Cols: 3, Rows: 3}}}
	defer w.session.Close()
	w.drop(fstest.MapFS{"tiny.bits": {Data: []byte{1, 2}}})
	if err := w.session.Wait(); err != nil || w.session.World().Size()[0] != 3 {
		t.Error(err)
	}
}

func TestTheWindowFitsASmallScreen(t *testing.T) {
	for screen, want := range map[image.Point]image.Point{{1366, 768}: {1200, 658}, {1920, 1080}: {1200, 780}, {}: {1200, 780}} {
		if got := firstSize(screen); got != want {
			t.Errorf("%v: %v", screen, got)
		}
	}
}

func TestSavingWarnsFirstGoesOnBesideTheWindowAndCanBeCancelled(t *testing.T) {
	w := window{session: app.New()}
	defer w.session.Close()
	begun := make(chan bool, 1)
	w.Prepare = func(path string) (Saving, error) {
		return Saving{Paths: []string{path}, Warnings: []string{"the goal will move"}, Write: func(progress func(done, total int) error) (err error) {
			for begun <- true; err == nil; err = progress(1, 2) {
				runtime.Gosched()
			}
			return err
		}}, nil
	}
	if err := w.save("nowhere/a.maz"); err != nil || len(begun) > 0 || w.dialog.hint != "the goal will move." {
		t.Fatalf("%v, %+v", err, w.dialog)
	}
	w.press("Enter")
	for <-begun; w.dialog.hint != "nowhere/a.maz: 50%"; {
		w.followWriting()
	}
	for w.press("Escape"); w.dialog != nil; {
		w.followWriting()
	}
	if message := w.session.Status().Message.Text; message != "Nothing was saved." {
		t.Errorf("%q", message)
	}
}

func TestEveryActivityHasAPanel(t *testing.T) {
	for _, activity := range app.Activities() {
		if modePanels[activity.Name] == nil {
			t.Errorf("%s has none", activity.Name)
		}
	}
}

func TestTheWindowAsksBeforeItClosesOnAWalk(t *testing.T) {
	for keys, quits := range map[string]bool{"2": true, "2 ArrowUp": false, "2 ArrowUp 1": false} {
		w := window{session: app.New()}
		w.game = game.New(w.session, &w)
		w.do(control.Open{ID: "mouse:4x4:1"})
		for key := range strings.FieldsSeq(keys) {
			w.session.Settle()
			w.press(key)
		}
		if w.close(); w.quit != quits {
			t.Errorf("after %s it quits: %t", keys, w.quit)
		}
		w.session.Close()
	}
}
