package app

import (
	"errors"
	"slices"

	"lampless/game/internal/editor"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/memory"
	"lampless/solver/referee"
)

// memorySource returns whose bytes the layers ask for.
func (a *application) memorySource() memory.Source {
	switch m := a.maze(); {
	case a.layers.Memory && m.HasBytes():
		return memory.Solver
	case a.layers.Bits && m.HasBits():
		return memory.Truth
	}
	return memory.None
}

// showsWallBits reports whether a pointer means a side of a cell, and so needs the map.
func (a *application) showsWallBits() bool {
	return a.memorySource() != memory.None && a.maze().HasBits()
}

func memoryRequest(a *application, r *runs.Run) memory.Request {
	prospector := r.Builtin && r.Name == "prospector" || r.Recording != nil && r.Result.Solver == "prospector"
	request := memory.Request{Source: a.memorySource(), Prospector: prospector}
	for _, f := range r.Result.Findings {
		switch f.Kind {
		case referee.FalseWall:
			request.False = f
		case referee.MissedWall:
			request.Missed = f
		}
	}
	switch m, c := a.maze(), a.cursor; {
	case request.Source == memory.None || !m.Shape.Storeys || !m.HasBits():
	case request.Source == memory.Truth || c.Shown || c.Held:
		request.Storey = c.Storey
	case a.camera.Cut > 0:
		request.Storey = min(a.camera.Cut, m.Levels()) - 1
	default:
		request.Storey = min(r.Trace.Pose(a.place(r).Step).At.Z/2, m.Levels()-1)
	}
	return request
}

// chosenStorey is [control.State.Storey].
func chosenStorey(a *application) *int {
	if c := a.cursor; a.layers.Memory && c.Held || a.layers.Bits && c.Storey > 0 {
		return &c.Storey
	}
	return nil
}

// showWrongBit brings out the bytes, if a run has a finding about one of them at a step.
func showWrongBit(a *application, r *runs.Run, step int) {
	aboutBit := func(f referee.Finding) bool {
		return f.Step == step && (f.Kind == referee.FalseWall || f.Kind == referee.MissedWall)
	}
	if a.maze().HasBits() && slices.ContainsFunc(r.Result.Findings, aboutBit) {
		a.layers.Memory, a.layers.Bits = true, false
		a.cursor.Hide()
	}
}

// memoryText is what the panel under the cursor says, or the first.
func memoryText(a *application) string {
	if a.memorySource() == memory.None {
		return ""
	}
	a.compose(0)
	return a.panes.Viewports[a.cursor.Run].Scene.Memory.Text()
}

// hoverMemory reports whether a pixel is on a panel. Between its bits the cursor stays, so that the formula does not flicker.
func hoverMemory(a *application, pixel geom.Point) bool {
	target, run, found := a.panes.MemoryAt(pixel)
	if (target.Kind == memory.Point || target.Kind == memory.LargeBit || target.Kind == memory.Byte) && !a.cursor.Pinned {
		a.cursor.Put(a.maze(), target.At, false)
		a.cursor.Run = run
	}
	return found
}

// tapMemory pins the cursor or, in the true maze's bytes, flips a wall. A small bit
// must be pointed at first, as by a first tap, since a finger covers several.
func tapMemory(a *application, target memory.Target, run int) error {
	c, m := &a.cursor, a.maze()
	pointed := c.Shown && c.At == target.At
	switch flips := a.memorySource() == memory.Truth; {
	case target.Kind == memory.Blank:
		c.Hide()
	case target.Kind == memory.Tab:
		letGo := c.Held && c.Storey == target.At.Z
		c.SetStorey(m, target.At.Z)
		c.Held = !letGo
	case flips && (target.Kind == memory.LargeBit || target.Kind == memory.Point && pointed):
		c.Put(m, target.At, c.Pinned)
		return a.edit(editor.FlipWall(target.At))
	default:
		c.Put(m, target.At, !(pointed && c.Pinned))
		c.Run = run
	}
	return nil
}

func flipBit(a *application, number int) error {
	if !a.maze().HasBits() {
		return errors.New("only towers and mazes with thin walls have wall bits")
	}
	if wall, stored := memory.BitsOf(a.maze().World, a.cursor.Storey).Place(number); stored {
		return a.edit(editor.FlipWall(wall))
	}
	return nil
}

// flipsAtCursor reports whether the cursor is on a bit that a key may flip.
func flipsAtCursor(a *application) bool {
	if a.memorySource() != memory.Truth || !a.cursor.Shown {
		return false
	}
	_, stored := memory.BitsOf(a.maze().World, a.cursor.Storey).Number(a.cursor.At)
	return stored
}
