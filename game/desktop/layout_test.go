package desktop

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
)

// reachable returns all the words that show whole at some time as each part is scrolled through. It fails if any are cut at the side, or overlap.
func (v *viewer) reachable(state string) map[string]bool {
	seen := map[string]bool{}
	for _, at := range []image.Point{v.layout.panel.Min, v.layout.menu.Min, v.size.Div(2), {v.size.X - 60, v.size.Y / 2}, v.layout.picture.Min.Add(image.Pt(0, v.status.Margins.Top)), {0, v.layout.bar.Min.Y - 70}} {
		at = at.Add(image.Pt(14, 50))
		v.ui.Wheel(at, -1e6)
		for before := ""; ; v.ui.Wheel(at, 60) {
			v.frame()
			now := ""
			for i, w := range v.page.words {
				if w.area.Min.X < w.clip.Min.X || w.area.Max.X > w.clip.Max.X {
					v.t.Fatalf("%s at %v: %q is cut off", state, v.size, w.text)
				}
				for _, other := range v.page.words[:i] {
					if v.openDialog() == nil && v.status.Import == nil && w.area.Inset(2).Intersect(w.clip).Overlaps(other.area.Intersect(other.clip)) {
						v.t.Fatalf("%s at %v: %q lies over %q", state, v.size, w.text, other.text)
					}
				}
				seen[w.text], now = seen[w.text] || w.area.In(w.clip), now+w.area.Min.String()
			}
			if now == before {
				break
			}
			before = now
		}
	}
	return seen
}

func TestNothingIsCutOffOrOutOfReachInTheSmallestWindow(t *testing.T) {
	long := strings.Repeat("a-very-long-name-", 8)
	dir := inFolder(t, map[string]string{long + ".txt": tinyMaze, "matrix.csv": "0,1,0\n0,1,0\n0,0,0\n"})
	for _, id := range []string{"tunnels:10x10x5:1", "tower:4x4x2:1", "mouse:6x6:1", "grid:8x6:1", "levels:4x4x3:1"} {
		v := viewing(t, id)
		v.size, v.files.dir = leastSize, dir
		v.workshop.chosen = Program{Folder: dir, Build: long, Run: long}
		v.panel.unfolded = map[string]bool{"Legend": true, "Runs and stats": true, "Pseudocode": true}
		check := func(state string, wanted ...string) {
			v.settle()
			seen := v.reachable(id + ", " + state)
			for text, whole := range seen {
				if !whole {
					t.Errorf("%s, %s: %q never shows whole", id, state, text)
				}
			}
			for _, text := range wanted {
				if !seen[text] {
					t.Errorf("%s, %s: %q is out of reach", id, state, text)
				}
			}
		}
		for _, activity := range app.Activities() {
			v.do(control.Begin{Activity: activity.Name})
			v.do(control.Seek{Step: 3})
			v.settle()
			legend := v.session.Legend()
			check(activity.Name, "Help", v.ui.Wrap(legend[len(legend)-1].Text, ui.Small, sideWidth-2*margin.X-legendIndent)[0])
		}
		v.keys("1", "M", "M", "M", "End")
		check("a race of four")
		for title, last := range map[string]string{"Maze": "Huge caves", "Solver": "astar", "View": "Turn left", "Help": "Put away"} {
			v.menu.toggle(title)
			check(title, last)
			v.menu.shut()
		}
		v.panel.hidden = true // since it cannot be scrolled behind a dialog
		for key, action := range map[string]string{"Ctrl+o": "Open", "Ctrl+s": ".svg", "Ctrl+p": "Build and run"} {
			v.keys(key)
			check(key, action, "Cancel")
			v.keys("Escape")
		}
		_ = v.files.openPath(filepath.Join(dir, "matrix.csv"))
		check("a preview", "8 ways", "Cancel")
		v.keys("Escape")
		v.panel.hidden = false
		_ = v.files.openPath(filepath.Join(dir, long+".txt"))
		v.settle()
		v.session.Say(strings.Repeat(long+" ", 5)+"end", true)
		check("a long name and message")
	}
}

func TestNoticesLieOverThePictureOnlyIfThereIsNoPanel(t *testing.T) {
	v := viewing(t, "mouse:6x6:1")
	v.session.Say("Some news.", false)
	for _, v.panel.hidden = range []bool{false, true} {
		v.keys("Shift+ArrowUp")
		v.reads("Some news.", v.status.Inspected.Place)
		if covers := slices.ContainsFunc(v.page.words, func(w written) bool { return w.area.Overlaps(v.layout.picture) }); covers != v.panel.hidden {
			t.Errorf("with the panel hidden %t, words are over the picture: %t", v.panel.hidden, covers)
		}
	}
}

func TestTheRunComesFirstAndTheRestIsOnePressAway(t *testing.T) {
	v := viewing(t, "mouse:6x6:1")
	v.reads("Solver: prover", "moves", "!True maze", "!left-wall", "!Caves")
	v.click("Solver", "left-wall")
	v.reads("Solver: left-wall")
	v.click("View", "True maze")
	if v.keys("Escape"); !v.status.Layers.Truth || !v.layout.menu.Empty() {
		t.Errorf("%+v, %+v", v.status.Layers, v.layout)
	}
}

func TestPlayTellsOfTheMovesThatTheMazeHas(t *testing.T) {
	for id, want := range map[string]string{"mouse:4x4:1": "!eight", "levels:4x4x2:1": "!eight", "tower:4x4x2:1": "eight"} {
		v := viewing(t, id)
		v.size.Y = 1600
		v.click("Play", "Help")
		v.reads(want, "Walk")
		if _, name := playButton(&v.status); name == "Play" {
			t.Error("two buttons are called Play")
		}
	}
}

func TestTheCutIsNamedAsThePictureCountsLevels(t *testing.T) {
	mine, tower := &app.MazeStatus{Shape: world.MineShape, Level: "level"}, &app.MazeStatus{Shape: world.TowerShape, Level: "storey"}
	if got := cutName(mine, 8) + ", " + cutName(tower, 2); got != "to level 7, to storey 2" {
		t.Error(got)
	}
}

func TestTheWindowFitsASmallScreen(t *testing.T) {
	for screen, want := range map[image.Point]image.Point{{1366, 768}: {1200, 658}, {1920, 1080}: {1200, 780}, {}: {1200, 780}} {
		if got := firstSize(screen); got != want {
			t.Errorf("%v: %v", screen, got)
		}
	}
}

func TestTheWindowAsksBeforeItClosesOnAWalk(t *testing.T) {
	for keys, quits := range map[string]bool{"2": true, "2 ArrowUp": false, "2 ArrowUp 1": false} {
		v := viewing(t, "mouse:4x4:1")
		v.keys(strings.Fields(keys)...)
		if v.close(); v.quit != quits {
			t.Errorf("after %s it quits: %t", keys, v.quit)
		}
	}
}

func TestTheRobotTakesADecimalCommaAndRefusesNonsense(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	v.click("Solver", "Robot…")
	v.typeText("fast")
	v.keys("Enter", "Ctrl+a")
	v.typeText("2,5")
	if v.keys("Enter"); v.status.Clock.Robot != "top=2.5" || v.dialog != nil {
		t.Errorf("%q: %s", v.status.Clock.Robot, v.text())
	}
}

func TestOnlyTheLeastPossibleTimeIsCalledFastest(t *testing.T) {
	v := viewing(t, "contest:16x16:1")
	v.do(control.Solve{Solvers: []string{"racer"}})
	v.settle()
	v.keys("End")
	v.click("Runs and stats")
	v.reads("the fastest", ", best", "!, fastest")
}
