// Package app holds the parts of the application, and does what takes several of
// them together: a new maze, an edit, a change of mode, a frame.
package app

import (
	"fmt"
	"time"

	"lampless/bitmap/world"
	"lampless/game/internal/camera"
	"lampless/game/internal/editor"
	"lampless/game/internal/inspect"
	"lampless/game/internal/maze"
	"lampless/game/internal/panes"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/present"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
	"lampless/game/internal/task"
)

// App is the parts. All its runs are in the maze that its History shows.
type App struct {
	// History is nil until the first maze has come.
	History *editor.History
	// Tool is an index among the maze's editor.Tools.
	Tool     int
	Roster   runs.Roster
	Runs     runs.Group
	Person   person.Person
	Answers  quiz.Sheet
	Playback playback.Playback
	Mode     Mode

	Camera        camera.Camera
	Panes         panes.Panes
	Cursor        inspect.Cursor
	Layers        present.Layers
	Light         bool
	ReducedMotion bool

	// News is what has been changed unasked. Whoever tells the viewer empties it.
	News []string

	surveyor maze.Surveyor
	redrawn  bool
}

// New returns an app with no maze and no mode.
func New() *App {
	a := &App{Layers: present.DefaultLayers}
	a.Playback, a.Panes.Size = playback.New(&a.Runs), scene.Point{X: 960, Y: 640}
	return a
}

// Ready reports whether it has a maze and runs, as most of its methods need.
func (a *App) Ready() bool { return len(a.Runs.All) > 0 }

// Maze returns the version of the maze that shows.
func (a *App) Maze() *maze.Maze { return a.History.Maze() }

// Open changes to another maze, and forgets what belonged to the one before. The runs are yet to be started.
func (a *App) Open(h *editor.History) {
	m, spread, tilt := h.Maze(), a.Camera.Spread, a.Camera.Tilt
	if wasGrid := a.History != nil && a.Maze().IsGrid(); m.IsGrid() && !wasGrid {
		tilt, a.Camera.Turn, a.Camera.Orbit = 1, 0, 0 // a grid is read as a plan
	} else if wasGrid && !m.IsGrid() {
		tilt = 0
	}
	if a.History == nil || a.Maze().IsTower() != m.IsTower() {
		spread = m.IsTower()
	}
	a.History, a.Tool, a.Cursor = h, 0, inspect.Cursor{}
	a.Camera.Set(camera.Settings{
		Turn: a.Camera.Turn, Orbit: a.Camera.Orbit, Tilt: tilt, Spread: spread, Cut: a.Mode.FirstCut(), Known: !m.HasWalls(),
	}, m.Levels())
	a.Playback.Speed.Now = a.Playback.Speed.Chosen
	a.Roster.DropRecordings()
	a.changeWorld()
}

// Edit changes the maze, and runs the solvers again.
func (a *App) Edit(e editor.Edit) error {
	err := a.History.Apply(e)
	if err == nil {
		a.showVersion()
	}
	return err
}

// Revisit redoes so many edits or, below 0, undoes them.
func (a *App) Revisit(by int) {
	if a.History.CanGo(by) {
		a.History.Go(by)
		a.showVersion()
	}
}

func (a *App) showVersion() {
	a.changeWorld()
	a.RunAgain()
}

// RunAgain is StartRuns that stays at the step.
func (a *App) RunAgain() {
	step := a.Playback.Step()
	a.StartRuns()
	a.Playback.Seek(max(step, a.Mode.FirstStep()))
}

func (a *App) changeWorld() {
	if a.Person.UnderWay() && !a.HasWalker() { // or else it was on screen, and the viewer was asked
		a.News = append(a.News, "That ends the walk that you had begun.")
	}
	a.clearAnswers("")
	a.Runs.Close()
	a.Person.Begin(person.Walk{})
	a.Roster.SetWorld(a.Maze().World)
	a.surveyor.Close()
}

// clearAnswers begins a blank sheet, for another run.
func (a *App) clearAnswers(solver string) {
	if right, asked := a.Answers.Score(); asked > 0 {
		a.News = append(a.News, fmt.Sprintf("That ends the quiz on %s, with %d of %d right.", a.Answers.Solver, right, asked))
	}
	a.Answers = quiz.Sheet{Solver: solver}
}

// StartRuns starts afresh the chosen solvers, or the mode's own walker.
func (a *App) StartRuns() {
	a.agreeOnCourse()
	entrants := a.Roster.Lineup()
	if entrants[0].Name != a.Answers.Solver {
		a.clearAnswers(entrants[0].Name)
	}
	if walker, own := a.Mode.Walker(); own {
		entrants = []runs.Entrant{walker}
	}
	a.Runs.Start(a.Maze().Name, a.Maze().World, entrants)
	a.Cursor.Run = 0
	a.Playback.Seek(a.Mode.FirstStep())
}

// agreeOnCourse deals with a program that assumes a start and a goal of its own. So that
// the picture, the editor and every racer have the same ones, the maze itself takes them on.
func (a *App) agreeOnCourse() {
	for _, e := range a.Roster.Lineup() {
		if course, ok := e.World(a.Maze().World).(*world.WallMaze); ok && a.History.Adopt(course) {
			a.changeWorld()
			a.News = append(a.News, "The start and the goal are now those that "+e.Name+" assumes. Undo brings back the maze's own.")
		}
	}
}

// Work shares a budget among the unfinished tasks. It reports whether any has
// done something, and whether any may have more to do without the viewer.
func (a *App) Work(now task.Clock, budget time.Duration) (did, more bool) {
	tasks := a.Runs.Tasks(a.Playback.Horizon())
	for _, t := range []*task.Task{a.surveyor.Task, a.Person.Task} {
		if !t.Done() {
			tasks = append(tasks, t)
		}
	}
	for _, t := range tasks {
		t.Resume(now, budget/time.Duration(len(tasks)))
		did = did || !t.Waiting()
	}
	return did, did || len(tasks) > 0 && a.Runs.Solving()
}

// Close ends all work, and every outside program.
func (a *App) Close() {
	a.Runs.Close()
	a.Person.Task.Cancel()
	a.surveyor.Close()
	a.Panes = panes.Panes{Size: a.Panes.Size} // whose scenes hold the runs' traces
}
