package desktop

import (
	"cmp"
	"fmt"
	"image/color"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
)

// modePanels has the controls of each of the [app.Activities].
var modePanels = map[string]func(*window, *ui.UI){
	"watch": (*window).drawWatch,
	"race":  (*window).drawRace,
	"play":  (*window).drawPlay,
	"edit":  (*window).drawEdit,
	"quiz":  (*window).drawQuiz,
}

func (w *window) drawWatch(u *ui.UI) {
	s, run := &w.status, w.status.Runs[0]
	u.Text(u.Shorten("Solver: "+run.Solver, ui.Heading, u.Column.Dx()), ui.Heading, u.Colors.Ink)
	if !w.workshop.runs(s) {
		u.Hint(run.About)
	}
	u.Space(2)
	u.Button("New maze", w.sends(control.NewMaze{Play: true}))
	if w.drawViews(u); s.Code != nil && s.CanQuiz {
		u.Button("Quiz me", w.sends(control.Begin{Activity: string(control.Quizzing)}))
	}
	w.workshop.drawProgram(u)
	w.drawWeight(u)
	w.drawObstacles(u)
	drawTallies(u, run)
	if byClock(s) {
		w.drawClock(u)
	}
	w.drawStory(u)
	w.drawFindings(u)
}

// drawViews passes between the two views of a mine.
func (r *remote) drawViews(u *ui.UI) {
	if s := &r.status; s.Maze.Shape.Gravity {
		u.Segments(
			ui.Choice{Label: "Close-up", On: s.Camera.Close, Click: r.sends(control.Close{On: new(true)})},
			ui.Choice{Label: "Map", On: !s.Camera.Close, Click: r.sends(control.Close{On: new(false)})})
	}
}

func (w *window) drawRace(u *ui.UI) {
	u.Text("Race", ui.Heading, u.Colors.Ink)
	u.Button("Racers…", func() { w.menu.toggle("Solver") })
	u.Button("New maze", w.sends(control.NewMaze{Play: true}))
	w.drawViews(u)
	w.workshop.drawProgram(u)
	w.drawWeight(u)
	w.drawObstacles(u)
	w.drawClock(u)
	u.Space(ui.Gap)
	u.Table(w.status.Scores, nil)
	u.Hint(w.status.ScoresNote)
	w.drawFindings(u)
}

func (r *remote) drawClock(u *ui.UI) {
	if clock := r.status.Clock; clock != nil {
		u.Check("By the clock", "", clock.Shown, r.sends(control.ByClock{}))
	}
}

// playAdvice says how to walk in the maze that shows.
func playAdvice(s *app.Status) string {
	switch shape := s.Maze.Shape; {
	case shape.Gravity && s.Camera.Close:
		return "Click a floor to walk there, a ? to try that way, or a triangle to try it a level up or down. Q W E A D Z X C go in eight directions."
	case shape.Gravity:
		return "Find the way out. Use the arrow keys, or click beside the walker. Q W E A D Z X C go in eight directions."
	case shape.Climbs():
		return "Reach the goal. Use the arrow keys, or click beside the mouse. Click a ladder to climb it."
	case shape.Diagonals:
		return "Reach the goal. Use the arrow keys, or click beside the mouse. Q W E A D Z X C go in eight directions."
	}
	return "Reach the goal. Use the arrow keys, or click beside the mouse."
}

func (r *remote) drawPlay(u *ui.UI) {
	s := &r.status
	u.Text("You are the walker", ui.Heading, u.Colors.Ink)
	if !s.Walking {
		u.Verdict(s.Runs[0].Ending, s.Runs[0].Trouble)
		u.Table(s.Scores, nil)
		u.Button("Try again", ui.When(!s.JustEnded, r.sends(control.Restart{})))
		u.Button("New maze", ui.When(!s.JustEnded, r.sends(control.NewMaze{})))
		return
	}
	u.Lines(playAdvice(s), ui.Small, u.Colors.Soft, 3)
	if s.Maze.Shape.Gravity {
		var aims []ui.Choice
		for i, label := range []string{"Aim down", "Level", "Aim up"} {
			aims = append(aims, ui.Choice{Label: label, On: s.Aim == i-1, Click: r.sends(control.Aim{Climb: i - 1})})
		}
		u.Segments(aims...)
	} else if s.Maze.Shape.Climbs() {
		u.Button("Climb down", r.sends(control.Level{By: -1}))
		u.Button("Climb up", r.sends(control.Level{By: 1}))
	}
	u.Space(0)
	u.Button("Give up", r.sends(control.GiveUp{}))
	r.drawViews(u)
	drawTallies(u, s.Runs[0])
	u.Text(s.Runs[0].Caption, ui.Strong, u.Colors.Ink)
}

func (w *window) drawEdit(u *ui.UI) {
	edits, run := &w.status.Edits, w.status.Runs[0]
	u.Text("Edit", ui.Heading, u.Colors.Ink)
	for _, tool := range edits.Tools {
		u.Toggle(tool.Text, tool.Name == edits.Tool, w.sends(control.SetTool{Name: tool.Name}))
	}
	u.Lines(edits.Hint, ui.Small, u.Colors.Soft, 2)
	u.Button("Undo", ui.When(edits.CanUndo, w.sends(control.Undo{})))
	u.Button("Redo", ui.When(edits.CanRedo, w.sends(control.Redo{})))
	u.Toggle("Save…", edits.Unsaved, w.files.askSave)
	w.drawWeight(u)
	u.Space(ui.Gap)
	u.Verdict(edits.Verdict, edits.Trouble)
	if edits.Rules != nil {
		u.Text(edits.Rules.Summary, ui.Strong, u.Colors.Ink)
		for _, broken := range edits.Rules.Broken {
			u.Hint(broken)
		}
	}
	if len(w.status.Runs) > 1 {
		u.Table(w.status.Scores, nil)
	} else {
		u.Text(run.Solver+": "+cmp.Or(run.Ending, fmt.Sprintf("at step %d…", w.status.Step)), ui.Body, u.Colors.Soft)
	}
}

func (r *remote) drawQuiz(u *ui.UI) {
	q := r.status.Quiz
	u.Text("Quiz", ui.Heading, u.Colors.Ink)
	u.Text(q.Prompt, ui.Strong, u.Colors.Ink)
	for _, name := range q.Instead {
		u.Button(name, r.sends(control.Solve{Solvers: []string{name}}))
	}
	if q.Instead != nil {
		return
	}
	if q.Open {
		u.Hint("Click the maze, or choose and press Enter. " + q.Arrows)
	}
	u.Lines(q.Choice, ui.Small, u.Colors.Ink, 2)
	u.Lines(q.Reply, ui.Body, map[bool]color.Color{true: u.Colors.Exit, false: u.Colors.Ink}[q.Good], 3)
	u.Button("Start again", r.sends(control.Restart{}))
	u.Label(q.Score, 140)
	r.drawWeight(u)
}
