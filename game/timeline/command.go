package timeline

import (
	"fmt"
	"math"
)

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
	// Force replaces the maze without asking, even if edits are unsaved.
	Force bool   `json:"force,omitempty"`
	State *State `json:"state,omitempty"`
	Data  []byte `json:"-"`
}

// Verb names a command.
type Verb string

// The maze and its solvers. A command that would lose edits waits for [Confirm]; see [Status.Question].
const (
	Open     Verb = "open"      // Text is an ID
	OpenFile Verb = "open-file" // Data is a maze or a trace, Text its name; N and To are the columns and rows of bare bits
	Restore  Verb = "restore"   // State; Text, if any, is told to the viewer once it shows
	NewMaze  Verb = "new-maze"  // the next seed of the same kind and size
	Confirm  Verb = "confirm"   // answers the question with yes
	Dismiss  Verb = "dismiss"   // answers it with no, or else puts away the message and the cursor
	Cancel   Verb = "cancel"    // stops loading, or else solving
	Solve    Verb = "solve"     // Names are one solver, or two to four for a race
	Join     Verb = "join"      // Data is a trace of this maze, which joins the race
	Rerun    Verb = "rerun"     // runs the solvers again, a rebuilt program included
)

// The timeline.
const (
	Play      Verb = "play"      // On; from the start, if at the end
	Step      Verb = "step"      // N steps on, or back
	Seek      Verb = "seek"      // to step N, as soon as it has been recorded
	End       Verb = "end"       // to the last step
	Discovery Verb = "discovery" // to the next step that finds new ground
	Restart   Verb = "restart"   // to step 0
	Speed     Verb = "speed"     // N moves a second, or [Instant]
	Faster    Verb = "faster"    // N places on, or back, in [Status.Speeds]
	Loop      Verb = "loop"      // On; over the steps from N to To, where 0 is the last
)

// The picture.
const (
	Rotate  Verb = "rotate" // by N quarter turns
	Zoom    Verb = "zoom"   // By a factor, about the middle
	Pan     Verb = "pan"    // moves the maze by X and Y
	Fit     Verb = "fit"
	View    Verb = "view"   // the Camera and the Layers of State
	Follow  Verb = "follow" // On
	Spread  Verb = "spread" // On
	Cut     Verb = "cut"    // shows the lowest N levels, or all for 0
	Level   Verb = "level"  // N up or down: the aim when playing, and otherwise the cut
	Layer   Verb = "layer"  // On; Text is truth, thinking, topDown or bits
	Theme   Verb = "theme"  // Text is light or dark; anything else flips it
	Calm    Verb = "calm"   // On; reduced motion
	SetMode Verb = "mode"   // Text is a [Mode]
)

// Playing, editing and inspecting.
const (
	Walk       Verb = "walk"        // the way that X and Y point on the screen, aimed N higher than the aim
	Aim        Verb = "aim"         // N is -1, 0 or 1
	GiveUp     Verb = "give-up"     // ends a person's run
	SetTool    Verb = "tool"        // Text is one of [Edits.Tools]
	Undo       Verb = "undo"        // takes back an edit
	Redo       Verb = "redo"        // makes it again
	Saved      Verb = "saved"       // says that the edits are safe or, if On is false, that the maze as opened is not
	MoveCursor Verb = "move-cursor" // the way that X and Y point on the screen, and N levels up
	Act        Verb = "act"         // at the cursor: edits, or else jumps to the step at which it became known
	PointAtBit Verb = "point-bit"   // N is 8·byte + bit, or -1 for none
	FlipBit    Verb = "flip-bit"    // N likewise
	BitsStorey Verb = "bits-storey" // N is the storey whose bits show, from 0
)

