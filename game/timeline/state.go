package timeline

import (
	"lampless/bitmap/format"
	"lampless/bitmap/generate"
)

// DefaultMaze is what the apps open on: small enough to follow move by move.
const DefaultMaze = "tower:7x5x3:12"

// State is all that is needed to show the same picture again.
type State struct {
	// Maze is an ID or, if there is a File, a name for it.
	Maze string `json:"maze"`
	// File is the text of a maze that no ID names.
	File string `json:"file,omitempty"`
	// Solvers names built-in solvers. None means the default, and several a race.
	Solvers []string `json:"solvers,omitempty"`
	Step    int      `json:"step"`
	// Camera is nil for the one that suits the maze.
	Camera *Camera `json:"camera,omitempty"`
	// Layers is nil to keep those that are shown.
	Layers *Layers `json:"layers,omitempty"`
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
}

// Layers are the parts of the picture that can be switched on and off.
type Layers struct {
	Truth    bool `json:"truth"`    // the true maze as a ghost, and its shortest route
	Thinking bool `json:"thinking"` // the solver's marks, distances and plan
	TopDown  bool `json:"topDown"`  // one level from above, beside the main view
	Bits     bool `json:"bits"`     // the bit inspector
}

// State returns the present state. Runs of programs, recordings and people are
// left out of it, since they cannot be made again from a name.
func (s *Session) State() State {
	if s.maze == nil {
		return State{}
	}
	camera, layers := s.camera.Camera, s.layers
	state := State{Maze: s.maze.name, Camera: &camera, Layers: &layers}
	if s.maze.id == nil {
		state.File = string(s.maze.text())
	}
	for _, r := range s.runs {
		if r.builtin {
			state.Solvers, state.Step = append(state.Solvers, r.name), s.playback.step
		}
	}
	return state
}

func (s *Session) restore(state *State, note string) error {
	if state == nil {
		return errMissing("state")
	}
	then := func() error {
		s.watch()
		s.setView(state)
		if note != "" {
			s.Say(note, false)
		}
		err := s.choose(state.Solvers)
		if err != nil {
			s.startRuns() // or a person's run would outlive Play
		}
		s.seek(state.Step)
		return err
	}
	if state.File != "" {
		s.load(state.Maze, readFile(state.Maze, []byte(state.File), format.Options{}), then)
		return nil
	}
	id, err := generate.Parse(state.Maze)
	if err == nil {
		s.load(id.String(), generated(id), then)
	}
	return err
}

func (s *Session) setView(state *State) {
	if state != nil && state.Layers != nil {
		s.layers = *state.Layers
	}
	if state != nil && state.Camera != nil {
		s.setCamera(*state.Camera)
	}
}
