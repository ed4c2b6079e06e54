package timeline

import (
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Status is all that a host shows around the picture.
type Status struct {
	// Maze is nil until the first has loaded.
	Maze    *MazeStatus `json:"maze"`
	Busy    *Busy       `json:"busy"`
	Message Message     `json:"message"`
	// Question, if not empty, waits for [Confirm] or [Dismiss].
	Question string `json:"question"`
	Mode     Mode   `json:"mode"`

	Step    int   `json:"step"`
	Steps   int   `json:"steps"` // so far
	Playing bool  `json:"playing"`
	Ended   bool  `json:"ended"` // the last step of all runs shows
	Speed   int   `json:"speed"`
	Speeds  []int `json:"speeds"`

	// Starts counts the times that runs have begun, so it changes whenever they are replaced.
	Starts int         `json:"starts"`
	Runs   []RunStatus `json:"runs"`
	Camera Camera      `json:"camera"` // as it is in effect, so its Zoom is not 0
	Layers Layers      `json:"layers"`
	Light  bool        `json:"light"`

	Aim int `json:"aim"`
	// Rivals are the built-in solvers' results, once a person's run has ended.
	Rivals    []referee.Result `json:"rivals"`
	Edits     Edits            `json:"edits"`
	Inspected *Inspection      `json:"inspected"`
	Bits      *Bits            `json:"bits"`
}

// MazeStatus describes the maze.
type MazeStatus struct {
	Name    string     `json:"name"`
	IsID    bool       `json:"isID"`
	Kind    world.Kind `json:"kind"`
	Tower   bool       `json:"tower"`
	Size    []int      `json:"size"`
	Levels  int        `json:"levels"`  // the most that [Cut] takes
	Formats []string   `json:"formats"` // that can hold it, for [Session.Save]
	Solvers []Choice   `json:"solvers"`
}

// Choice is an entry of a menu.
type Choice struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Busy is work under way, which [Cancel] stops.
type Busy struct {
	Text string `json:"text"`
	// Done runs from 0 to 1, perhaps several times, or is -1 if there is no telling.
	Done    float64 `json:"done"`
	Loading bool    `json:"loading"` // a maze, rather than a run
}

// Message is something to tell the viewer, if its Text is not empty.
type Message struct {
	Text    string `json:"text"`
	Problem bool   `json:"problem"`
	Serial  int    `json:"serial"` // tells a repeated message from the same one
}

// RunStatus is a run at the present step.
type RunStatus struct {
	Solver string       `json:"solver"`
	About  string       `json:"about"`
	Counts trace.Counts `json:"counts"`
	// Happened tells of the step, such as "bumped north" or "fell 3 levels".
	Happened string `json:"happened"`
	// Reason is the solver's, for its next move.
	Reason string `json:"reason"`
	// Queue is the front of the queue of a search with a map.
	Queue       []string `json:"queue"`
	QueueLength int      `json:"queueLength"`
	// Result and Ending, a sentence, are there once the run's last step shows.
	Result *referee.Result `json:"result"`
	Ending string          `json:"ending"`
}

// Edits is the state of the editor.
type Edits struct {
	Tools   []Choice `json:"tools"`
	Tool    string   `json:"tool"`
	CanUndo bool     `json:"canUndo"`
	CanRedo bool     `json:"canRedo"`
	Unsaved bool     `json:"unsaved"`
	// Verdict, when editing, says whether the maze has a way out, and of any pits. Trouble is set if it is unsound.
	Verdict string `json:"verdict"`
	Trouble bool   `json:"trouble"`
}

// Status returns the present status.
func (s *Session) Status() Status {
	p := &s.playback
	status := Status{
		Busy: s.busy(), Message: s.message, Mode: s.mode, Speed: p.speed, Speeds: append([]int(nil), speeds...),
		Camera: s.camera.Camera, Layers: s.layers, Light: s.light, Starts: s.starts,
	}
	if s.editing.held != nil {
		status.Question = "Your edits to this maze are not saved. Discard them?"
	}
	if s.maze == nil {
		return status
	}
	status.Maze, status.Edits, status.Inspected, status.Bits = s.mazeStatus(), s.edits(), s.inspect(), s.bits()
	status.Step, status.Steps, status.Ended = p.step, s.steps(), s.ended()
	status.Playing = s.underWay()
	status.Aim, status.Rivals = s.person.aim, s.person.rivals
	if len(s.viewports) > 0 {
		status.Camera = s.resolved(s.viewports[0].Scene, s.viewports[0].Room())
	}
	for _, r := range s.runs {
		status.Runs = append(status.Runs, s.runStatus(r))
	}
	return status
}

func (s *Session) busy() *Busy {
	switch {
	case s.loading != nil:
		return &Busy{"Opening " + s.loading.name, min(s.loading.task.fraction, 1), true}
	case s.solving() && s.mode != Playing:
		return &Busy{"Solving", -1, false}
	}
	return nil
}

func (s *Session) mazeStatus() *MazeStatus {
	m := s.maze
	status := &MazeStatus{
		Name: m.name, IsID: m.id != nil, Kind: m.world.Kind(), Tower: m.isTower(),
		Size: m.world.Size(), Levels: m.levels(), Formats: format.For(m.world),
	}
	for _, e := range s.entrants() {
		status.Solvers = append(status.Solvers, Choice{e.Name, e.About})
	}
	return status
}

func (s *Session) runStatus(r *run) RunStatus {
	step, notes := min(s.playback.step, r.trace.Steps()), r.trace.Notes()
	status := RunStatus{Solver: r.name, About: r.about, Reason: notes.ReasonAt(step)}
	_, status.Counts = r.trace.Seek(step)
	if step > 0 {
		status.Happened = happened(r.trace.Step(step), s.maze.world.Kind())
	}
	queue := notes.QueueAt(step)
	status.QueueLength = queue.Length
	for _, entry := range queue.Front {
		status.Queue = append(status.Queue, queued(entry, s.maze.world.Kind()))
	}
	if r.finished() && step == r.trace.Steps() && (s.playback.phase == 1 || step < s.playback.step) {
		status.Result, status.Ending = &r.result, ending(r.result)
	}
	return status
}

func (s *Session) edits() Edits {
	h := &s.editing
	edits := Edits{Tool: s.tool().Name, CanUndo: h.current > 0, CanRedo: h.current < len(h.versions)-1, Unsaved: h.unsaved()}
	for _, tool := range editor.Tools(s.maze.world) {
		edits.Tools = append(edits.Tools, Choice{tool.Name, tool.Label})
	}
	if r := s.runs[0]; s.mode == Editing && r.guiding != nil && r.guiding.done && r.guides.withPits {
		edits.Verdict, edits.Trouble = verdict(r.guides)
	}
	return edits
}
