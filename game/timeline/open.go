package timeline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/internal/app"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/present"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// openers are the commands that replace the maze.
var openers = map[Verb]opener{
	Open:     func(_ *Session, c Command) (job, error) { return generating(c.Text, showMaze) },
	NewMaze:  func(s *Session, _ Command) (job, error) { return generating(s.nextID(), showMaze) },
	Sample:   openSample,
	OpenFile: openFile,
	Restore:  restore,
}

// Load shows a maze that is already in memory.
func (s *Session) Load(name string, w world.World) {
	s.begin(Command{Do: OpenFile}, job{name: name, read: func(progress world.Progress) (install, error) {
		if format.For(w) == nil {
			return nil, fmt.Errorf("a %T cannot be shown: make the world with world.NewMine, NewTower or NewWallMaze", w)
		}
		return showMaze(source.Named(name, w, progress)), nil
	}})
}

// LoadRun shows a finished run that is already in memory, with its maze.
func (s *Session) LoadRun(t *trace.Trace, result referee.Result) {
	s.begin(Command{Do: OpenFile}, job{name: result.Maze, read: func(progress world.Progress) (install, error) {
		return showRun(source.Run{Trace: t, Result: result}, true, progress), nil
	}})
}

func generating(text string, show func(source.Maze) install) (job, error) {
	id, err := generate.Parse(text)
	if err != nil {
		return job{}, err
	}
	return job{id.String(), &id, func(progress world.Progress) (install, error) {
		m, err := source.Generate(text, progress)
		return show(m), err
	}}, nil
}

// nextID names another maze of the kind that is shown, or on its way.
func (s *Session) nextID() string {
	a, name := s.app, DefaultMaze
	switch {
	case s.loading != nil && s.loading.id != nil:
		name = s.loading.id.String()
	case a.History == nil:
	case a.History.Opened().ID != nil:
		name = a.History.Opened().Name
	case a.Maze().IsGrid():
		name = "grid:20x12:0"
	case !a.Maze().IsMine():
		name = "contest:16x16:0"
	case !a.Maze().IsTower():
		name = "tunnels:32x32x16:0"
	}
	id, _ := generate.Parse(name) // each of those is an ID
	id.Seed++
	return id.String()
}

func openSample(_ *Session, c Command) (job, error) {
	samples := slices.Concat(present.Samples, present.FormerSamples)
	i := slices.IndexFunc(samples, func(sample present.Sample) bool { return sample.ID == c.Text })
	if i < 0 {
		return job{}, fmt.Errorf("there is no sample %.40q", c.Text)
	}
	return generating(c.Text, func(m source.Maze) install {
		return func(a *app.App) error {
			defer a.Playback.Speed.Suggest(samples[i].Speed)
			return showMaze(m)(a)
		}
	})
}

func openFile(_ *Session, c Command) (job, error) {
	options := format.Options{Cols: c.N, Rows: c.To, Format: cmp.Or(c.Names...)}
	return job{name: c.Text, read: func(progress world.Progress) (install, error) {
		m, err := source.Read(c.Text, c.Data, options, progress)
		if m.Run != nil {
			return showRun(*m.Run, c.Force, progress), err
		}
		return showMaze(m), err
	}}, nil
}

func showMaze(m source.Maze) install {
	return func(a *app.App) error {
		openHistory(a, editor.NewHistory(maze.New(m)))
		a.StartRuns()
		return nil
	}
}

func openHistory(a *app.App, h *editor.History) {
	if a.Open(h); h.Maze().Warnings != nil {
		a.News = append(a.News, h.Maze().Name+": "+strings.Join(h.Maze().Warnings, "; "))
	}
}

// showRun shows a recording alone. Its maze replaces the present one only if they differ.
func showRun(run source.Run, force bool, progress world.Progress) install {
	m, recording := source.Named(run.Result.Maze, run.Trace.World(), progress), runs.Record(run, progress)
	return func(a *app.App) error {
		if !a.Ready() || !source.Same(m.World, a.Maze().World) {
			if a.Ready() && a.History.Unsaved() && !force {
				return errUnsaved
			}
			openHistory(a, editor.NewHistory(maze.New(m)))
		}
		watch(a)
		return runChosen(a, a.Roster.Choose([]string{a.Roster.Add(run.Result.Solver, recording)}))
	}
}

// joinRun is the job of [Join] and of [ShowRun].
func joinRun(_ *Session, c Command) (job, error) {
	return job{name: "the run", read: func(progress world.Progress) (install, error) {
		m, err := source.Read(c.Text, c.Data, format.Options{}, progress)
		if m.Run == nil {
			return nil, cmp.Or(err, errors.New("that is a maze, and not a saved run, so it cannot join a race"))
		}
		recording := runs.Record(*m.Run, progress)
		return func(a *app.App) error {
			if !source.Same(m.World, a.Maze().World) {
				return errors.New("that run is of another maze, or has another start or goal, so it cannot join this race")
			}
			if err := enlist(a, c, recording); err != nil {
				return err
			}
			watch(a)
			a.StartRuns()
			return nil
		}, nil
	}}, nil
}

// enlist puts a recording in the lineup.
func enlist(a *app.App, c Command, run *runs.Recording) error {
	add := a.Roster.Add
	if c.Do == ShowRun {
		add = a.Roster.Replace
	}
	name := add(run.Result.Solver, run)
	if c.Names != nil || a.HasWalker() || c.Do == ShowRun && len(a.Runs.All) == 1 {
		return a.Roster.Choose(append([]string{name}, c.Names...))
	}
	if err := a.Roster.Join(name); err != nil {
		return fmt.Errorf("%s is among the solvers now, but %w", name, err)
	}
	return nil
}
