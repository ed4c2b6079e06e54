package marks

import (
	"fmt"
	"html/template"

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

// picture is one moment of a run, for a page of feedback.
type picture struct {
	URL     template.URL
	Caption string
}

// draw shows the moment before a search's or an explorer's wrong step, or a walker's wrong step. If step is 0 it shows the last.
func (p paper) draw(r *run, step int, places []world.Pos) (*picture, error) {
	t, result, w, shown := r.trace, r.result, r.trace.World(), new(picture)
	explored := p.As.Explores && (t.Explores() || t.Len() == 0) // and did not walk blind
	switch {
	case p.As.Mapped && step > 0:
		shown.Caption = fmt.Sprintf("Just before step %d.", step)
		t, result, step = p.reenact(r, step-1, places)
	case p.As.Mapped:
		shown.Caption = "Where your search stopped."
		t, result, step = p.reenact(r, t.Steps(), places)
	case explored && step > 0:
		shown.Caption = fmt.Sprintf("What you knew just before step %d, with a cheapest route in violet if there was one.", step)
		t, step = grade.KnownAt(t, step-1, places), step-1
	case explored:
		shown.Caption = "What you knew where your run ended."
		t, step = grade.KnownAt(t, t.Steps(), places), t.Steps()
	case step > 0:
		shown.Caption = fmt.Sprintf("At step %d.", step)
	default:
		step, shown.Caption = t.Steps(), "Where your run ended."
	}
	for i, at := range places {
		shown.Caption += fmt.Sprintf(" %s is %s.", words.Place(w, at), grade.Tints[i].Name)
	}
	session := app.New()
	defer session.Close()
	if w.Shape().Axes == 2 && w.Size()[0] <= 8 && w.Size()[1] <= 8 { // as a trap is
		session.Resize(560, 440)
	} else {
		session.Resize(960, 640)
	}
	session.LoadRun(t, result)
	png, err := drawStep(session, step, w.Shape().Axes == 2, !p.As.Mapped && !explored)
	shown.URL = dataURL("image/png", png)
	return shown, err
}

// drawStep can draw in plan, and with truth set shows the walls that the run never met.
func drawStep(session *app.Session, step int, plan, truth bool) ([]byte, error) {
	if err := session.Wait(); err != nil {
		return nil, err
	}
	view := control.View{Camera: session.State().Camera, Layers: &control.Layers{Thinking: true, Truth: truth}}
	if plan {
		view.Camera = &control.Camera{Zoom: 1, Tilt: 1}
	}
	for _, c := range []control.Command{control.Light{On: new(true)}, view, control.Seek{Step: step}} {
		if err := session.Do(c); err != nil {
			return nil, err
		}
	}
	session.Settle()
	return export.PNG(session, 1)
}

// reenact makes a run's expansions again as far as some step, with the numbers by which the set search chooses, and tints
// some places. It returns the step to show, which is never the last, where the picture would announce an outcome.
func (p paper) reenact(r *run, last int, places []world.Pos) (t *trace.Trace, result referee.Result, shown int) {
	t = trace.New(r.trace.World())
	result = referee.Run(t.World(), referee.Solver{Name: r.result.Solver, Search: func(problem *referee.Problem) ([]world.Pos, error) {
		for step, e := range r.trace.After(0) {
			if step <= last && e.Kind == trace.Expand {
				problem.Successors(e.At)
			}
		}
		shown = t.Steps()
		grade.Tint(t, places)
		problem.Successors(problem.Start())
		return nil, nil
	}}, referee.Options{Maze: r.result.Maze, Trace: t, Estimate: r.result.Estimate, MaxExpansions: last + 2})
	t.CopyEstimates(r.trace)
	if search, known := solver.SearchNamed(p.As.Name); known {
		t.Notes().Rank(search.Rank)
	}
	return t, result, shown
}
