// Package control is the language in which the application is driven: each [Command] that a viewer
// can give, and the [State] that it can be put in. The rest of game builds on it, and it imports none of that.
package control

// Command is one thing that the viewer asks for: a value of one of the types in [Commands], or [Forced].
//
// Three fields mean the same in each that has them. On sets a switch, and nil flips it. X and Y are in the viewer's
// pixels, from the picture's top left corner. With Play, a viewer who is watching sees the run played once it has come.
type Command any

// Forced goes ahead without asking. Any other command that would lose work waits for [Confirm].
type Forced struct{ Command Command }

// Commands has one of each type, which is how the page comes to know of it.
var Commands = []Command{
	Open{}, Sample{}, OpenFile{}, Drop{}, OpenMazeOf{}, Restore{}, NewMaze{}, Confirm{}, Dismiss{}, Cancel{},
	FlipSolid{}, PickEndpoint{}, PlaceEndpoint{},
	Solve{}, Racer{}, Join{}, ShowRun{}, SetRobot{}, SetWeight{}, SetEstimate{}, SetSense{}, SetMoves{}, Rerun{}, SetMode{}, Begin{},
	Play{}, Step{}, Seek{}, SeekRun{}, End{}, Discovery{}, Fall{}, Restart{}, Speed{}, Faster{}, ByClock{}, Loop{},
	Rotate{}, Zoom{}, Pan{}, Fit{}, Usual{}, Known{}, Close{}, Plan{}, Follow{}, Spread{}, Cut{}, Level{}, View{}, Layer{}, Light{}, ReducedMotion{},
	Walk{}, Aim{}, GiveUp{}, SetTool{}, Undo{}, Redo{}, Saved{}, MoveCursor{}, Choose{}, Act{}, FlipBit{},
	Key{}, Press{}, Move{}, Release{}, Leave{}, Wheel{},
}

// The maze.
type (
	Open struct {
		ID   string
		Play bool
	}
	Sample   Open     // also brings a speed, for that maze alone
	OpenFile struct { // a maze or a trace
		Name       string
		Data       []byte
		Cols, Rows int    // of bare wall bits
		Format     string // "" for what it looks like
		// As the flags of the same names take them.
		Solid, Start string
		Goals        []string
		Play         bool
	}
	Drop struct { // a maze, or up to four traces for a race, each under its file's name; a maze that needs a guess is previewed
		Files      []File
		Cols, Rows int
		Format     string
		Play       bool
	}
	OpenMazeOf struct{ Run string } // goes back to the maze of a recorded run that sits out
	Restore    struct {
		State State
		Note  string // told to the viewer once it shows
		Play  bool
	}
	NewMaze struct{ Play bool } // the next seed of the same kind and size
	Confirm struct{}            // answers the question with yes, or accepts the preview
	Dismiss struct{}            // answers it with no, or cancels the preview, or else puts away the message and the cursor
	Cancel  struct{}            // stops loading, or else solving
)

// The preview of a file's reading, which also takes [SetMoves].
type (
	FlipSolid     struct{ Value string }      // makes one of the file's values solid, or open
	PickEndpoint  struct{ Endpoint Endpoint } // chooses what the next one places
	PlaceEndpoint struct{ X, Y float64 }      // in the squares of the preview's sheet
)

// Endpoint is one end of a route.
type Endpoint string

// The endpoints.
const (
	StartPoint Endpoint = "start"
	GoalPoint  Endpoint = "goal"
)

// File is one of those that were dropped.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"-"`
	// Size tells [Decode] how many of the bytes are this file's.
	Size uint `json:"size"`
}

