package editor

import (
	"runtime"
	"testing"

	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/solver/source"
)

func historyOf(t *testing.T, id string) *History {
	t.Helper()
	m, err := source.Generate(id, nil)
	if err != nil {
		t.Fatal(err)
	}
	return NewHistory(maze.New(m))
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAHistoryKeepsToItsBudgetAndCanStillUndoEverything(t *testing.T) {
	const edits = 400 // whose worlds together take 50 MiB
	h := historyOf(t, "caves:128x128x64:1")
	before, tenth := heapBytes(), world.World(nil)
	for i := range edits {
		if err := h.Apply(Edit{Tool: "dig", At: world.Pos{X: i % 100, Y: i / 100, Z: 63}}); err != nil {
			t.Fatal(err)
		}
		if i < 30 {
			h.Maze().Text() // as the page's address does
		}
		if i == 9 {
			tenth = h.Maze().World
		}
	}
	if grown := heapBytes() - before; grown > cacheBytes {
		t.Errorf("it holds %d MiB", grown>>20)
	}
	if h.Go(10 - edits); h.Maze().World == tenth || !source.Same(h.Maze().World, tenth) {
		t.Error("version 10 was not made again as it was")
	}
}

func TestWhichVersionsAreSafe(t *testing.T) {
	h := historyOf(t, "mouse:4x4:1")
	edit := func() { _ = h.Apply(FlipWall(world.Pos{X: 3, Y: 2})) }
	for i, step := range []struct {
		do      func()
		unsaved bool
	}{
		{edit, true},
		{func() { h.SetSaved(true) }, false},
		{func() { h.Go(-1) }, false}, // the maze as it was opened
		{edit, true},                 // another version 1 than the one that was saved
		{func() { h.SetSaved(false); h.Go(-1) }, true},
	} {
		if step.do(); h.Unsaved() != step.unsaved {
			t.Errorf("step %d: unsaved is %t", i, h.Unsaved())
		}
	}
}

func TestABadLogIsRefused(t *testing.T) {
	opened := historyOf(t, "mouse:4x4:1").Opened()
	for _, log := range []Log{{Shown: 1}, {Edits: []Edit{{Tool: "dig"}}}, {Edits: []Edit{FlipWall(world.Pos{X: -9})}}} {
		if _, err := Replay(opened, log, nil); err == nil {
			t.Errorf("%+v was replayed", log)
		}
	}
}
