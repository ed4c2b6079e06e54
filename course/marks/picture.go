package marks

import (
	"fmt"
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/export"
	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// faultTints are for the places that a verdict names: the wrong one, and the one that it passed over.
// Readers who confuse red and green can tell them apart, and neither is like the amber of the way from the start.
var faultTints = [...]struct {
	name string
	tint color.RGBA
}{{"red", color.RGBA{0xd9, 0x2d, 0x20, 0xff}}, {"dark blue", color.RGBA{0x17, 0x33, 0xa8, 0xff}}}

// tintFault colours those places from a trace's last step on.
func tintFault(t *trace.Trace, v grade.Verdict) {
	for i, at := range v.Places {
		note := t.Notes().CellNoteAt(at, t.Steps())
		note.Tint = faultTints[i].tint
		t.Notes().SetCellNote(at, note)
	}
}

// picture draws the moment before a search's wrong step, a walker's wrong step, or else a run's end. It may write on the run's trace.
func (p paper) picture(run *run) (png []byte, caption string, err error) {
	t, result, step := run.trace, run.result, run.verdict.Step
	switch {
	case step == 0:
		step, caption = t.Steps(), "Where your run ended."
		tintFault(t, run.verdict)
	case p.As.Mapped:
		step, caption = step-1, fmt.Sprintf("Just before step %d.", step)
		t, result = p.reenact(run)
	default:
		caption = fmt.Sprintf("At step %d.", step)
	}
	for i, at := range run.verdict.Places {
		caption += fmt.Sprintf(" %s is %s.", words.Place(t.World(), at), faultTints[i].name)
	}
	png, err = drawStep(t, result, step, !p.As.Mapped)
	return png, caption, err
}

// drawStep draws a wall maze in plan, and with truth set shows the walls that the run never met.
func drawStep(t *trace.Trace, result referee.Result, step int, truth bool) ([]byte, error) {
	session := app.New()
	defer session.Close()
	session.Resize(960, 640)
	session.LoadRun(t, result)
	if err := session.Wait(); err != nil {
		return nil, err
	}
	view := session.State()
	if t.World().Shape().Axes == 2 {
		view.Camera = &control.Camera{Zoom: 1, Tilt: 1}
	}
	view.Layers = &control.Layers{Thinking: true, Truth: truth}
	for _, c := range []control.Command{control.Light{On: new(true)}, control.View{Camera: view.Camera, Layers: view.Layers}, control.Seek{Step: step}} {
		if err := session.Do(c); err != nil {
			return nil, err
		}
	}
	session.Settle()
	return export.PNG(session, 1)
}

// reenact makes a run's expansions again as far as the wrong one, with the numbers by which the set search chooses.
func (p paper) reenact(run *run) (*trace.Trace, referee.Result) {
	w := run.trace.World()
	t := trace.New(w)
	result := referee.Run(w, referee.Solver{Name: run.result.Solver, Search: func(problem *referee.Problem) ([]world.Pos, error) {
		for step, e := range run.trace.After(0) {
			if step == run.verdict.Step {
				tintFault(t, run.verdict)
			}
			if step <= run.verdict.Step && e.Kind == trace.Expand {
				problem.Successors(e.At)
			}
		}
		return nil, nil
	}}, referee.Options{Maze: run.result.Maze, Trace: t, Estimate: run.result.Estimate})
	search, _ := solver.SearchNamed(p.As.Name)
	t.Notes().Rank(search.Rank)
	return t, result
}