// Who runs.
type (
	Solve struct{ Solvers []string } // one, or two to four for a race
	Racer struct{ Solver string }    // adds it to the race, or takes it out
	Join  struct {                   // a trace file of this maze joins the race
		Name string
		Data []byte
		Play bool
	}
	ShowRun struct { // a trace file of this maze outdates the last of its solver
		Data   []byte
		Rivals []string // nil for those of any race that shows
		Play   bool
	}
	SetRobot    struct{ Settings string } // such as "top=4,accel=12"
	SetWeight   struct{ Weight float64 }  // the W of an A* that runs
	SetSense    struct{ Cells int }       // how far an explorer sees, or 0 for the usual
	SetEstimate struct{ Name string }     // the h of the searches, such as "octile", or "" for the maze's own
	SetMoves    struct{ Moves int }       // a grid is walked 4 ways, or 8
	Rerun       struct{}                  // runs the solvers again, a rebuilt program included
	SetMode     struct{ Mode Mode }
	Begin       struct{ Activity string } // a press of a mode's button, or of Race
)

// The timeline.
type (
	Play struct{ On *bool } // from the start, if at the end
	Step struct{ By int }
	Seek struct {
		Step int     // shown as soon as it has been recorded
		Snap float64 // a one-way fall within so many steps is shown instead
	}
	// SeekRun pauses at a step of one of the runs, and leaves the clock if that does not show it.
	SeekRun   struct{ Run, Step int }
	End       struct{}
	Discovery struct{}            // goes to the next step that finds new ground
	Fall      struct{ Back bool } // goes to the next one-way fall
	Restart   struct{}
	Speed     struct{ Rate int } // moves a second, or [Instant]
	Faster    struct{ By int }   // places in the menu of speeds
	ByClock   struct{ On *bool } // each mouse drives its best run, and a step is an eighth of the contest's second
	Loop      struct {
		On       *bool
		From, To int // a To of 0 is the last step
	}
)

// The picture.
type (
	Rotate struct{ Quarters int }
	Zoom   struct{ Factor float64 }
	Pan    struct{ X, Y float64 } // moves the maze by so much
	Fit    struct{}
	Usual  struct{}           // the camera that suits the maze
	Known  struct{}           // frames what is known
	Close  struct{ On *bool } // the close view of a mine, or else its map
	Plan   struct{ On *bool } // from straight above, north up
	Follow struct{ On *bool }
	Spread struct{ On *bool }
	Cut    struct{ Levels int } // shows the lowest so many, or all for 0
	Level  struct{ By int }     // raises the aim when playing, and otherwise the cut
	View   struct {             // what is nil stays
		Camera *Camera
		Layers *Layers
	}
	Layer struct {
		Name string // a field of [Layers], as its JSON has it
		On   *bool
	}
	Light         struct{ On *bool } // the theme
	ReducedMotion struct{ On bool }
)

// Playing, editing, answering and inspecting.
type (
	Walk struct {
		Side   Side
		X, Y   float64 // with no Side, the move is the one that looks most like this direction
		Higher int     // than the aim
	}
	Aim        struct{ Climb int } // -1, 0 or 1
	GiveUp     struct{}
	SetTool    struct{ Name string } // "" for the next
	Undo       struct{}
	Redo       struct{}
	Saved      struct{} // says that the edits are in a file
	MoveCursor struct {
		Side Side
		Up   int // levels, in place of a Side
	}
	Choose  struct{ By int }  // puts the cursor on a quiz's next answer or, below 0, the one before
	Act     struct{}          // at the cursor: edits, answers, or else goes to the step at which it became known
	FlipBit struct{ Bit int } // 8·byte + bit, in the storey that the bit inspector shows
)

// Raw input, which the application turns into the commands above.
type (
	Key   struct{ Name string } // as a browser names it, after "Ctrl+" and "Shift+"
	Press struct {
		Pointer int
		X, Y    float64
		Shift   bool // pans where a drag would orbit or paint, and orbits where it would pan
	}
	Move struct { // whether it is down or not
		Pointer int
		X, Y    float64
	}
	Release Move
	Leave   struct{ Pointer int } // it has gone, or its gesture was taken over
	Wheel   struct{ X, Y, Factor float64 }
)

// Side is one of the screen's. It stands for the maze's axis that points most that way.
type Side string

// The sides.
const (
	Up    Side = "up"
	Right Side = "right"
	Down  Side = "down"
	Left  Side = "left"
)

// Sides is clockwise.
var Sides = []Side{Up, Right, Down, Left}
