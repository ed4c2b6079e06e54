package timeline

import (
	"encoding/json"
	"fmt"
	"slices"

	"lampless/game/internal/app"
	"lampless/game/internal/editor"
	"lampless/game/internal/playback"
	"lampless/game/internal/runs"
)

// State is all that is needed to show the same again. The address, a link, an export, a figure's
// memory and recovery from a lost WebGL context all carry this one value, and [Restore] takes it.
// A field at its zero value is as in a new session, unless it says otherwise.
type State struct {
	// Maze is an ID or, if there is a File, a name for it.
	Maze string `json:"maze"`
	// File is the text of a maze that no ID names.
	File string `json:"file,omitempty"`
	// Unsaved is set if the maze has edits that are kept nowhere else.
	Unsaved bool `json:"unsaved,omitempty"`
	Mode    Mode `json:"mode,omitempty"`
	// Solvers names the built-in solvers that run. With no Recordings either, the default does. Several are a race.
	Solvers []string `json:"solvers,omitempty"`
	// Stops has, for each of the Solvers, after how many events the viewer stopped it, or -1. It is nil if none was stopped.
	Stops []int `json:"stops,omitempty"`
	// Recordings are the other runs: those of programs, scripts and trace files.
	Recordings []Recording `json:"recordings,omitempty"`
	// Walk is a person's moves, a letter each.
	Walk string `json:"walk,omitempty"`
	// Quiz is the viewer's answers about the first run.
	Quiz string `json:"quiz,omitempty"`
	// Robot lists the robot's settings that differ from the default, as [SetRobot] takes them.
	Robot string `json:"robot,omitempty"`
	// ByClock is set if the timeline goes by the contest clock, and then a Step is a part of a second.
	ByClock bool `json:"byClock,omitempty"`
	Step    int  `json:"step"`
	// Camera is nil for the one that suits the maze.
	Camera *Camera `json:"camera,omitempty"`
	// Layers is nil to keep those that are shown.
	Layers *Layers `json:"layers,omitempty"`
	// Storey, from 0, is the one whose bits the inspector shows.
	Storey int `json:"storey,omitempty"`
	// Playback is nil to go on playing as before.
	Playback *Playback `json:"playback,omitempty"`
	// Light asks for the light theme. Without it the theme stays.
	Light bool `json:"light,omitempty"`
	// Offscreen is what the viewer can go back to, such as the edits to undo. Only a session reads it.
	// Leave it out of what is given to other people.
	Offscreen string `json:"offscreen,omitempty"`
}

// Whole returns an error if one of the Recordings lacks its trace.
func (s State) Whole() error {
	for _, recording := range s.Recordings {
		if len(recording.Trace) == 0 {
			return fmt.Errorf("the run of %s does not fit in a trace file", recording.Name)
		}
	}
	return nil
}

// Recording is a run that cannot be made again from a name.
type Recording struct {
	// Place is its index among all the runs, built-in ones included.
	Place int    `json:"place"`
	Name  string `json:"name"`
	// Trace is its trace file. It is empty if that was too large to carry, and then Restore says so.
	Trace []byte `json:"trace"`
}

// Playback is how the timeline moves.
type Playback struct {
	Speed   int  `json:"speed"`
	Playing bool `json:"playing"`
	// Loop repeats the steps From to To, where 0 is the last.
	Loop bool `json:"loop"`
	From int  `json:"from"`
	To   int  `json:"to"`
}

// Camera does not depend on the size of the screen.
type Camera struct {
	// Turn counts quarter turns, from 0 to 3.
	Turn int `json:"turn"`
	// Zoom is 1 when the maze just fits. 0 fits a maze that is legible so, and follows the walker in any other.
	Zoom float64 `json:"zoom"`
	// X and Y lead from the maze's middle to the picture's, in widths and heights of the maze.
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Follow bool    `json:"follow"`
	// Spread draws the levels apart.
	Spread bool `json:"spread"`
	// Cut is how many levels, or storeys, show from the bottom. 0 shows all.
	Cut int `json:"cut"`
	// Orbit is a part of a further quarter turn, from 0 up to 1.
	Orbit float64 `json:"orbit,omitempty"`
	// Tilt runs from 0, the usual view, to 1, a plan from straight above.
	Tilt float64 `json:"tilt,omitempty"`
	// Known, with a Zoom of 0, frames what the solver knows, and eases out as that grows. A mine begins so.
	Known bool `json:"known,omitempty"`
}

