package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// showRun shows a recording alone, under its solver's name.
func showRun(run source.Run, progress world.Progress) install {
	m, recording := source.Named(run.Result.Maze, run.Trace.World(), progress), runs.Record(run, progress)
	return showRecordings(m, []string{run.Result.Solver}, []*runs.Recording{recording})
}

// showRecordings races those that are of a maze, and keeps the others for later. The maze that shows stays if it is the same.
func showRecordings(m source.Maze, wanted []string, recordings []*runs.Recording) install {
	start := func(a *application) error {
		var names, strays []string
		for i, recording := range recordings {
			if name := a.roster.Add(wanted[i], recording); !source.Same(recording.Trace.World(), m.World) {
				strays = append(strays, name+" was recorded in another maze, "+recording.Result.Maze+", so it sits out")
			} else if !slices.Contains(names, name) {
				if names = append(names, name); len(names) == 1 {
					a.adoptRobot(name, recording)
				}
			}
		}
		var err error
		if names != nil {
			a.watch()
			err = a.roster.Choose(names)
		}
		a.startRuns()
		a.tellOfRobots()
		return cmp.Or(err, problem(strays))
	}
	return func(a *application) error {
		if a.ready() && source.Same(m.World, a.maze().World) {
			return start(a)
		}
		return replacing(m, start)(a)
	}
}

// openDropped opens all that it can of some files, and names each of the rest with its fault.
func openDropped(c control.Drop, wording format.Wording) (job, error) {
	if len(c.Files) == 0 || len(c.Files) > control.MaxRacers {
		return job{}, fmt.Errorf("drop one maze, or up to %d saved runs for a race", control.MaxRacers)
	}
	options := format.Options{Cols: c.Cols, Rows: c.Rows, Format: c.Format}
	return job{name: c.Files[0].Name, play: c.Play, read: func(progress world.Progress) (install, error) {
		var names, faults []string
		var recordings []*runs.Recording
		var first *source.Maze
		for _, file := range c.Files {
			switch m, err := source.Read(file.Name, file.Data, options, progress); {
			case err != nil:
				faults = append(faults, wording.Explain(err).Error())
			case m.Run != nil:
				names, recordings = append(names, runName(file.Name, m.Run.Result)), append(recordings, runs.Record(*m.Run, progress))
			case first != nil:
				faults = append(faults, file.Name+" is left out, since one maze opens at a time")
			default:
				first = &m
			}
		}
		switch {
		case first == nil && recordings == nil:
			return nil, problem(faults)
		case recordings == nil:
			return withFaults(showMaze(*first), faults), nil
		case first == nil:
			first = new(source.Named(recordings[0].Result.Maze, recordings[0].Trace.World(), progress))
		}
		return withFaults(showRecordings(*first, names, recordings), faults), nil
	}}, nil
}

// withFaults has an install report some faults, once it has been done.
func withFaults(do install, faults []string) install {
	report := func(err error) error {
		if err != nil {
			return problem(append(faults, err.Error()))
		}
		return problem(faults)
	}
	return func(a *application) error {
		err := do(a)
		if q, asked := err.(*question); asked {
			return &question{q.text, q.answers, func() error { return report(q.yes()) }}
		}
		return report(err)
	}
}

// problem makes one error of some sentences, or nil of none.
func problem(texts []string) error {
	if texts == nil {
		return nil
	}
	return errors.New(sentences(texts))
}

// runName names a run after its file, which tells two versions of a program apart where their commands do not.
// Every racer has the same maze, so the maze's name at the front is left out.
func runName(fileName string, r referee.Result) string {
	name := stem(fileName)
	if rest, found := strings.CutPrefix(name, fileStem(r.Maze)); found && (rest == "" || rest[0] == '-' || rest[0] == '.') {
		name = strings.TrimLeft(rest, "-.")
	}
	return cmp.Or(name, r.Solver)
}

func openMazeOf(elsewhere []runs.Entrant, name string) (job, error) {
	i := slices.Index(runs.Names(elsewhere), name)
	if i < 0 {
		return job{}, fmt.Errorf("no run of %.40q is waiting in another maze", name)
	}
	run := elsewhere[i].Recording
	return job{name: run.Result.Maze, read: func(progress world.Progress) (install, error) {
		return replacing(source.Named(run.Result.Maze, run.Trace.World(), progress), func(a *application) error {
			a.roster.Rejoin(name)
			return runChosen(a, nil)
		}), nil
	}}, nil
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
			a.tellOfRobots()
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
