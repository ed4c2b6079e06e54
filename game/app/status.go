package app

import (
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/present"
	"lampless/game/internal/preview"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Status is all that a host shows around the picture.
type Status struct {
	// Maze is nil until the first has loaded.
	Maze    *MazeStatus `json:"maze"`
	Busy    *Busy       `json:"busy"`
	Message Message     `json:"message"`
	// Question, if not empty, waits for [control.Confirm] or [control.Dismiss].
	Question string  `json:"question"`
	Answers  Answers `json:"answers"`
	// Import is the preview of a file that needed a guess. It gives way to a Question.
	Import *preview.Import `json:"import,omitempty"`
	Mode   control.Mode    `json:"mode"`
	// Activity is one of the [Activities].
	Activity string `json:"activity"`

	Step    int   `json:"step"`
	Steps   int   `json:"steps"` // so far
	Playing bool  `json:"playing"`
	Ended   bool  `json:"ended"` // the last step of all runs shows
	Speed   int   `json:"speed"`
	Speeds  []int `json:"speeds"`
	// Clock is nil in a maze that has no contest clock.
	Clock *ClockStatus `json:"clock"`

	// Starts counts the times that runs have begun, so it changes whenever they are replaced.
	Starts int         `json:"starts"`
	Runs   []RunStatus `json:"runs"`
	// Findings are those of all the runs so far, in the order of their steps, whichever step shows.
	Findings []RunFinding `json:"findings,omitempty"`
	// Logs has one for each run that has logged anything.
	Logs []Log `json:"logs,omitempty"`
	// Scores is a table, headings first: a race's scoreboard, or a person's result among the solvers'.
	Scores [][]string `json:"scores"`
	// ScoresNote, if not empty, goes under the Scores.
	ScoresNote string `json:"scoresNote,omitempty"`
	// Code is the pseudocode of a classic solver that runs alone.
	Code []present.CodeLine `json:"code"`
	// CanQuiz says that such a solver can be predicted.
	CanQuiz bool `json:"canQuiz"`
	// Source is a few lines of an outside solver that runs alone, if its trace holds its source.
	Source []present.CodeLine `json:"source"`
	// Probes is there while a blind solver that runs alone in a mine is paused, with its thinking shown.
	Probes *present.Probes `json:"probes,omitempty"`
	// Explorer is nil unless one runs.
	Explorer *ExplorerStatus `json:"explorer,omitempty"`
	// Estimate is nil unless one has been chosen, or a search runs that has one.
	Estimate *EstimateStatus `json:"estimate,omitempty"`
	// Weight is nil unless an A* runs.
	Weight *Weight        `json:"weight,omitempty"`
	Camera control.Camera `json:"camera"` // as it is in effect, so its Zoom is not 0
	Layers control.Layers `json:"layers"`
	Light  bool           `json:"light"`
	// Margins are what a host's cards must leave clear.
	Margins Margins `json:"margins"`

	// Walking is set while a person's run can take more moves, whichever step shows.
	Walking bool `json:"walking"`
	// JustEnded is set for a moment after that, while Restart and NewMaze are taken for stray presses, and ignored.
	JustEnded bool        `json:"justEnded"`
	Aim       int         `json:"aim"`
	Edits     Edits       `json:"edits"`
	Quiz      *Quiz       `json:"quiz"`
	Inspected *Inspection `json:"inspected"`
	// Memory tells of the bit or the byte whose formula shows, while the picture has a panel of bytes.
	Memory string `json:"memory,omitempty"`
	// Storey is that of the [control.State].
	Storey *int `json:"storey,omitempty"`
}

// Margins are the pixels along the picture's top and bottom that its key, inset and caption take.
type Margins struct {
	Top    int `json:"top"`
	Bottom int `json:"bottom"`
}

// Answers are the labels of a question's buttons.
type Answers struct {
	Yes string `json:"yes"`
	No  string `json:"no"`
	// Save is set if saving the maze first would keep what is at stake.
	Save bool `json:"save"`
}

// MazeStatus describes the maze.
type MazeStatus struct {
	Name    string       `json:"name"`
	IsID    bool         `json:"isID"`
	Kind    world.Kind   `json:"kind"`
	Shape   *world.Shape `json:"shape"`
	Level   string       `json:"level"` // what one of its Levels is called
	Size    []int        `json:"size"`
	Levels  int          `json:"levels"`  // the most that [control.Cut] takes
	Moves   int          `json:"moves"`   // 4 or 8 in a grid, for [control.SetMoves], and elsewhere 0
	Formats []string     `json:"formats"` // that can hold it, for [Session.Save]
	Solvers []Choice     `json:"solvers"`
	// Elsewhere has each recorded run that sits out, with the name of its maze, for [control.OpenMazeOf].
	Elsewhere []Choice `json:"elsewhere"`
}

// Choice is an entry of a menu.
type Choice struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Busy is work under way, which [control.Cancel] stops.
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

	// lasting is set if it holds for as long as the maze shows, and so stays until it is put away.
	lasting bool
}

// RunStatus is a run at the present step.
type RunStatus struct {
	Solver string       `json:"solver"`
	About  string       `json:"about"`
	Counts trace.Counts `json:"counts"`
	// Tallies are the counts worth showing, with their nouns.
	Tallies []present.Tally `json:"tallies"`
	// Happened tells of the step, such as "bumped north" or "fell 3 levels".
	Happened string `json:"happened"`
	// Caption is that as a sentence, or empty if the picture says as much itself.
	Caption string `json:"caption"`
	// Next gives the solver's reason for its next move, for a caption.
	Next string `json:"next"`
	// Line is that of the solver's own source which made the step, counting from 1, or 0.
	Line int `json:"line"`
	// Queue is the front of the queue of a search with a map.
	Queue       []string `json:"queue"`
	QueueLength int      `json:"queueLength"`
	// Result and Ending, a sentence, are there once the run's last step shows.
	Result *referee.Result `json:"result"`
	Ending string          `json:"ending"`
	// Trouble is set with an Ending that is no clean success.
	Trouble bool `json:"trouble"`
}

// Edits is the state of the editor.
type Edits struct {
	Tools   []Choice `json:"tools"`
	Tool    string   `json:"tool"`
	Hint    string   `json:"hint"`             // on how to use the tool
	Paints  bool     `json:"paints,omitempty"` // a drag on the maze is a stroke of the tool
	CanUndo bool     `json:"canUndo"`
	CanRedo bool     `json:"canRedo"`
	Unsaved bool     `json:"unsaved"`
	// Verdict, when editing, says whether the maze has a way out, and of any pits. Trouble is set if it is unsound.
	Verdict string `json:"verdict"`
	Trouble bool   `json:"trouble"`
	// Rules is there when editing a maze that could be a micromouse contest's.
	Rules *present.Rules `json:"rules"`
}

// Inspection is what a solver knows of the point under the cursor.
type Inspection struct {
	Place  string `json:"place"`  // such as "Cell (3, 4), storey 2"
	Solver string `json:"solver"` // whose knowledge it is
	Knows  string `json:"knows"`  // such as "A wall, known since step 12"
	Note   string `json:"note,omitempty"`
	// Since is the step at which the point becomes known, which may lie ahead, or -1. [control.Act] goes there.
	Since  int  `json:"since"`
	Pinned bool `json:"pinned"`
}
