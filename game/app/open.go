package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/present"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

func replacesMaze(c control.Command) bool {
	switch c.(type) {
	case control.Open, control.NewMaze, control.Sample, control.OpenFile, control.Restore:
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
		j, err = generating(s.nextID(), c.Play, showMaze)
	case control.Sample:
		j, err = openSample(c)
	case control.OpenFile:
		j = openFile(c, force)
	case control.Restore:
		j, err = restore(c)
	case control.Join:
		j = joinRun(c.Name, c.Data, c.Play, func(a *application, run *runs.Recording) error {
			return enlist(a, a.roster.Add(run.Result.Solver, run), nil, false)
		})
	case control.ShowRun:
		j = joinRun("", c.Data, c.Play, func(a *application, run *runs.Recording) error {
			return enlist(a, a.roster.Replace(run.Result.Solver, run), c.Rivals, c.Rivals != nil || len(a.runs.All) == 1)
		})
	}
	if err == nil {
		s.begin(c, j)
	}
	return err
}

// Load shows a maze that is already in memory.
func (s *Session) Load(name string, w world.World) {
	s.begin(control.OpenFile{}, job{name: name, read: func(progress world.Progress) (install, error) {
		return showMaze(source.Named(name, w, progress)), nil
	}})
}

// LoadRun shows a finished run that is already in memory, with its maze.
func (s *Session) LoadRun(t *trace.Trace, result referee.Result) {
	s.begin(control.OpenFile{}, job{name: result.Maze, read: func(progress world.Progress) (install, error) {
		return showRun(source.Run{Trace: t, Result: result}, true, progress), nil
	}})
}

func generating(text string, play bool, show func(source.Maze) install) (job, error) {
	id, err := generate.Parse(text)
	if err != nil {
		return job{}, err
	}
	return job{id.String(), play, &id, func(progress world.Progress) (install, error) {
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

func openSample(c control.Sample) (job, error) {
	i := slices.IndexFunc(present.Samples, func(sample present.Sample) bool { return sample.ID == c.ID })
	if i < 0 {
		return job{}, fmt.Errorf("there is no sample %.40q", c.ID)
	}
	return generating(c.ID, c.Play, func(m source.Maze) install {
		return func(a *application) error {
			defer a.playback.Speed.Suggest(present.Samples[i].Speed)
			return showMaze(m)(a)
		}
	})
}

func openFile(c control.OpenFile, force bool) job {
	options := format.Options{Cols: c.Cols, Rows: c.Rows, Format: c.Format}
	return job{name: c.Name, play: c.Play, read: func(progress world.Progress) (install, error) {
		m, err := source.Read(c.Name, c.Data, options, progress)
		if m.Run != nil {
			return showRun(*m.Run, force, progress), err
		}
		return showMaze(m), err
	}}
}

func showMaze(m source.Maze) install {
	return func(a *application) error {
		openHistory(a, editor.NewHistory(maze.New(m)))
		a.startRuns()
		return nil
	}
}

func openHistory(a *application, h *editor.History) {
	if a.open(h); h.Maze().Warnings != nil {
		a.tell(h.Maze().Name + ": " + strings.Join(h.Maze().Warnings, "; "))
	}
}

// showRun shows a recording alone. Its maze replaces the present one only if they differ.
func showRun(run source.Run, force bool, progress world.Progress) install {
	m, recording := source.Named(run.Result.Maze, run.Trace.World(), progress), runs.Record(run, progress)
	return func(a *application) error {
		if !a.ready() || !source.Same(m.World, a.maze().World) {
			if a.ready() && a.history.Unsaved() && !force {
				return errUnsaved
			}
			openHistory(a, editor.NewHistory(maze.New(m)))
		}
		a.watch()
		return runChosen(a, a.roster.Choose([]string{a.roster.Add(run.Result.Solver, recording)}))
	}
}

// joinRun is the job of [control.Join] and of [control.ShowRun].
func joinRun(name string, data []byte, play bool, enter func(*application, *runs.Recording) error) job {
	return job{name: "the run", play: play, read: func(progress world.Progress) (install, error) {
		m, err := source.Read(name, data, format.Options{}, progress)
		if m.Run == nil {
			return nil, cmp.Or(err, errors.New("that is a maze, and not a saved run, so it cannot join a race"))
		}
		recording := runs.Record(*m.Run, progress)
		return func(a *application) error {
			if !source.Same(m.World, a.maze().World) {
				return errors.New("that run is of another maze, or has another start or goal, so it cannot join this race")
			}
			if err := enter(a, recording); err != nil {
				return err
			}
			a.watch()
			a.startRuns()
			return nil
		}, nil
	}}
}

// enlist puts an entrant in the race or, if it is to begin afresh, beside its rivals alone.
func enlist(a *application, name string, rivals []string, afresh bool) error {
	if afresh || a.hasWalker() {
		return a.roster.Choose(append([]string{name}, rivals...))
	}
	if err := a.roster.Join(name); err != nil {
		return fmt.Errorf("%s is among the solvers now, but %w", name, err)
	}
	return nil
}
