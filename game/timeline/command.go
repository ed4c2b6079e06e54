package timeline

import "lampless/game/internal/scene"

// Command is one thing that the viewer asks for. Each [Verb] says which fields it reads.
type Command struct {
	Do    Verb     `json:"do"`
	Text  string   `json:"text,omitempty"`
	Names []string `json:"names,omitempty"`
	N     int      `json:"n,omitempty"`
	To    int      `json:"to,omitempty"`
	// On sets a switch. Nil flips it.
	On *bool `json:"on,omitempty"`
	// X and Y are in the viewer's pixels, from the picture's top left corner.
	X  float64 `json:"x,omitempty"`
	Y  float64 `json:"y,omitempty"`
	By float64 `json:"by,omitempty"`
	// Force goes ahead without asking, even if that loses unsaved edits or a walk.
	Force bool   `json:"force,omitempty"`
	State *State `json:"state,omitempty"`
	Data  []byte `json:"-"`
}

// Verb names a command.
type Verb string

// The maze. With On, a viewer who is watching sees it played once it has come.
// A command that would lose unsaved edits waits for [Confirm]; see [Status.Question].
const (
	Open     Verb = "open"      // Text is an ID
	OpenFile Verb = "open-file" // Data is a maze or a trace, Text its name; N and To are the columns and rows of bare bits; Names may hold a format to read it as
	Sample   Verb = "sample"    // Text is the ID of one of the [Samples], which brings a speed for that maze alone
	Restore  Verb = "restore"   // State; Text, if any, is told to the viewer once it shows
	NewMaze  Verb = "new-maze"  // the next seed of the same kind and size
	Confirm  Verb = "confirm"   // answers the question with yes
	Dismiss  Verb = "dismiss"   // answers it with no, or else puts away the message and the cursor
	Cancel   Verb = "cancel"    // stops loading, or else solving
)

// Who runs. Join and ShowRun take On as [Open] does.
const (
	Solve     Verb = "solve"    // Names are one solver, or two to four for a race
	Racer     Verb = "racer"    // Text is a solver to add to the race, or to take out
	Join      Verb = "join"     // Data is a trace of this maze, which joins the race
	ShowRun   Verb = "show-run" // Data is a trace of this maze, which outdates the last of its solver; it races Names, or any race that shows
	SetRobot  Verb = "robot"    // Text is a list such as "top=4,accel=12"; see [clock.ParseRobot]
	SetWeight Verb = "weight"   // By is the W of an A* that runs; see [Status.Weight]
	Rerun     Verb = "rerun"    // runs the solvers again, a rebuilt program included
)

// The timeline.
const (
	Play      Verb = "play"      // On; from the start, if at the end
	Step      Verb = "step"      // N steps on, or back
	Seek      Verb = "seek"      // to step N, as soon as it has been recorded, or to a one-way fall within By steps of it
	End       Verb = "end"       // to the last step
	Discovery Verb = "discovery" // to the next step that finds new ground
	Fall      Verb = "fall"      // to the next one-way fall or, if N is negative, the last
	Restart   Verb = "restart"   // to step 0
	Speed     Verb = "speed"     // N moves a second, or [Instant]
	Faster    Verb = "faster"    // N places on, or back, in [Status.Speeds]
	ByClock   Verb = "clock"     // On; each mouse drives its best run by the contest clock, and a step is an eighth of its second
	Loop      Verb = "loop"      // On; over the steps from N to To, where 0 is the last
)

// The picture.
const (
	Rotate  Verb = "rotate" // by N quarter turns
	Zoom    Verb = "zoom"   // By a factor, about the middle
	Pan     Verb = "pan"    // moves the maze by X and Y
	Fit     Verb = "fit"
	Known   Verb = "known"  // frames what is known; see [Camera.Known]
	Plan    Verb = "plan"   // On; from straight above, north up
	View    Verb = "view"   // the Camera and the Layers of State
	Follow  Verb = "follow" // On
	Spread  Verb = "spread" // On
	Cut     Verb = "cut"    // shows the lowest N levels, or all for 0
	Level   Verb = "level"  // N up or down: the aim when playing, and otherwise the cut
	Layer   Verb = "layer"  // On; Text is a field of [Layers], as its JSON has it
	Theme   Verb = "theme"  // Text is light or dark; anything else flips it
	SetMode Verb = "mode"   // Text is a [Mode]
	Begin   Verb = "begin"  // Text is one of the [Activities]

	ReducedMotion Verb = "calm" // On
)

// Calm is [ReducedMotion].
//
// Deprecated: use ReducedMotion.
const Calm = ReducedMotion

// Playing, editing, answering and inspecting. In place of X and Y, a Text of up, right, down or left is the maze's axis that points most that way.
const (
	Walk       Verb = "walk"        // the way that X and Y point on the screen, aimed N higher than the aim
	Aim        Verb = "aim"         // N is -1, 0 or 1
	GiveUp     Verb = "give-up"     // ends a person's run
	SetTool    Verb = "tool"        // Text is one of [Edits.Tools]
	Undo       Verb = "undo"        // takes back an edit
	Redo       Verb = "redo"        // makes it again
	Saved      Verb = "saved"       // says that the edits are safe or, if On is false, that the maze as opened is not
	MoveCursor Verb = "move-cursor" // the way that X and Y point on the screen, and N levels up
	Choose     Verb = "choose"      // in a quiz, puts the cursor on the next answer or, if N is negative, the one before
	Act        Verb = "act"         // at the cursor: edits, answers, or else jumps to the step at which it became known
	PointAtBit Verb = "point-bit"   // N is 8·byte + bit, or -1 for none
	FlipBit    Verb = "flip-bit"    // N likewise
	BitsStorey Verb = "bits-storey" // N is the storey whose bits show, from 0
)

// Raw input, which the session turns into the commands above.
const (
	Key     Verb = "key"     // Text is the key's name in a browser, after "Ctrl+" and "Shift+"; see [Session.Lookup]
	Press   Verb = "press"   // pointer N goes down at X, Y; its drag orbits, or pans a maze that is zoomed in, and with On does the other; a brush paints, and with On pans
	Move    Verb = "move"    // pointer N moves to X, Y, down or not
	Release Verb = "release" // pointer N comes up at X, Y
	Leave   Verb = "leave"   // pointer N has gone, or its gesture was taken over
	Wheel   Verb = "wheel"   // zooms By a factor, about X, Y
)

// on returns what On makes of a switch that is now so.
func (c Command) on(now bool) bool {
	if c.On == nil {
		return !now
	}
	return *c.On
}

func (c Command) point() scene.Point { return scene.Point{X: float32(c.X), Y: float32(c.Y)} }