// Layers are the parts of the picture that can be switched on and off.
type Layers struct {
	Truth    bool `json:"truth"`             // the true maze as a ghost, and its shortest route
	Thinking bool `json:"thinking"`          // the solver's marks, distances and plan
	TopDown  bool `json:"topDown"`           // one level from above, beside the main view
	Bits     bool `json:"bits"`              // the bit inspector
	Fastest  bool `json:"fastest,omitempty"` // a micromouse's fastest route
}

// offscreen is [State.Offscreen], which is its JSON.
type offscreen struct {
	// Opened and OpenedFile are the Maze and the File that Log starts from.
	Opened     string      `json:"opened,omitempty"`
	OpenedFile string      `json:"openedFile,omitempty"`
	Log        *editor.Log `json:"log,omitempty"`
	Tool       int         `json:"tool,omitempty"`
	Race       []string    `json:"race,omitempty"`
	Recordings []Recording `json:"recordings,omitempty"`
	Speed      *int        `json:"speed,omitempty"` // the viewer's own, while a sample has another
}

// State returns the present state.
func (s *Session) State() State {
	a := s.app
	if a.History == nil {
		return State{}
	}
	state := State{
		Maze: a.Maze().Name, File: a.Maze().Text(), Unsaved: a.History.Unsaved(), Stops: a.Runs.Stops(), Step: a.Playback.Step(),
		Camera: new(Camera(a.Camera.Settings)), Layers: new(Layers(a.Layers)), Light: a.Light, Quiz: a.Answers.String(),
		Robot: a.Runs.Clock.Robot.String(), ByClock: a.Runs.Clock.Shown,
	}
	if a.Layers.Bits {
		state.Storey = a.Cursor.Storey
	}
	if !isWatching(a) {
		state.Mode = Mode(a.Mode.Name())
	}
	if a.HasWalker() || a.Person.UnderWay() {
		state.Walk = a.Person.String()
	}
	if a.Runs.Solving() {
		state.Step = a.Playback.Wanted()
	}
	loop := a.Playback.Loop()
	if p := (Playback{a.Playback.Speed.Now, a.Playback.Playing(), loop.On, loop.From, loop.To}); p != (Playback{Speed: playback.DefaultSpeed}) {
		state.Playback = &p
	}
	lineup := a.Roster.Lineup()
	for _, e := range lineup {
		if e.Builtin {
			state.Solvers = append(state.Solvers, e.Name)
		} else if e.Recording != nil || !a.HasWalker() { // or else it is a program that has no run
			state.Recordings = append(state.Recordings, Recording{len(state.Solvers) + len(state.Recordings), e.Name, traceFile(a, e)})
		}
	}
	state.Offscreen = offscreenText(a, runs.Names(lineup))
	return state
}

// traceFile returns an entrant's run, or nil if it has none that a file can hold.
func traceFile(a *app.App, e runs.Entrant) (data []byte) {
	if e.Recording != nil {
		data, _ = e.Recording.File()
	} else if i := slices.IndexFunc(a.Runs.All, func(r *runs.Run) bool { return r.Name == e.Name }); i >= 0 {
		data, _ = a.Runs.All[i].File()
	}
	return data
}

func offscreenText(a *app.App, lineup []string) string {
	o := offscreen{Tool: a.Tool}
	if log := a.History.Log(); len(log.Edits) > 0 {
		o.Opened, o.OpenedFile, o.Log = a.History.Opened().Name, a.History.Opened().Text(), &log
	}
	if race := a.Roster.LastRace(); !slices.Equal(race, lineup) {
		o.Race = race
	}
	for _, e := range a.Roster.Recordings() {
		if !slices.Contains(lineup, e.Name) {
			o.Recordings = append(o.Recordings, Recording{Name: e.Name, Trace: traceFile(a, e)})
		}
	}
	if speed := a.Playback.Speed; speed.Chosen != speed.Now {
		o.Speed = &speed.Chosen
	}
	text, _ := json.Marshal(o) // which has nothing that JSON cannot hold
	if string(text) == "{}" {
		return ""
	}
	return string(text)
}
