package app

import (
	"cmp"
	"errors"
	"fmt"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/playback"
	"lampless/game/internal/present"
	"lampless/game/internal/scene/geom"
)

// errOther is the answer of a function that a command is not for.
var errOther = errors.New("there is no such command")

// do carries out a command that needs a maze.
func (a *application) do(c control.Command) error {
	for _, do := range []func(control.Command) error{a.doRuns, a.doTimeline, a.doCamera, a.doByHand} {
		if err := do(c); err != errOther {
			return err
		}
	}
	return fmt.Errorf("%w as %T", errOther, c)
}

// doSetting carries out a command that needs none.
func (a *application) doSetting(c control.Command) error {
	switch c := c.(type) {
	case control.Speed:
		a.playback.Speed.Choose(c.Rate)
	case control.Faster:
		a.playback.Speed.Shift(c.By)
	case control.Light:
		a.light = switched(c.On, a.light)
	case control.ReducedMotion:
		a.reducedMotion = c.On
	case control.Layer:
		on, err := present.FindLayer(&a.layers, c.Name)
		if err != nil {
			return err
		}
		// These two share a panel, so the later takes the other's place.
		if *on = switched(c.On, *on); a.layers.Memory && a.layers.Bits {
			a.layers.Memory, a.layers.Bits = on != &a.layers.Bits, on == &a.layers.Bits
		}
	}
	return nil
}

func (a *application) doRuns(c control.Command) error {
	switch c := c.(type) {
	case control.Solve:
		return runChosen(a, a.roster.Choose(c.Solvers))
	case control.Racer:
		return runChosen(a, a.roster.Toggle(c.Solver))
	case control.Rerun:
		a.startRuns()
		return nil
	case control.SetRobot:
		return setRobot(a, c.Settings)
	case control.SetWeight:
		return setWeight(a, c.Weight)
	case control.SetSense:
		return setSense(a, c.Cells)
	case control.SetEstimate:
		return setEstimate(a, c.Name)
	case control.SetMoves:
		return setMoves(a, c.Moves)
	case control.SetMode:
		return a.switchTo(c.Mode)
	case control.Begin:
		return begin(a, c.Activity)
	}
	return errOther
}

func (a *application) doTimeline(c control.Command) error {
	p := &a.playback
	switch c := c.(type) {
	case control.Play:
		if switched(c.On, p.Playing()) {
			p.Play()
		} else {
			p.Pause()
		}
	case control.Step:
		p.Move(c.By)
	case control.Seek:
		if c.Snap > 0 {
			c.Step = a.runs.Snap(min(max(c.Step, 0), playback.End), c.Snap)
		}
		p.Seek(c.Step)
	case control.SeekRun:
		seekRun(a, c)
	case control.End:
		p.Seek(playback.End)
	case control.Discovery:
		p.Seek(a.runs.NextDiscovery(p.Step()))
	case control.Fall:
		goToFall(a, c.Back)
	case control.Restart:
		return a.mode.restart()
	case control.ByClock:
		return showClock(a, switched(c.On, a.runs.Clock.Shown))
	case control.Loop:
		p.SetLoop(playback.Loop{On: switched(c.On, p.Loop().On), From: c.From, To: c.To})
	default:
		return errOther
	}
	return nil
}

// doByHand is for playing, editing, answering and inspecting. What is another mode's does nothing.
func (a *application) doByHand(c control.Command) error {
	switch c := c.(type) {
	case control.Walk, control.Aim, control.GiveUp:
		if p, playing := a.mode.(*playMode); playing {
			p.do(c)
		}
	case control.Choose:
		if q, quizzing := a.mode.(*quizMode); quizzing {
			q.choose(c.By)
		}
	case control.SetTool:
		return setTool(a, c.Name)
	case control.Undo:
		return a.revisit(-1)
	case control.Redo:
		return a.revisit(1)
	case control.Saved:
		a.history.SetSaved(true)
	case control.MoveCursor:
		if q, quizzing := a.mode.(*quizMode); quizzing {
			q.chooseToward(c.Side)
		} else {
			moveCursor(a, c)
		}
	case control.Act:
		return a.mode.act()
	case control.FlipBit:
		return flipBit(a, c.Bit)
	default:
		return errOther
	}
	return nil
}

// switched returns what a command's On makes of a switch.
func switched(on *bool, now bool) bool { return *cmp.Or(on, new(!now)) }

func pixel(x, y float64) geom.Point { return geom.Pt(float32(x), float32(y)) }

func goToFall(a *application, back bool) {
	before, after := a.runs.FallsAround(a.playback.Step())
	step, where := after, "after"
	if back {
		step, where = before, "before"
	}
	if step == 0 {
		a.tell("There is no one-way fall " + where + " this step.")
		return
	}
	a.playback.Pause()
	a.playback.Seek(step)
}

func setTool(a *application, name string) error {
	w := a.maze().World
	if name == "" {
		a.tool = (a.tool + 1) % len(editor.Tools(w))
		return nil
	}
	i, err := editor.Find(w, name)
	if err == nil {
		a.tool = i
	}
	return err
}

func moveCursor(a *application, c control.MoveCursor) {
	to := a.cursor.Raised(a.maze(), c.Up)
	if !a.cursor.Shown {
		to = a.mode.cursorHome()
	} else if c.Up == 0 {
		way := a.way(c.Side)
		if to = a.cursor.At.Add(way); a.maze().Shape.Blocks { // which has nothing between its cells
			to = world.CellAt(a.cursor.At).Centre().Up(a.cursor.At.Z).Add(way).Add(way)
		}
	}
	a.cursor.Put(a.maze(), to, true)
}
