package control

import (
	"fmt"
	"slices"
)

// State is all that is needed to show the same again. The address, a link, an export, a figure's
// memory and recovery from a lost WebGL context all carry this one value, and [Restore] takes it.
// A field at its zero value is as in a new session, unless it says otherwise.
type State struct {
	// Maze is an ID or, if there is a File, a name for it.
	Maze string `json:"maze"`
	// File is the text of a maze that no ID names.
	File string `json:"file,omitempty"`
	// Moves, unless 0, has a grid walked 4 or 8 ways. A session sets it only for a grid that came from an ID, since a File says so itself.
	Moves int `json:"moves,omitempty"`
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
	// Sense is how far an explorer sees, as [SetSense] says.
	Sense int `json:"sense,omitempty"`
	// Obstacles are the places at which the viewer has got in an explorer's way, which show even in the dark.
	Obstacles [][]int `json:"obstacles,omitempty"`
	// Estimate names the h of the searches, as [SetEstimate] does.
	Estimate string `json:"estimate,omitempty"`
	// ByClock is set if the timeline goes by the contest clock, and then a Step is a part of a second.
	ByClock bool `json:"byClock,omitempty"`
	Step    int  `json:"step"`
	// Camera is nil for the one that suits the maze.
	Camera *Camera `json:"camera,omitempty"`
	// Layers is nil to keep those that are shown.
	Layers *Layers `json:"layers,omitempty"`
	// Storey, from 0, is the one whose bits show. If it is nil, the inspector has the lowest and a solver's memory the walker's.
	Storey *int `json:"storey,omitempty"`
	// Playback is nil to go on playing as before.
	Playback *Playback `json:"playback,omitempty"`
	// Light asks for the light theme. Without it the theme stays.
	Light bool `json:"light,omitempty"`
	// Private is what the viewer can go back to, such as the edits to undo. Only a session reads it.
	Private string `json:"offscreen,omitempty"`
}

// OnScreen returns what may be given to other people: the state less the logs, and all that waits in another mode.
// A teacher's own walk, answers or model run would otherwise be one press away.
func (s State) OnScreen() State {
	s.Unsaved, s.Private, s.Recordings = false, "", slices.Clone(s.Recordings)
	for i := range s.Recordings {
		s.Recordings[i].Log = nil
	}
	if s.Mode == Playing {
		s.Recordings, s.Stops = nil, nil
	} else {
		s.Walk = ""
	}
	if s.Mode != Quizzing {
		s.Quiz = ""
	}
	return s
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
	// Log is what follows that file to give it the solver's log. It is the viewer's own.
	Log []byte `json:"log,omitempty"`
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

// MaxRacers is the most runs that share a timeline.
const MaxRacers = 4

// Speeds, in moves a second.
const (
	DefaultSpeed = 8
	Instant      = 0
)
