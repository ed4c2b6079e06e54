package protocol

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// mouse interprets the mms protocol.
type mouse struct {
	common
	body      *referee.Mouse
	walls     declaredWalls
	reset     *Button
	autoReset bool
	watchdog  watchdog
	polling   bool // it has asked about the button since it last moved
}

// Button is the Reset button. Any goroutine may use it.
type Button struct {
	Pressed atomic.Bool
	Polled  atomic.Bool // the program has asked about it
}

// NewMouse returns the interpreter of one run. reset may be nil. autoReset has that button pressed whenever a run is complete.
func NewMouse(body *referee.Mouse, reset *Button, autoReset bool) Interpreter {
	m := &mouse{body: body, reset: cmp.Or(reset, new(Button)), autoReset: autoReset}
	m.common = newCommon(body, body.Map())
	m.watchdog.cell, m.walls = world.CellAt(body.Pose().At), declaredWalls{body: body, canvas: &m.canvas}
	body.Witness = &m.walls
	return m
}

// Course returns a maze with the start and the goal of mms, which ignores a file's marks.
// A grid keeps its own, since its corner and its centre may be solid.
func Course(maze *world.WallMaze) *world.WallMaze {
	walls := maze.Walls()
	if maze.Shape().Blocks || maze.Start() == (world.Cell{}).Centre() && slices.Equal(maze.Goals(), world.CentreCells(walls.Cols(), walls.Rows())) {
		return maze
	}
	plain, _ := world.NewWallMaze(walls, world.Cell{}, nil) // these walls made a maze before
	return plain
}

// The commands that look or turn, each with its angle in eighths of a turn clockwise.
var (
	looks = map[string]int{
		"wallFront": 0, "wallFrontRight": 1, "wallRight": 2, "wallBackRight": 3,
		"wallBack": 4, "wallBackLeft": -3, "wallLeft": -2, "wallFrontLeft": -1,
	}
	turns = map[string]int{
		"turnRight45": 1, "turnRight": 2, "turnRight90": 2,
		"turnLeft45": -1, "turnLeft": -2, "turnLeft90": -2,
	}
)

// strides is the half-steps in one unit of each command that moves.
var strides = map[string]int{"moveForward": 2, "moveForwardHalf": 1}

// Do implements [Interpreter].
func (m *mouse) Do(line string) (string, error) {
	if done, err := m.walls.do(line); done {
		return "", err
	}
	if reply, done, err := m.common.do(line); done {
		return reply, err
	}
	reply := ""
	switch parts := words(line); len(parts) {
	case 1:
		if parts[0] == "mineSize" {
			return "", ErrWrongWorld
		}
		if reply = m.plain(parts[0]); reply == "" {
			reply = m.counted(parts[0], 1)
		}
	case 2:
		if parts[0] == "getStat" {
			reply = m.body.Stat(parts[1])
		} else {
			n, _ := integer(parts[1])
			if n < 1 && strides[parts[0]] > 0 {
				m.body.Remark(referee.BadDistance, "it sent %.40q, which is a crash: a distance is a whole number, 1 or more", parts[0]+" "+parts[1])
			}
			reply = m.counted(parts[0], n)
		}
	}
	if reply == "" {
		return "", mistaken(line)
	}
	return reply, nil
}

var statNames = func() (names []string) {
	for _, span := range []string{"total-", "current-run-", "best-run-"} {
		names = append(names, span+"distance", span+"turns", span+"effective-distance")
	}
	return append(names, "score")
}()

// mistaken is [unrecognised] with getStat, whose argument is a name.
func mistaken(line string) error {
	switch parts := strings.Fields(line); {
	case len(parts) == 0 || len(parts) > 2 || len(line) >= 60:
	case nearest(parts[0], []string{"getStat"}) != "":
		return Slip{"getStat " + cmp.Or(nearest(parts[len(parts)-1], statNames), "score"), true}
	case len(parts) == 1 && !strings.HasSuffix(parts[0], ":") && nearest(parts[0], statNames) != "":
		stat := nearest(parts[0], statNames)
		return Slip{"getStat " + stat, stat != "score"} // which is a likely thing to print
	}
	return unrecognised(line, mouseForms)
}

// Over implements [Interpreter]. A mouse may always go on, unless it has given the route of a search.
func (m *mouse) Over() bool { return m.search.routed || m.explorer.arrived() }

// plain runs a command that takes no argument, or returns "".
func (m *mouse) plain(name string) string {
	if eighths, ok := turns[name]; ok {
		m.body.Face(m.body.Pose().Heading.Turn(eighths))
		return "ack"
	}
	maze := m.body.Map()
	switch name {
	case "mazeWidth":
		return numbers(maze.Walls().Cols())
	case "mazeHeight":
		return numbers(maze.Walls().Rows())
	case "mazeStart":
		return cells(world.CellAt(maze.Start()))
	case "mazeGoals":
		return cells(maze.Goals()...)
	case "wasReset":
		m.reset.Polled.Store(true)
		m.polling = true
		return strconv.FormatBool(m.reset.Pressed.Load())
	case "ackReset":
		m.body.Reset()
		m.walls.mayForget()
		m.reset.Pressed.Store(false)
		m.moved()
		return "ack"
	}
	return ""
}

// counted runs a command that takes a number, or returns "".
func (m *mouse) counted(name string, n int) string {
	if eighths, ok := looks[name]; ok {
		return strconv.FormatBool(m.body.Sense(m.body.Pose().Heading.Turn(eighths), max(n, 1)))
	}
	if stride, ok := strides[name]; ok {
		if n < 1 || !m.forward(n*stride) {
			return "crash"
		}
		return "ack"
	}
	return ""
}

func (m *mouse) forward(halfSteps int) bool {
	arrivals := m.body.Arrivals()
	all := m.body.Forward(halfSteps)
	if !all {
		m.walls.crashed()
	}
	if m.autoReset && m.body.Arrivals() > arrivals {
		m.reset.Pressed.Store(true)
	}
	m.moved()
	return all
}

func (m *mouse) moved() {
	m.polling = false
	m.watchdog.moved(m.body.Map(), m.body.Pose(), m.body.Moves())
}

func cells(list ...world.Cell) string {
	var ns []int
	for _, c := range list {
		ns = append(ns, c.Col, c.Row)
	}
	return numbers(ns...)
}
