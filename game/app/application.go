package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/control"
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
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/task"
)

// application is the parts, and does what takes several of them together: a new maze, an edit,
// a change of mode, a frame. All its runs are in the maze that its history shows.
type application struct {
	history  *editor.History // nil until the first maze has come
	tool     int             // among the maze's editor.Tools
	roster   runs.Roster
	runs     runs.Group
	person   person.Person
	answers  quiz.Sheet
	playback playback.Playback
	mode     mode

	camera               camera.Rig
	panes                panes.Panes
	cursor               inspect.Cursor
	layers               control.Layers
	light, reducedMotion bool
	surveyor             maze.Surveyor
	redrawn              bool // since the last Update

	news      []string // what has been changed unasked, until the viewer is told
	newsLasts bool     // some of it holds for as long as the maze shows
	wording   format.Wording
}

func newApplication() *application {
	a := &application{layers: present.DefaultLayers, wording: onPage}
	a.playback, a.panes.Size = playback.New(&a.runs), geom.Pt(960, 640)
	a.watch()
	return a
}

func (a *application) tell(news string) { a.news = append(a.news, news) }

// ready reports whether it has a maze and runs, as most of its methods need.
func (a *application) ready() bool { return len(a.runs.All) > 0 }

// maze returns the version of the maze that shows.
func (a *application) maze() *maze.Maze { return a.history.Maze() }

// open changes to another maze, and forgets what belonged to the one before. The runs are yet to be started.
func (a *application) open(h *editor.History) {
	m, spread, from := h.Maze(), a.camera.Spread, a.camera.Camera
	var before *world.Shape
	if a.history != nil {
		before = a.maze().Shape
	}
	if opening := treatments[m.Shape].opening; opening != treatments[before].opening {
		from = opening
	}
	if before == nil || before.Storeys != m.Shape.Storeys {
		spread = m.Shape.Storeys
	}
	if before != m.Shape { // an estimate that suits one shape may be too high in another
		a.runs.Estimate = ""
	}
	a.history, a.tool, a.cursor = h, 0, inspect.Cursor{}
	a.camera.Set(control.Camera{
		Turn: from.Turn, Orbit: from.Orbit, Tilt: from.Tilt, Spread: spread, Cut: a.mode.firstCut(), Known: !m.Shape.Walls,
		Close: before != m.Shape || a.camera.Close, // a viewer who has gone to the map stays there for the next of its shape
	}, m.Shape, m.Levels())
	a.playback.Speed.Now = a.playback.Speed.Chosen
	if a.hasWalker() {
		a.person.Begin(person.Walk{}) // it was on screen, so its end needs no telling
	}
	a.changeWorld()
	for _, name := range a.roster.ForgetOldest() {
		a.tell("The run of " + name + ", in an earlier maze, is no longer kept.")
	}
	if m.Warnings != nil {
		a.tell(m.Name + ": " + strings.Join(a.wording.Warnings(m.Warnings), "; "))
		a.newsLasts = slices.ContainsFunc(m.Warnings, func(w format.Warning) bool { return w.CutOff })
	}
}

// edit changes the maze, and runs the solvers again.
func (a *application) edit(e editor.Edit) error {
	return a.changeVersion(func() error { return a.history.Apply(e) })
}

// revisit redoes so many edits or, below 0, undoes them.
func (a *application) revisit(by int) error {
	if !a.history.CanGo(by) {
		return nil
	}
	return a.changeVersion(func() error {
		a.history.Go(by)
		return nil
	})
}

func (a *application) changeVersion(change func() error) error {
	return a.ifAgreed(walkUnderWay|quizScore, func() error {
		err := change()
		if err == nil {
			a.changeWorld()
			a.runAgain()
		}
		return err
	})
}

// runAgain is startRuns that stays at the step.
func (a *application) runAgain() {
	step := a.playback.Step()
	a.startRuns()
	a.playback.Seek(max(step, a.mode.firstStep()))
}

func (a *application) changeWorld() {
	if len(a.person.Moves) > 0 {
		a.tell("That clears the walk that you made.")
	}
	a.clearAnswers("")
	a.runs.Close()
	a.person.Begin(person.Walk{})
	a.roster.SetWorld(a.maze().World)
	a.surveyor.Close()
}

// clearAnswers begins a blank sheet, for another run.
func (a *application) clearAnswers(solver string) {
	if right, asked := a.answers.Score(); asked > 0 {
		a.tell(fmt.Sprintf("That ends the quiz on %s, with %d of %d right.", a.answers.Solver, right, asked))
	}
	a.answers = quiz.Sheet{Solver: solver}
}

// startRuns starts afresh the chosen solvers, or the mode's own walker.
func (a *application) startRuns() {
	a.agreeOnCourse()
	entrants := a.roster.Lineup()
	if entrants[0].Name != a.answers.Solver {
		a.clearAnswers(entrants[0].Name)
	}
	if walker, own := a.mode.walker(); own {
		entrants = []runs.Entrant{walker}
	}
	a.runs.Start(a.maze().Name, a.maze().World, entrants)
	a.cursor.Run = 0
	a.playback.Seek(a.mode.firstStep())
}

// agreeOnCourse deals with a program that assumes a start and a goal of its own. So that
// the picture, the editor and every racer have the same ones, the maze itself takes them on.
func (a *application) agreeOnCourse() {
	for _, e := range a.roster.Lineup() {
		if course, ok := e.World(a.maze().World).(*world.WallMaze); ok && a.history.Adopt(course) {
			a.changeWorld()
			a.tell("The start and the goal are now those that " + e.Name + " assumes. Undo brings back the maze's own.")
		}
	}
}

// work shares a budget among the unfinished tasks. It reports whether any has
// done something, and whether any may have more to do without the viewer.
func (a *application) work(now task.Clock, budget time.Duration) (did, more bool) {
	for end := now().Add(budget); ; {
		tasks, again := a.tasks(), false
		for _, t := range tasks {
			t.Resume(now, budget/time.Duration(len(tasks)))
			did = did || !t.Waiting()
			again = again || t.Waiting() && t.Busy() // an outside program hands back its turn every few milliseconds
		}
		if budget = end.Sub(now()); !again || budget <= 0 {
			return did, did || len(tasks) > 0 && a.runs.Solving()
		}
	}
}

func (a *application) tasks() []*task.Task {
	tasks := a.runs.Tasks(a.playback.Horizon())
	for _, t := range []*task.Task{a.surveyor.Task, a.person.Task} {
		if !t.Done() {
			tasks = append(tasks, t)
		}
	}
	return tasks
}

// close ends all work, and every outside program.
func (a *application) close() {
	a.runs.Close()
	a.person.Task.Cancel()
	a.surveyor.Close()
	a.panes.Close()
}
