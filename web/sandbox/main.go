//go:build js

// Sandbox is the referee for the browser's "Your solver" panel: a second WASM,
// free of Ebiten, that runs in a worker beside the student's script.
//
// It sets the global lamplessReferee, which web/solver/sandbox/referee.ts describes.
package main

import (
	"encoding/json"
	"errors"
	"syscall/js"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/source"
	"lampless/web/sandbox/internal/session"
)

type object = map[string]any

// uint8Array is taken before a script can declare another.
var uint8Array = js.Global().Get("Uint8Array")

// referee serves the runs that a worker makes, one at a time.
type referee struct{ *session.Session }

func main() {
	r, methods := new(referee), object{}
	for name, method := range map[string]func([]js.Value) any{
		"start": r.start, "ask": r.ask, "walk": r.walk, "drive": r.drive, "wall": r.wall,
		"reason": r.reason, "label": r.label, "finish": r.finish,
	} {
		methods[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { return method(args) })
	}
	js.Global().Set("lamplessReferee", methods)
	select {}
}

func (r *referee) start(args []js.Value) any {
	m, err := source.Restore(args[0].String(), args[1].String(), nil)
	if err != nil {
		return object{"error": err.Error()}
	}
	w := m.World
	if r.Session, err = session.Start(m.Name, w, args[2].String()); err != nil {
		return object{"error": err.Error()}
	}
	maze, ok := w.(*world.WallMaze)
	if !ok {
		return object{"size": place(w.Extent()), "start": place(w.Start())}
	}
	var goals []any
	for _, goal := range maze.Goals() {
		goals = append(goals, place(session.Place(goal)))
	}
	size := world.Pos{X: maze.Walls().Cols(), Y: maze.Walls().Rows(), Z: 1}
	return object{"size": place(size), "start": place(session.Place(world.CellAt(w.Start()))), "goals": goals}
}

func (r *referee) ask(args []js.Value) any {
	if reply, alive := r.Ask(args[0].String()); alive {
		return reply
	}
	return nil
}

func (r *referee) walk(args []js.Value) any { return landing(r.Walk(pos(args))) }

func (r *referee) drive(args []js.Value) any { return landing(r.Drive(bitmap.Dir(args[0].Int()))) }

func (r *referee) wall(args []js.Value) any {
	if wall, alive := r.Wall(bitmap.Dir(args[0].Int())); alive {
		return wall
	}
	return nil
}

func (r *referee) reason(args []js.Value) any {
	r.Reason(args[0].String())
	return nil
}

func (r *referee) label(args []js.Value) any {
	r.Label(pos(args), args[3].String())
	return nil
}

func (r *referee) finish(args []js.Value) any {
	var cause error
	if !args[0].IsUndefined() {
		cause = errors.New(args[0].String())
	}
	file, err := r.Finish(cause)
	if err != nil {
		return object{"error": err.Error()}
	}
	results, err := json.Marshal(r.Report())
	if err != nil {
		return object{"error": err.Error()}
	}
	replay := uint8Array.New(len(file))
	js.CopyBytesToJS(replay, file)
	return object{"results": string(results), "replay": replay}
}

func pos(args []js.Value) world.Pos {
	return world.Pos{X: args[0].Int(), Y: args[1].Int(), Z: args[2].Int()}
}

// place sets its keys one by one: a script may print or list them, and a map's order is random.
func place(p world.Pos) js.Value {
	o := js.ValueOf(object{})
	o.Set("x", p.X)
	o.Set("y", p.Y)
	o.Set("z", p.Z)
	return o
}

// landing is an array, which crosses to JavaScript in far fewer calls than an object.
func landing(l session.Landing, alive bool) any {
	if !alive {
		return nil
	}
	return []any{l.At.X, l.At.Y, l.At.Z, l.Bumped, l.Arrived}
}
