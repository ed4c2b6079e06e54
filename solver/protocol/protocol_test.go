package protocol

import (
	"image/color"
	"strings"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

const (
	open3x3 = `
o---o---o---o
|           |
o   o   o   o
|           |
o   o   o   o
|           |
o---o---o---o`
	// The goal is (2, 1).
	walled5x3 = `
o---o---o---o---o---o
|                   |
o   o---o   o   o   o
|           |       |
o   o   o   o   o   o
|   |               |
o---o---o---o---o---o`
	marked = `
o---o---o---o
| G   G     |
o   o   o   o
|         S |
o---o---o---o`
	mine = "#####\n#####\n#####\n\n#####\n#S.##\n#####\n\n#####\n##...\n#####\n\n#####\n#####\n#####\n"
)

// named returns what a script writes for an error. A slip is "?" and the command that was meant.
func named(err error) string {
	if slip, ok := err.(Slip); ok {
		return "?" + slip.Meant
	}
	return map[error]string{errChatter: "!chatter", errDrawing: "!drawing", ErrWrongWorld: "!world"}[err]
}

// play runs a script of "line=reply" steps parted by semicolons. A step with no
// "=" is any valid command, and PRESS is the Reset button.
func play(t *testing.T, maze, script string) (*trace.Trace, referee.Result) {
	t.Helper()
	w, _, err := format.Read([]byte(maze), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var reset Button
	run := func(in Interpreter) error {
		for step := range strings.SplitSeq(script, ";") {
			if step == "PRESS" {
				reset.Pressed.Store(true)
				continue
			}
			line, want, checked := strings.Cut(step, "=")
			reply, err := in.Do(line)
			if got := reply + named(err); checked && got != want || !checked && err != nil {
				t.Errorf("%s\n\t%q gave %q, want %q", script, line, got, want)
			}
		}
		return nil
	}
	tr := trace.New(w)
	return tr, referee.Run(w, referee.Solver{
		Mine:   func(w *referee.Walker) error { return run(NewWalker(w)) },
		Levels: func(w *referee.Walker) error { return run(NewWalker(w)) },
		Walls:  func(m *referee.Mouse) error { return run(NewMouse(m, &reset, false)) },
	}, referee.Options{Trace: tr})
}

func TestAWalkerInLevels(t *testing.T) {
	const levels = "levels 1\nS#G\n\n...\n"
	_, r := play(t, levels, "worldKind=levels;mineSize=3 1 2;position=0 0 0;mazeGoals=2 0 0;wall 1 0 0=true;wall 0 0 -1=true;wall 0 0 1=false;"+
		"move 1 0 0=bump 0 0 0;move 0 0 1=moved 0 0 1;move 1 0 0=moved 1 0 1;move 0 0 -1=bump 1 0 1;move 1 0 0;move 0 0 -1=exit 2 0 0")
	if r.Outcome != referee.Solved || r.Moves != 6 || r.Bumps != 2 || r.OneWay != 0 || r.Arrival != 6 || *r.Route != 4 {
		t.Errorf("got %+v", r)
	}
	_, r = play(t, levels, "searchStart=0 0 0;estimate 0 0 1=3;successors 0 0 0=1 0 0 1 1;isGoal 2 0 0=true;route 0 0 0 0 0 1 1 0 1 2 0 1 2 0 0=ack")
	if r.Outcome != referee.Solved || r.Moves != 4 {
		t.Errorf("got %+v", r)
	}
	for _, move := range []string{"move 1 0 1", "move 0 0 0", "move 0 0 2", "wall 1 1 0"} {
		if _, r := play(t, levels, move); r.Outcome != referee.Failed || !strings.Contains(r.Detail, "one part is -1 or 1") {
			t.Errorf("%s gave %+v", move, r)
		}
	}
}

func TestEachReplyingCommand(t *testing.T) {
	const toEdge = "moveForward;turnRight;moveForwardHalf;" // between (0, 1) and (1, 1), facing east
	for name, c := range map[string]struct {
		script        string
		x, y, heading int // the pose at the end, on the lattice
	}{
		"mazeWidth":       {"mazeWidth=5", 1, 1, 0},
		"mazeHeight":      {"mazeHeight=3", 1, 1, 0},
		"mazeStart":       {"mazeStart=0 0", 1, 1, 0},
		"mazeGoals":       {"mazeGoals=2 1", 1, 1, 0},
		"wallFront":       {"wallFront=false;wallFront 4=false;wallFront 5=true;wallFront 2000000000=true", 1, 1, 0},
		"wallRight":       {"wallRight=true;moveForward;wallRight=false;wallRight 4=false;wallRight 5=true", 1, 3, 0},
		"wallBack":        {"wallBack=true;moveForward;wallBack=false;wallBack 2=false;wallBack 3=true", 1, 3, 0},
		"wallLeft":        {"wallLeft=true;moveForward;turnRight;wallLeft 2=false;wallLeft 3=true", 1, 3, 2},
		"wallFrontLeft":   {"wallFrontLeft=true;" + toEdge + "wallFrontLeft=true;turnLeft;wallFrontLeft=false", 2, 3, 0},
		"wallFrontRight":  {"wallFrontRight=true;" + toEdge + "wallFrontRight=false;wallFrontRight 2=false;wallFrontRight 3=true", 2, 3, 2},
		"wallBackLeft":    {"wallBackLeft=true;" + toEdge + "wallBackLeft=false;turnRight;turnRight;wallBackLeft=false;turnLeft;wallBackLeft=true", 2, 3, 4},
		"wallBackRight":   {"wallBackRight=true;" + toEdge + "wallBackRight=false;turnRight;turnRight;wallBackRight=true", 2, 3, 6},
		"odd ranges":      {"wallRight 0=true;wallRight -3=true;wallRight x=true;wallFront x=false", 1, 1, 0},
		"along an edge":   {toEdge + "wallLeft=true;wallRight=true;wallFront=false;wallBack=false", 2, 3, 2},
		"moveForward":     {"moveForward=ack;turnRight;moveForward 2=ack", 5, 3, 2},
		"moveForwardHalf": {"moveForwardHalf=ack;moveForwardHalf 2=ack", 1, 4, 0},
		"blocked at once": {"turnRight;moveForward=crash;moveForwardHalf=crash", 1, 1, 2},
		"blocked later":   {"moveForward 9=crash", 1, 5, 0},
		"odd distances":   {"moveForward 0=crash;moveForward -1=crash;moveForward x=crash;moveForwardHalf 99999999999=crash", 1, 1, 0},
		"into a post":     {"turnRight45;moveForwardHalf=crash", 1, 1, 1},
		"a diagonal":      {toEdge + "turnRight45;moveForward=ack;moveForwardHalf=crash", 4, 1, 3},
		"turnLeft":        {"turnLeft=ack", 1, 1, 6},
		"turnLeft90":      {"turnLeft90=ack", 1, 1, 6},
		"turnLeft45":      {"turnLeft45=ack", 1, 1, 7},
		"turnRight":       {"turnRight=ack", 1, 1, 2},
		"turnRight90":     {"turnRight90=ack", 1, 1, 2},
		"turnRight45":     {"turnRight45=ack", 1, 1, 1},
		"wasReset":        {"wasReset=false;moveForward;PRESS;wasReset=true;wasReset=true", 1, 3, 0},
		"ackReset":        {toEdge + "PRESS;ackReset=ack;wasReset=false", 1, 1, 0},
		"spaces":          {"  moveForward   2 =ack", 1, 5, 0},
	} {
		t.Run(name, func(t *testing.T) {
			tr, _ := play(t, walled5x3, c.script)
			want := trace.Pose{At: world.Pos{X: c.x, Y: c.y}, Heading: world.Heading(c.heading)}
			if got := tr.Pose(tr.Steps()); got != want {
				t.Errorf("ended at %v, want %v", got, want)
			}
		})
	}
}

func TestEachStat(t *testing.T) {
	names := []string{
		"total-distance", "total-turns", "total-effective-distance",
		"current-run-distance", "current-run-turns", "current-run-effective-distance",
		"best-run-distance", "best-run-turns", "best-run-effective-distance", "score",
	}
	const (
		short = "moveForward;turnRight;moveForward;"
		long  = "moveForward 2;turnRight;moveForward;turnRight;moveForward;"
	)
	for name, c := range map[string]struct{ script, want string }{
		"at the start":           {"", "0 0 0  0 0 0  -1 -1 -1  2000"},
		"the short way":          {short, "4 1 4  4 1 4  4 1 4  5.5"},
		"the long way":           {long, "8 2 7  8 2 7  8 2 7  9.9"},
		"a half-step":            {"moveForwardHalf;", "1 0 1  1 0 1  -1 -1 -1  2000"},
		"three half-steps":       {"moveForwardHalf 3;", "3 0 2.5  3 0 2.5  -1 -1 -1  2000"},
		"a crash counts in full": {"moveForward 5;", "10 0 6  10 0 6  -1 -1 -1  2000"},
		"a refusal counts none":  {"turnLeft;moveForward;moveForward 0;", "0 1 0  0 0 0  -1 -1 -1  2000"},
		"turns before the run":   {"turnLeft45;turnRight45;" + short, "4 3 4  4 1 4  4 1 4  5.7"},
		"through the goal":       {"moveForward;turnRight;moveForward 2;", "6 1 5  6 1 5  -1 -1 -1  2000"},
		"on its western edge":    {"moveForward;turnRight;moveForwardHalf;", "3 1 3  3 1 3  3 1 3  4.4"},
		"on after the goal":      {short + "turnLeft;moveForward;", "6 2 6  4 1 4  4 1 4  5.8"},
		"home abandons the run":  {"moveForward;turnLeft;turnLeft;moveForward;turnLeft;", "4 3 4  4 2 4  -1 -1 -1  2000"},
		"a better second run":    {long + "moveForward;turnRight;moveForward;turnRight;" + short, "16 5 15  4 1 4  4 1 4  7"},
		"a reset costs 15, once": {short + "ackReset;ackReset;" + short, "8 2 23  4 1 19  4 1 4  7.5"},
		"but only when it runs":  {short + "ackReset;", "4 1 4  4 1 4  4 1 4  5.5"},
		"six digits":             {"moveForward 1234567;", "2469134 0 1.23457e+06  2469134 0 1.23457e+06  -1 -1 -1  2000"},
	} {
		t.Run(name, func(t *testing.T) {
			var asks []string
			for i, want := range strings.Fields(c.want) {
				asks = append(asks, "getStat "+names[i]+"="+want)
			}
			play(t, open3x3, c.script+strings.Join(asks, ";"))
		})
	}
}

func TestOnlyAMoveThatEndsInTheGoalArrives(t *testing.T) {
	for script, want := range map[string]referee.Outcome{
		"moveForward;turnRight;moveForward":   referee.Solved,
		"moveForward;turnRight;moveForward 2": referee.GaveUp,
	} {
		if _, result := play(t, open3x3, script); result.Outcome != want {
			t.Errorf("%s: %s, want %s", script, result.Outcome, want)
		}
	}
	play(t, walled5x3, "moveForward;turnRight;moveForward 7=crash;getStat best-run-turns=1")
}

func TestEachDrawingCommand(t *testing.T) {
	cell, northSide, eastSide := world.Pos{X: 7, Y: 3}, world.Pos{X: 7, Y: 4}, world.Pos{X: 8, Y: 3}
	orange := color.RGBA{179, 102, 0, 255}
	for _, c := range []struct {
		script string
		at     world.Pos
		want   trace.CellNote
	}{
		{"setWall 3 1 n=", northSide, trace.CellNote{Wall: true}},
		{"setWall 3 2 s=", northSide, trace.CellNote{Wall: true}},
		{"setWall 3 1 e=", eastSide, trace.CellNote{Wall: true}},
		{"setWall 4 1 w=", eastSide, trace.CellNote{Wall: true}},
		{"setWall 3 1 n;clearWall 3 2 s=", northSide, trace.CellNote{}},
		{"setWall 5 1 w=", world.Pos{X: 10, Y: 3}, trace.CellNote{}},
		{"setWall -1 0 e=", world.Pos{X: 0, Y: 1}, trace.CellNote{}},
		{"setColor 3  1 o=", cell, trace.CellNote{Tint: orange}},
		{"setColor 3 1 o;setText 3 1 a;clearColor 3 1=", cell, trace.CellNote{Label: "a"}},
		{"setColor 3 1 o;setText 3 1 a;clearAllColor=", cell, trace.CellNote{Label: "a"}},
		{"setColor 3 1 o;setText 3 1 a;clearText 3 1=", cell, trace.CellNote{Tint: orange}},
		{"setColor 3 1 o;setText 3 1 a;clearAllText=", cell, trace.CellNote{Tint: orange}},
		{"setColor 3 1 o;ackReset", cell, trace.CellNote{Tint: orange}},
		{"setText 3 1  a b=", cell, trace.CellNote{Label: " a b"}},
		{"setText 3 1 0123456789ab", cell, trace.CellNote{Label: "0123456789"}},
		{"setText 3 1 é\t∞", cell, trace.CellNote{Label: "???"}},
		{"setText 3 1", cell, trace.CellNote{Label: "setText 3 "}},
	} {
		tr, _ := play(t, walled5x3, c.script)
		if got := tr.Notes().CellNoteAt(c.at, 0); got != c.want {
			t.Errorf("%s: %+v, want %+v", c.script, got, c.want)
		}
	}
	for _, letter := range "kbacgorwyBCAGORVY" {
		play(t, walled5x3, "setColor 0 0 "+string(letter)+"=")
	}
}

func TestDrawingsRewind(t *testing.T) {
	tr, _ := play(t, walled5x3, "setText 0 0 one;moveForward;setText 0 0 two;moveForward;clearAllText")
	for step, want := range []string{"one", "two", ""} {
		if got := tr.Notes().CellNoteAt(world.Pos{X: 1, Y: 1}, step).Label; got != want {
			t.Errorf("step %d shows %q, want %q", step, got, want)
		}
	}
}

func TestInvalidLinesDoNothing(t *testing.T) {
	for want, lines := range map[string][]string{
		"!chatter":        {"", "Running...", "Hello", "at cell 3, 4", "x: 1", "12 7", "jump", "thinking", "moveForward: done"},
		"?moveForward":    {"MoveForward", "moveforward", "move_forward", "moveFoward", "moveForward()"},
		"?moveForward 2":  {"moveForward\t2", "moveForward 2 3", "moveForward(2)"},
		"?wallFront":      {"wallFront()"},
		"?turnLeft":       {"turnLeft 2"},
		"?mazeWidth":      {"mazeWidth 1"},
		"?setColor 0 0 r": {" setColor 0 0 r"},
		"?getStat score":  {"getStat", "getStat speed", "getStat scor"},
		"!drawing":        {"setWall 0 0", "setWall 0 0 N", "setWall a 0 n", "setColor 0 0 z", "setColor 0 0 r r", "clearColor 0", "setText 0", "setText  0 0 a", "clearText 0 0 0", "clearAllText 1", "clearAllColor 1"},
		"!world":          {"mineSize"},
	} {
		for _, line := range lines {
			if tr, _ := play(t, walled5x3, line+"="+want); tr.Len()+tr.Notes().Changes(0) > 0 {
				t.Errorf("%q left something in the trace", line)
			}
		}
	}
}

func TestMarksCanBeAskedFor(t *testing.T) {
	_, result := play(t, marked, "mazeStart=2 0;mazeGoals=0 1 1 1;moveForward;turnLeft;moveForward;getStat score=5.5")
	if result.Outcome != referee.Solved {
		t.Errorf("the outcome is %s", result.Outcome)
	}
}

func TestMineCommands(t *testing.T) {
	tr, result := play(t, mine, "mineSize=5 3 4;position=1 1 2;move 0 1 0=bump 1 1 2;move 0 0 0=moved 1 1 2;"+
		"move 1 0=?move DX DY DZ;move 1.0 0 0=?move 1 0 0;move a 0 0=!chatter;wallFront=!world;setWall 1 1 1 n=!drawing;setColor 1 1 r=!drawing;"+
		"setColor 2 1 1 w=;setText 2 1 1 a b=;move 1 0 0=moved 2 1 1;position=2 1 1;move 1 0 0=moved 3 1 1;move 1 0 0=exit 4 1 1")
	if result.Outcome != referee.Solved || result.Moves != 5 || result.Bumps != 1 || result.Falls != 1 {
		t.Errorf("the result is %+v", result)
	}
	want := trace.CellNote{Label: "a b", Tint: color.RGBA{255, 255, 255, 255}}
	if got := tr.Notes().CellNoteAt(world.Pos{X: 2, Y: 1, Z: 1}, 2); got != want {
		t.Errorf("the cell shows %+v", got)
	}
	if _, result = play(t, mine, "move 2 0 0"); result.Outcome != referee.Failed || !strings.Contains(result.Detail, "illegal") {
		t.Errorf("a leap gives %+v", result)
	}
}
