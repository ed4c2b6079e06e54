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
	"lampless/game/internal/preview"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// opening is what has been read of some files.
type opening struct {
	maze       *source.Maze     // nil for that of the first recording
	preview    *preview.Preview // of that maze, if it needed a guess
	names      []string         // that the recordings ask for
	recordings []*runs.Recording
	faults     []string
}

func (o *opening) addRun(name string, run source.Run, progress world.Progress) {
	o.names, o.recordings = append(o.names, name), append(o.recordings, runs.Record(run, progress))
}

// show returns the way to show it. A maze that came only in traces leaves the one that shows, if that is the same.
func (o *opening) show(progress world.Progress) install {
	if o.preview != nil {
		return func(*application) error {
			return &previewing{Preview: o.preview, show: func(m source.Maze) install { return replacing(m, o.start) }}
		}
	} else if o.maze != nil {
		return replacing(*o.maze, o.start)
	}
	m := source.Named(o.recordings[0].Result.Maze, o.recordings[0].Trace.World(), progress)
	return func(a *application) error {
		if a.ready() && source.Same(m.World, a.maze().World) {
			return o.start(a)
		}
		return replacing(m, o.start)(a)
	}
}

// start races the recordings that are of the maze, and keeps the others for later.
func (o *opening) start(a *application) (err error) {
	var racers []string
	for i, recording := range o.recordings {
		if name := a.roster.Add(o.names[i], recording); !source.Same(recording.Trace.World(), a.maze().World) {
			o.faults = append(o.faults, name+" was recorded in another maze, "+recording.Result.Maze+", so it sits out")
		} else if !slices.Contains(racers, name) {
			if racers = append(racers, name); len(racers) == 1 {
				a.adoptRobot(name, recording)
				a.adoptSense(name, recording)
			}
		}
	}
	if racers != nil {
		a.watch()
		err = a.roster.Choose(racers)
	}
	a.startRuns()
	if a.tellOfRobots(); o.faults != nil {
		return errors.New(sentences(o.faults))
	}
	return err
}

// showRun shows a recording alone, under its solver's name.
func showRun(run source.Run, progress world.Progress) install {
	var o opening
	o.addRun(run.Result.Solver, run, progress)
	return o.show(progress)
}

// openDropped opens all that it can of some files, and names each of the rest with its fault.
// A maze that needs a guess is previewed, if there is one that it would replace.
func openDropped(c control.Drop, wording format.Wording, replaces bool) (job, error) {
	if len(c.Files) == 0 || len(c.Files) > control.MaxRacers {
		return job{}, fmt.Errorf("drop one maze, or up to %d saved runs for a race", control.MaxRacers)
	}
	options := format.Options{Cols: c.Cols, Rows: c.Rows, Format: c.Format}
	return job{name: c.Files[0].Name, play: c.Play, read: func(progress world.Progress) (install, error) {
		var o opening
		for _, file := range c.Files {
			switch m, err := source.Read(file.Name, file.Data, options, progress); {
			case replaces && o.maze == nil && preview.Needed(m):
				o.maze, o.preview = &m, preview.New(file, options, m, err)
			case err != nil:
				o.faults = append(o.faults, wording.Explain(err).Error())
			case m.Run != nil:
				o.addRun(runName(file.Name, m.Run.Result), *m.Run, progress)
			case o.maze != nil:
				o.faults = append(o.faults, file.Name+" is left out, since one maze opens at a time")
			default:
				o.maze = &m
			}
		}
		if o.maze == nil && o.recordings == nil {
			return nil, errors.New(sentences(o.faults))
		}
		return o.show(progress), nil
	}}, nil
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
			a.adoptRobot(name, run)
			a.adoptSense(name, run)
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
			a.adoptSense(cmp.Or(stem(name), recording.Result.Solver), recording)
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
