package app

import (
	"encoding/json"
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const frame = 1.0 / 60

// viewer drives a session as a host does.
type viewer struct {
	*Session
	t *testing.T
}

func watching(t *testing.T, id string, solvers ...string) viewer {
	t.Helper()
	v := viewer{New(), t}
	t.Cleanup(v.Close)
	v.send(Open{ID: id}, Solve{Solvers: solvers})
	return v
}

func (v viewer) send(commands ...Command) Status {
	v.t.Helper()
	for _, c := range commands {
		if err := v.Do(c); err != nil {
			v.t.Fatalf("%T: %v", c, err)
		}
		v.Settle()
	}
	return v.Status()
}

func (v viewer) keys(keys ...string) Status {
	v.t.Helper()
	for _, key := range keys {
		v.send(Key{Name: key})
	}
	return v.Status()
}

func (v viewer) wait(seconds float64) Status {
	for ; seconds > 0; seconds -= frame {
		v.Update(frame)
	}
	return v.Status()
}

// pixel returns where a lattice point's floor shows in the first viewport.
func (v viewer) pixel(p world.Pos) geom.Point {
	main := v.Viewports()[0]
	if main.IsClose() {
		return main.Close.Frame.Pixel(main.Scene.Closeup.Point(geom.Spot{X: float32(p.X), Y: float32(p.Y), H: float32(p.Z)}))
	}
	return main.Frame.Pixel(main.Scene.View.Place(p))
}

func down(pointer int, p geom.Point) Press {
	return Press{Pointer: pointer, X: float64(p.X), Y: float64(p.Y)}
}
func over(pointer int, p geom.Point) Move {
	return Move{Pointer: pointer, X: float64(p.X), Y: float64(p.Y)}
}
func up(pointer int, p geom.Point) Release { return Release(over(pointer, p)) }

func (v viewer) click(p world.Pos) Status {
	v.t.Helper()
	return v.send(down(0, v.pixel(p)), up(0, v.pixel(p)))
}

// traceOf returns the trace file of a built-in solver's run in a world, under another solver's name.
func traceOf(w world.World, builtin, name string) []byte {
	solver, err := referee.Find(builtin, w.Kind())
	if err != nil {
		panic(err)
	}
	solver.Name = name
	recorded := trace.New(w)
	data, err := replay.Encode(recorded, referee.Run(w, solver, referee.Options{Maze: "recorded.txt", Trace: recorded}))
	if err != nil {
		panic(err)
	}
	return data
}

// racers returns the names of the runs that show, with commas.
func (v viewer) racers() string {
	var names []string
	for _, run := range v.Status().Runs {
		names = append(names, run.Solver)
	}
	return strings.Join(names, ", ")
}

// reloaded returns another session that has been given this one's state, as text.
func (v viewer) reloaded() viewer {
	v.t.Helper()
	var state State
	if text, err := json.Marshal(v.State()); err != nil || json.Unmarshal(text, &state) != nil {
		v.t.Fatalf("%v: %s", err, text)
	}
	size := v.app.panes.Size
	other, err := NewFrom(state, float64(size.X), float64(size.Y))
	if err != nil {
		v.t.Fatal(err)
	}
	v.t.Cleanup(other.Close)
	return viewer{other, v.t}
}
