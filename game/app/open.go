package app

import (
	"fmt"
	"slices"

	"lampless/assets"
	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

func replacesMaze(c control.Command) bool {
	switch c.(type) {
	case control.Open, control.NewMaze, control.Sample, control.OpenFile, control.Drop, control.OpenMazeOf, control.Restore:
		return true
	}
	return false
}

func bringsRun(c control.Command) bool {
	_, joins := c.(control.Join)
	_, shows := c.(control.ShowRun)
	return joins || shows
}

// open begins the job of a command that replaces the maze or brings a run, in place of any that is under way.
func (s *Session) open(c control.Command, force bool) (err error) {
	var j job
	switch c := c.(type) {
	case control.Open:
		j, err = generating(c.ID, c.Play, showMaze)
	case control.NewMaze:
		j, err = generating(s.nextID(), c.Play, s.walkedAlike(showAt(s.app.playback.Speed.Now)))
	case control.Sample:
		j, err = openSample(c)
	case control.OpenFile:
		j = openFile(c)
	case control.Drop:
		j, err = openDropped(c, s.app.wording, s.app.ready())
	case control.OpenMazeOf:
		j, err = openMazeOf(s.app.roster.Elsewhere(), c.Run)
	case control.Restore:
		j, err = restore(c)
	case control.Join:
		j = joinRun(c.Name, c.Data, c.Play, func(a *application, run *runs.Recording) error {
			return enlist(a, a.roster.Add(runName(c.Name, run.Result), run), nil, false)
		})
	case control.ShowRun:
		j = joinRun("", c.Data, c.Play, func(a *application, run *runs.Recording) error {
			return enlist(a, a.roster.Replace(run.Result.Solver, run), c.Rivals, c.Rivals != nil || len(a.runs.All) == 1)
		})
	}
	if j.force, j.newMaze = force, replacesMaze(c); err == nil {
		s.begin(j)
	}
	return err
}

// Load shows a maze that is already in memory.
func (s *Session) Load(name string, w world.World) {
	s.begin(job{name: name, force: true, newMaze: true, read: func(progress world.Progress) (install, error) {
		return showMaze(source.Named(name, w, progress)), nil
	}})
}

// LoadRun shows a finished run that is already in memory, with its maze.
func (s *Session) LoadRun(t *trace.Trace, result referee.Result) {
	s.begin(job{name: result.Maze, force: true, newMaze: true, read: func(progress world.Progress) (install, error) {
		return showRun(source.Run{Trace: t, Result: result}, progress), nil
	}})
}

func generating(text string, play bool, show func(source.Maze) install) (job, error) {
	id, err := generate.Parse(text)
	if err != nil {
		return job{}, err
	}
	return job{name: id.String(), id: &id, play: play, read: func(progress world.Progress) (install, error) {
		m, err := source.Generate(text, progress)
		return show(m), err
	}}, nil
}

// nextID names another maze of the shape that is shown, or on its way.
func (s *Session) nextID() string {
	a, name := s.app, DefaultMaze
	switch {
	case s.loading != nil && s.loading.id != nil:
		name = s.loading.id.String()
	case a.history == nil:
	case a.history.Opened().ID != nil:
		name = a.history.Opened().Name
	default:
		name = treatments[a.maze().Shape].newMaze
	}
	id, _ := generate.Parse(name) // each of those is an ID
	id.Seed++
	return id.String()
}

// walkedAlike gives a new grid the moves of the one that shows.
func (s *Session) walkedAlike(show func(source.Maze) install) func(source.Maze) install {
	if s.app.history == nil || !s.app.maze().Shape.Diagonals {
		return show
	}
	return func(m source.Maze) install {
		if m.World != nil {
			m, _ = m.WithMoves(8) // which leaves any other shape as it is
		}
		return show(m)
	}
}

func openSample(c control.Sample) (job, error) {
	i := slices.IndexFunc(assets.Samples, func(sample assets.Sample) bool { return sample.ID == c.ID })
	if i < 0 {
		return job{}, fmt.Errorf("there is no sample %.40q", c.ID)
	}
	return generating(c.ID, c.Play, showAt(assets.Samples[i].Speed))
}

// showAt is showMaze at a speed that suits the maze.
func showAt(speed int) func(source.Maze) install {
	return func(m source.Maze) install {
		return replacing(m, func(a *application) error {
			a.playback.Speed.Suggest(speed)
			a.startRuns()
			return nil
		})
	}
}

func openFile(c control.OpenFile) job {
	options := format.Options{Cols: c.Cols, Rows: c.Rows, Format: c.Format, Solid: c.Solid, Start: c.Start, Goals: c.Goals}
	return job{name: c.Name, play: c.Play, read: func(progress world.Progress) (install, error) {
		m, err := source.Read(c.Name, c.Data, options, progress)
		if m.Run != nil {
			return showRun(*m.Run, progress), err
		}
		return showMaze(m), err
	}}
}

func showMaze(m source.Maze) install {
	return replacing(m, func(a *application) error {
		a.startRuns()
		return nil
	})
}

// replacing puts a maze in place of the one that shows, if the viewer agrees, and then starts its runs.
func replacing(m source.Maze, start install) install {
	return func(a *application) error {
		if err := maze.CheckSize(m.World); err != nil {
			return err
		}
		return a.ifAgreed(allWork, func() error {
			a.open(editor.NewHistory(maze.New(m)))
			return start(a)
		})
	}
}