// Raw input, which the session turns into the commands above.
const (
	Key     Verb = "key"     // Text is the key's name in a browser, after "Ctrl+" and "Shift+"; see [Session.Lookup]
	Press   Verb = "press"   // pointer N goes down at X, Y
	Move    Verb = "move"    // pointer N moves to X, Y, down or not
	Release Verb = "release" // pointer N comes up at X, Y
	Leave   Verb = "leave"   // pointer N has gone, or its gesture was taken over
	Wheel   Verb = "wheel"   // zooms By a factor, about X, Y
)

// Do carries out a command. An error also becomes the [Status.Message], and leaves the maze as it was.
func (s *Session) Do(c Command) error {
	s.touched = true
	err := s.dispatch(c)
	if err != nil {
		s.Say(err.Error(), true)
	}
	return err
}

func (s *Session) dispatch(c Command) error {
	if sum := c.X + c.Y + c.By; math.IsNaN(sum) || math.Abs(c.X)+math.Abs(c.Y)+math.Abs(c.By) > 1e9 {
		return fmt.Errorf("the command %q has a number out of range", c.Do)
	}
	if handled, err := s.doAnyTime(c); handled {
		return err
	}
	switch raw := c.Do == Press || c.Do == Move || c.Do == Release || c.Do == Leave || c.Do == Wheel; {
	case raw && s.viewports != nil:
		return s.point(c)
	case raw:
	case s.loading != nil:
		s.loading.postponed = append(s.loading.postponed, c) // it is meant for the maze to come
	case s.maze != nil:
		return s.doWithMaze(c)
	}
	return nil
}

// doAnyTime carries out the commands that need no maze.
func (s *Session) doAnyTime(c Command) (handled bool, err error) {
	switch c.Do {
	case Open, OpenFile, Restore, NewMaze:
		err = s.replaceMaze(c)
	case Confirm:
		err = s.confirm()
	case Dismiss:
		s.dismiss()
	case Cancel:
		s.cancel()
	case Speed:
		s.playback.speed = min(max(c.N, 0), fastest)
	case Faster:
		s.playback.shift(c.N)
	case Layer:
		err = s.setLayer(c)
	case Theme:
		s.light = c.Text == "light" || c.Text != "dark" && !s.light
	case Calm:
		c.set(&s.calm)
	case Key:
		if bound, found := s.Lookup(c.Text); found {
			err = s.dispatch(bound)
		}
	default:
		return false, nil
	}
	return true, err
}

func (s *Session) doWithMaze(c Command) error {
	switch c.Do {
	case Solve:
		return s.choose(c.Names)
	case Join:
		s.join(c.Data)
	case Rerun:
		s.startRuns()
	case View:
		s.setView(c.State)
	case SetMode:
		return s.setMode(Mode(c.Text))
	case Play, Step, Seek, End, Discovery, Restart, Loop:
		s.control(c)
	case Rotate, Zoom, Pan, Fit, Follow, Spread, Cut, Level:
		s.aimCamera(c)
	case Walk, Aim, GiveUp:
		s.steer(c)
	case SetTool, Undo, Redo, Saved:
		return s.edit(c)
	case MoveCursor:
		s.moveCursor(c)
	case Act:
		return s.act()
	case PointAtBit, FlipBit, BitsStorey:
		return s.inspectBits(c)
	default:
		return fmt.Errorf("there is no command %.40q", c.Do)
	}
	return nil
}

// set applies On to a switch.
func (c Command) set(on *bool) { *on = c.On == nil && !*on || c.On != nil && *c.On }

func (s *Session) setLayer(c Command) error {
	layer, found := map[string]*bool{
		"truth": &s.layers.Truth, "thinking": &s.layers.Thinking, "topDown": &s.layers.TopDown, "bits": &s.layers.Bits,
	}[c.Text]
	if !found {
		return fmt.Errorf("there is no layer %.40q; choose from truth, thinking, topDown, bits", c.Text)
	}
	c.set(layer)
	return nil
}

func errMissing(what string) error { return fmt.Errorf("the command has no %s", what) }
