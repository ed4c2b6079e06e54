package app

import (
	"encoding/json"
	"slices"

	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/runs"
)

// private is [control.State.Private], which is its JSON.
type private struct {
	// Opened and OpenedFile are the Maze and the File that Log starts from.
	Opened     string              `json:"opened,omitempty"`
	OpenedFile string              `json:"openedFile,omitempty"`
	Log        *editor.Log         `json:"log,omitempty"`
	WalkOver   bool                `json:"walkOver,omitempty"` // which only its run would tell, and that waits for Play
	Tool       int                 `json:"tool,omitempty"`
	Race       []string            `json:"race,omitempty"`
	Recordings []control.Recording `json:"recordings,omitempty"`
	Speed      *int                `json:"speed,omitempty"` // the viewer's own, while a sample has another
}

// State returns the present state.
func (s *Session) State() control.State {
	a := s.app
	if a.history == nil {
		return control.State{}
	}
	state := control.State{
		Maze: a.maze().Name, File: a.maze().Text(), Moves: a.history.Opened().Moves(), Unsaved: a.history.Unsaved(), Stops: a.runs.Stops(), Step: a.playback.Step(),
		Camera: new(a.camera.Camera), Layers: new(a.layers), Light: a.light, Quiz: a.answers.String(),
		Robot: a.runs.Clock.Robot.String(), ByClock: a.runs.Clock.Shown, Walk: a.person.String(), Estimate: string(a.runs.Estimate), Sense: a.runs.Sense,
	}
	state.Storey, state.Obstacles = chosenStorey(a), obstaclePlaces(a)
	if !a.isWatching() {
		state.Mode = a.mode.name()
	}
	if a.runs.Solving() {
		state.Step = a.playback.Wanted()
	}
	loop := a.playback.Loop()
	if p := (control.Playback{Speed: a.playback.Speed.Now, Playing: a.playback.Playing(), Loop: loop.On, From: loop.From, To: loop.To}); p != (control.Playback{Speed: control.DefaultSpeed}) {
		state.Playback = &p
	}
	lineup := a.roster.Lineup()
	for _, e := range lineup {
		if e.Builtin {
			state.Solvers = append(state.Solvers, e.Name)
		} else if e.Recording != nil || !a.hasWalker() { // or else it is a program that has no run
			state.Recordings = append(state.Recordings, recordingOf(a, e, len(state.Solvers)+len(state.Recordings)))
		}
	}
	state.Private = privateText(a, runs.Names(lineup))
	return state
}

// recordingOf returns an entrant's run. It has no Trace if there is no run that a file can hold.
func recordingOf(a *application, e runs.Entrant, place int) control.Recording {
	r := control.Recording{Place: place, Name: e.Name}
	if e.Recording != nil {
		r.Trace, _ = e.Recording.File()
		r.Log = e.Recording.LogFile()
	} else if i := slices.IndexFunc(a.runs.All, func(r *runs.Run) bool { return r.Name == e.Name }); i >= 0 {
		r.Trace, _ = a.runs.All[i].File()
		r.Log = a.runs.All[i].LogFile()
	}
	return r
}

func privateText(a *application, lineup []string) string {
	own := private{Tool: a.tool, WalkOver: a.person.Over}
	if log := a.history.Log(); len(log.Edits) > 0 {
		own.Opened, own.OpenedFile, own.Log = a.history.Opened().Name, a.history.Opened().Text(), &log
	}
	if race := a.roster.LastRace(); !slices.Equal(race, lineup) {
		own.Race = race
	}
	for _, e := range a.roster.Recordings() {
		if !slices.Contains(lineup, e.Name) {
			own.Recordings = append(own.Recordings, recordingOf(a, e, 0))
		}
	}
	if speed := a.playback.Speed; speed.Chosen != speed.Now {
		own.Speed = &speed.Chosen
	}
	text, _ := json.Marshal(own) // which has nothing that JSON cannot hold
	if string(text) == "{}" {
		return ""
	}
	return string(text)
}
