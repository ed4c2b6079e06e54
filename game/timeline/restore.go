package timeline

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/internal/app"
	"lampless/game/internal/camera"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/mode"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/present"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/solver/clock"
	"lampless/solver/replay"
	"lampless/solver/source"
)

// restoration is a [State] with its texts read.
type restoration struct {
	State
	note      string
	offscreen offscreen
	kind      mode.Kind
	walk      person.Walk
	robot     clock.Robot
	answers   quiz.Sheet
	history   *editor.History
	runs      []*runs.Recording // of the Recordings, and then of those offscreen; nil for one that was too large
}

// restore is the job of [Restore]. It refuses at once what it can.
func restore(_ *Session, c Command) (j job, err error) {
	if c.State == nil {
		return j, errors.New("the command has no state")
	}
	r := &restoration{State: *c.State, note: c.Text}
	j = job{name: r.Maze, read: r.read}
	if r.File == "" {
		id, err := generate.Parse(r.Maze)
		if err != nil {
			return j, err
		}
		j.id = &id
	}
	if r.kind, err = mode.Find(string(cmp.Or(r.Mode, Watching))); err != nil {
		return j, err
	}
	if r.walk, err = person.ParseWalk(r.Walk); err != nil {
		return j, err
	}
	if r.robot, err = parseRobot(r.Robot); err != nil {
		return j, err
	}
	if r.answers, err = quiz.Parse(r.Quiz); err != nil {
		return j, err
	}
	return j, json.Unmarshal([]byte(cmp.Or(r.Offscreen, "{}")), &r.offscreen)
}

func (r *restoration) read(progress world.Progress) (install, error) {
	if r.history = r.replayEdits(progress); r.history == nil {
		m, err := source.Restore(r.Maze, r.File, progress)
		if err != nil {
			return nil, err
		}
		r.history = editor.NewHistory(maze.New(m))
	}
	for _, recording := range slices.Concat(r.Recordings, r.offscreen.Recordings) {
		var run *runs.Recording
		if len(recording.Trace) > 0 {
			t, result, err := replay.Decode(recording.Trace, progress)
			if err != nil {
				return nil, fmt.Errorf("the run of %.40q: %w", recording.Name, err)
			}
			run = runs.Record(source.Run{Trace: t, Result: result}, progress)
		}
		r.runs = append(r.runs, run)
	}
	return r.install, nil
}

// replayEdits returns the history, or nil if the state has none that leads to its maze, as when a caller has put in another.
func (r *restoration) replayEdits(progress world.Progress) *editor.History {
	o := r.offscreen
	if o.Log == nil {
		return nil
	}
	opened, err := source.Restore(o.Opened, o.OpenedFile, progress)
	if err != nil {
		return nil
	}
	h, err := editor.Replay(maze.New(opened), *o.Log, progress)
	if err != nil || h.Maze().Name != r.Maze || h.Maze().Text() != r.File {
		return nil
	}
	return h
}

func (r *restoration) install(a *app.App) error {
	if r.history.Unsaved() != r.Unsaved {
		r.history.SetSaved(!r.Unsaved)
	}
	if a.Answers.String() == r.Quiz {
		a.Answers = quiz.Sheet{} // they are coming back, so there is no loss to tell of
	}
	a.SetMode(r.kind.New(a))
	openHistory(a, r.history)
	a.Mode.Enter()
	a.Person.Begin(r.walk)
	a.Cursor.SetStorey(a.Maze(), r.Storey)
	a.Tool = min(max(r.offscreen.Tool, 0), len(editor.Tools(a.Maze().World))-1)
	a.Light = a.Light || r.Light
	setView(a, &r.State)
	err := a.Roster.Choose(r.lineup(a))
	if r.offscreen.Race != nil {
		a.Roster.SetLastRace(r.offscreen.Race)
	}
	a.Runs.Clock = runs.Clock{Robot: r.robot, Shown: r.ByClock && isWatching(a)}
	a.StartRuns()
	a.Answers, a.Answers.Solver = r.answers, a.Roster.Lineup()[0].Name
	a.Runs.SetStops(r.Stops)
	r.resumePlayback(&a.Playback)
	if r.note != "" {
		a.News = append(a.News, r.note)
	}
	return err
}

// lineup gives the roster the recordings, and returns the names of all who run, in order.
func (r *restoration) lineup(a *app.App) []string {
	names := slices.Clone(r.Solvers)
	for i, recording := range slices.Concat(r.Recordings, r.offscreen.Recordings) {
		run, onscreen := r.runs[i], i < len(r.Recordings)
		switch {
		case run == nil:
			a.News = append(a.News, "The run of "+recording.Name+" could not be kept, so it is left out.")
		case onscreen && !source.Same(run.Trace.World(), a.Maze().World):
			a.News = append(a.News, "The run of "+recording.Name+" is of another maze, so it is left out.")
		default:
			if name := a.Roster.Add(cmp.Or(recording.Name, run.Result.Solver), run); onscreen {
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
	if own := r.offscreen.Speed; own != nil {
		speed := p.Speed.Now
		p.Speed.Choose(*own)
		p.Speed.Suggest(speed)
	}
	p.Seek(r.Step)
}

func setView(a *app.App, state *State) {
	if state != nil && state.Layers != nil {
		a.Layers = present.Layers(*state.Layers)
	}
	if state != nil && state.Camera != nil {
		a.Camera.Set(camera.Settings(*state.Camera), a.Maze().Levels())
	}
}
