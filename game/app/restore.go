package app

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/solver/clock"
	"lampless/solver/replay"
	"lampless/solver/source"
)

// restoration is a [control.State] with its texts read.
type restoration struct {
	control.State
	note     string
	private  private
	walk     person.Walk
	robot    clock.Robot
	estimate world.Estimate
	answers  quiz.Sheet
	history  *editor.History
	runs     []*runs.Recording // of the Recordings, and then of the private ones; nil for one that was too large
}

// restore is the job of [control.Restore]. It refuses at once what it can.
func restore(c control.Restore) (j job, err error) {
	r := &restoration{State: c.State, note: c.Note}
	r.Mode = cmp.Or(r.Mode, control.Watching)
	j = job{name: r.Maze, play: c.Play, read: r.read}
	if r.File == "" {
		id, err := generate.Parse(r.Maze)
		if err != nil {
			return j, err
		}
		j.id = &id
	}
	if err := r.Mode.Check(); err != nil {
		return j, err
	}
	if r.walk, err = person.ParseWalk(r.Walk); err != nil {
		return j, err
	}
	if r.robot, err = parseRobot(r.Robot); err != nil {
		return j, err
	}
	if r.estimate, err = world.ParseEstimate(r.Estimate); err != nil {
		return j, err
	}
	if err := world.CheckSense(senseOf(r.Sense)); err != nil {
		return j, err
	}
	if r.answers, err = quiz.Parse(r.Quiz); err != nil {
		return j, err
	}
	return j, json.Unmarshal([]byte(cmp.Or(r.Private, "{}")), &r.private)
}

func (r *restoration) read(progress world.Progress) (install, error) {
	if r.history = r.replayEdits(progress); r.history == nil {
		m, err := source.Restore(r.Maze, r.File, progress)
		if err != nil {
			return nil, err
		}
		r.history = editor.NewHistory(maze.New(m))
	}
	if err := maze.CheckSize(r.history.Maze().World); err != nil {
		return nil, err
	}
	if err := r.history.SetMoves(r.Moves); err != nil {
		return nil, err
	}
	r.history.SetObstacles(r.Obstacles)
	for _, recording := range slices.Concat(r.Recordings, r.private.Recordings) {
		var run *runs.Recording
		if len(recording.Trace) > 0 {
			t, result, err := replay.Decode(slices.Concat(recording.Trace, recording.Log), progress)
			if err != nil {
				return nil, fmt.Errorf("the run of %.40q: %w", recording.Name, err)
			}
			run = runs.Record(source.Run{Trace: t, Result: result}, progress)
		}
		r.runs = append(r.runs, run)
	}
	return func(a *application) error { return a.ifAgreed(allWork, func() error { return r.install(a) }) }, nil
}

// replayEdits returns the history, or nil if the state has none that leads to its maze, as when a caller has put in another.
func (r *restoration) replayEdits(progress world.Progress) *editor.History {
	own := r.private
	if own.Log == nil {
		return nil
	}
	opened, err := source.Restore(own.Opened, own.OpenedFile, progress)
	if err == nil {
		opened, err = opened.WithMoves(r.Moves)
	}
	if err != nil {
		return nil
	}
	h, err := editor.Replay(maze.New(opened), *own.Log, progress)
	if err != nil || h.Maze().Name != r.Maze || h.Maze().Text() != r.File {
		return nil
	}
	return h
}

func (r *restoration) install(a *application) error {
	if r.history.Unsaved() != r.Unsaved {
		r.history.SetSaved(!r.Unsaved)
	}
	if a.answers.String() == r.Quiz {
		a.answers = quiz.Sheet{} // they are coming back, so there is no loss to tell of
	}
	if a.person.String() == r.Walk {
		a.person.Begin(person.Walk{}) // likewise
	}
	a.setMode(r.Mode)
	a.open(r.history)
	a.mode.enter()
	a.person.Begin(r.walk)
	a.person.Over = r.private.WalkOver
	a.cursor.SetStorey(a.maze(), *cmp.Or(r.Storey, new(0)))
	a.cursor.Held = r.Storey != nil
	a.tool = min(max(r.private.Tool, 0), len(editor.Tools(a.maze().World))-1)
	a.light = a.light || r.Light
	setView(a, r.Camera, r.Layers)
	err := a.roster.Choose(r.lineup(a))
	if r.private.Race != nil {
		a.roster.SetLastRace(r.private.Race)
	}
	a.runs.Clock = runs.Clock{Robot: r.robot, Shown: r.ByClock && a.isWatching()}
	a.runs.Estimate, a.runs.Sense = r.estimate, r.Sense
	a.startRuns()
	a.answers, a.answers.Solver = r.answers, a.roster.Lineup()[0].Name
	a.runs.SetStops(r.Stops)
	r.resumePlayback(&a.playback)
	if r.note != "" {
		a.tell(r.note)
	}
	return err
}

// lineup gives the roster the recordings, and returns the names of all who run, in order.
func (r *restoration) lineup(a *application) []string {
	names := slices.Clone(r.Solvers)
	for i, recording := range slices.Concat(r.Recordings, r.private.Recordings) {
		run, onscreen := r.runs[i], i < len(r.Recordings)
		switch {
		case run == nil:
			a.tell("The run of " + recording.Name + " could not be kept, so it is left out.")
		case onscreen && !source.Same(run.Trace.World(), a.maze().World):
			a.tell("The run of " + recording.Name + " is of another maze, so it is left out.")
		default:
			if name := a.roster.Add(cmp.Or(recording.Name, run.Result.Solver), run); onscreen {
				names = slices.Insert(names, min(max(recording.Place, 0), len(names)), name)
			}
		}
	}
	return names
}

func (r *restoration) resumePlayback(p *playback.Playback) {
	if given := r.Playback; given != nil {
		p.Speed.Choose(given.Speed)
		p.SetLoop(playback.Loop{On: given.Loop, From: given.From, To: given.To})
		if p.Pause(); given.Playing {
			p.Play()
		}
	}
	if own := r.private.Speed; own != nil {
		speed := p.Speed.Now
		p.Speed.Choose(*own)
		p.Speed.Suggest(speed)
	}
	p.Seek(r.Step)
}

func setView(a *application, camera *control.Camera, layers *control.Layers) {
	if layers != nil {
		a.layers = *layers
	}
	if camera != nil {
		a.camera.Set(*camera, a.maze().Shape, a.maze().Levels())
	}
}
