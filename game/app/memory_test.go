package app

import (
	"fmt"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/memory"
	"lampless/solver/protocol"
	"lampless/solver/referee"
)

// target returns the pixel of a part of a run's panel.
func (v viewer) target(run int, kind memory.TargetKind, at world.Pos) geom.Point {
	v.t.Helper()
	pixel, found := v.Viewports()[run].Scene.Memory.Find(memory.Target{Kind: kind, At: at})
	if !found {
		v.t.Fatalf("the panel has no target of kind %d for %v", kind, at)
	}
	return pixel
}

func (v viewer) tap(pixel geom.Point) Status { return v.send(down(0, pixel), up(0, pixel)) }

func TestAWallLightsItsBitAndABitItsWall(t *testing.T) {
	v := watching(t, "mouse:16x16:3", "flood", "left-wall")
	v.Resize(1600, 900)
	v.send(Layer{Name: "memory"}, Layer{Name: "topDown"}, Plan{On: new(true)}, Seek{Step: 10})
	wall := world.Cell{Col: 12, Row: 11}.Edge(bitmap.East)
	const want = "Unknown: east of (12, 11): i = 16 × column 12 + row 11 = 203, so byte 30 + i/8 = 55, bit i%8 = 3."
	if got := v.send(over(0, v.pixel(wall))).Memory; got != want {
		t.Errorf("on the wall: %s", got)
	}
	v.send(Leave{})
	status := v.send(over(0, v.target(1, memory.Point, wall)))
	if moment := v.Viewports()[0].Scene.View.Moment; status.Memory != want || status.Inspected.Solver != "left-wall" || !moment.Pointing || moment.Cursor != wall {
		t.Errorf("on the bit: %s, %+v", status.Memory, moment)
	}
	v.tap(v.target(1, memory.Point, wall))
	if status := v.send(Leave{}, Step{By: 1}); status.Memory != want || status.Edits.Unsaved {
		t.Errorf("after a tap: %s", status.Memory)
	}
}

func TestEveryBitOfTheInspectorFlipsItsWall(t *testing.T) {
	v := watching(t, "tower:5x3x2:1", "bfs")
	v.keys("8", "b")
	v.tap(v.target(0, memory.Tab, world.Pos{Z: 1}))
	truth := func() *bitmap.Walls { return v.World().(*world.Mine).Storeys()[1].Walls }
	for n := range 8 * len(truth().Bytes()) {
		row, col, side, stored := truth().Side(n)
		if !stored {
			continue
		}
		wall, was := world.Cell{Col: col, Row: row}.Edge(side).Up(3), truth().ExistWall(row, col, side)
		first := v.tap(v.target(0, memory.Point, wall))
		if truth().ExistWall(row, col, side) != was || !strings.HasSuffix(first.Memory, fmt.Sprintf("= %d, bit i%%8 = %d.", n/8, n%8)) {
			t.Fatalf("a first tap on bit %d must only point at it: %s", n, first.Memory)
		}
		if first.Inspected.Since >= 0 {
			t.Fatal("a host would offer to go to a step, by the command that flips the wall")
		}
		switch n % 3 {
		case 0:
			v.tap(v.target(0, memory.Point, wall))
		case 1:
			v.tap(v.target(0, memory.LargeBit, wall))
		default:
			v.keys("Enter")
		}
		if truth().ExistWall(row, col, side) == was {
			t.Fatalf("bit %d has not flipped", n)
		}
	}
}

func TestMemoryFollowsTheWalkersStoreyUnlessOneIsHeld(t *testing.T) {
	v := watching(t, "tower:4x4x3:1", "nearest")
	v.send(Layer{Name: "memory"})
	storey := func(v viewer) int { return memoryRequest(v.app, v.app.runs.All[0]).Storey }
	trace, seen := v.app.runs.All[0].Trace, map[int]bool{}
	for step := 0; step < trace.Steps(); step += 25 {
		if v.send(Seek{Step: step}); storey(v) != trace.Pose(step).At.Z/2 {
			t.Fatalf("at step %d it shows storey %d", step, storey(v))
		}
		seen[storey(v)] = true
	}
	v.send(Seek{})
	for held := range 3 {
		if v.tap(v.target(0, memory.Tab, world.Pos{Z: held})); storey(v) != held || storey(v.reloaded()) != held || *v.State().Storey != held {
			t.Errorf("storey %d is not held", held)
		}
	}
	if v.tap(v.target(0, memory.Tab, world.Pos{Z: 2})); v.State().Storey != nil || len(seen) < 2 {
		t.Errorf("a second tap does not let go, or the walker kept to %v", seen)
	}
}

func TestAFindingLeadsToItsBit(t *testing.T) {
	v := watching(t, "contest:8x8:1")
	v.Enter(referee.Solver{Name: "mine", Walls: func(body *referee.Mouse) error {
		in := protocol.NewMouse(body, nil, false)
		for line := range strings.SplitSeq("moveForward;setWall 0 1 s;turnLeft;turnLeft;moveForward", ";") {
			in.Do(line)
		}
		return nil
	}}, 0, 0)
	f := v.send(End{}).Findings[0]
	if got := v.send(SeekRun{Run: f.Run, Step: f.Step}).Memory; !strings.HasPrefix(got, "A false wall north of (0, 0)") {
		t.Errorf("%+v leads to %q", f, got)
	}
}

func TestACellOfAMineShowsItsByteInTheCloseView(t *testing.T) {
	v := watching(t, "caves:16x16x8:1")
	status := v.send(Layer{Name: "memory"}, Seek{Step: 20})
	under := v.app.runs.All[0].Trace.Pose(20).At.Up(-1)
	if !status.Camera.Close || !strings.HasPrefix(status.Memory, "Cell "+under.Up(1).String()) {
		t.Errorf("%+v, %s", status.Camera, status.Memory)
	}
	if got := v.send(over(0, v.target(0, memory.Point, under))).Memory; !strings.HasSuffix(got, "rock.") {
		t.Errorf("under the walker: %s", got)
	}
}
