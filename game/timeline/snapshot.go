package timeline

import (
	"errors"
	"slices"
)

// Snapshot is a [State] with some of its parts set beside it.
//
// Deprecated: a State holds all of this. Use [Session.State] and [Restore].
type Snapshot struct {
	State State `json:"state"`
	// Runs are the trace files of the State's Recordings. Any more race after the rest.
	Runs    [][]byte `json:"runs"`
	Speed   int      `json:"speed"`
	Light   bool     `json:"light"`
	Editing bool     `json:"editing"`
}

// Snapshot returns what the session shows.
//
// Deprecated: use [Session.State].
func (s *Session) Snapshot() (Snapshot, error) {
	if s.app.History == nil {
		return Snapshot{}, errors.New("there is no maze yet")
	}
	state := s.State()
	if err := state.Whole(); err != nil {
		return Snapshot{}, err
	}
	shot := Snapshot{Speed: s.app.Playback.Speed.Now, Light: state.Light, Editing: state.Mode == Editing}
	for i, recording := range state.Recordings {
		shot.Runs, state.Recordings[i].Trace = append(shot.Runs, recording.Trace), nil
	}
	if shot.Editing {
		state.Mode = ""
	}
	state.Playback, state.Light, state.Offscreen = nil, false, ""
	shot.State = state
	return shot, nil
}

// Resume replaces all that the session shows with a snapshot.
//
// Deprecated: use [Restore].
func (s *Session) Resume(shot Snapshot) error {
	state := shot.State
	state.Recordings = slices.Clone(state.Recordings[:min(len(state.Recordings), len(shot.Runs))])
	for i, data := range shot.Runs {
		if i == len(state.Recordings) {
			state.Recordings = append(state.Recordings, Recording{Place: MaxRacers})
		}
		state.Recordings[i].Trace = data
	}
	if shot.Editing {
		state.Mode = Editing
	}
	s.app.Light = shot.Light
	s.app.Playback.Speed.Choose(shot.Speed)
	return s.Do(Command{Do: Restore, State: &state, Force: true})
}
