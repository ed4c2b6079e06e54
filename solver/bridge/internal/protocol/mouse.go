package protocol

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// Mouse interprets the mms protocol.
type Mouse struct {
	body   *referee.Mouse
	reset  *Button
	stats  stats
	canvas canvas
}

// Button is the Reset button. Any goroutine may use it.
type Button struct {
	Pressed atomic.Bool
	Polled  atomic.Bool // the program has asked about it
}

// NewMouse returns the interpreter of one run.
func NewMouse(body *referee.Mouse, reset *Button) *Mouse {
	size := body.Map().Size()
	return &Mouse{body: body, reset: reset, canvas: newCanvas(body.Trace(), size)}
}

// Course returns a maze with the start and the goal of mms, which ignores a file's marks.
func Course(maze *world.WallMaze) *world.WallMaze {
	walls := maze.Walls()
	if maze.Start() == (world.Cell{}).Centre() && slices.Equal(maze.Goals(), world.CentreCells(walls.Cols(), walls.Rows())) {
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
func (m *Mouse) Do(line string) (string, error) {
	if drawing, err := m.canvas.draw(line); drawing {
		return "", err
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
			reply = m.stats.get(parts[1])
		} else {
			n, _ := integer(parts[1])
			reply = m.counted(parts[0], n)
		}
	}
	if reply == "" {
		return "", unrecognised(line)
	}
	return reply, nil
}

// Over implements [Interpreter]. A mouse may always go on.
func (m *Mouse) Over() bool { return false }

// Score returns the score now.
func (m *Mouse) Score() float64 { return rounded(m.stats.score()) }

// ScoreAtBestRun returns the score as it was when the best run ended.
func (m *Mouse) ScoreAtBestRun() float64 {
	if !m.stats.solved {
		return unsolvedScore
	}
	return rounded(m.stats.scoreAtBest)
}

// plain runs a command that takes no argument, or returns "".
func (m *Mouse) plain(name string) string {
	if eighths, ok := turns[name]; ok {
		m.body.Face(m.body.Pose().Heading.Turn(eighths))
		m.stats.add(tally{turns: 1})
		m.settle()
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
		return strconv.FormatBool(m.reset.Pressed.Load())
	case "ackReset":
		m.body.Reset()
		m.reset.Pressed.Store(false)
		m.stats.reset()
		return "ack"
	}
	return ""
}

// counted runs a command that takes a number, or returns "".
func (m *Mouse) counted(name string, n int) string {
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

func (m *Mouse) forward(halfSteps int) bool {
	pose := m.body.Pose()
	if m.body.Map().Rock(pose.At.Add(pose.Heading.Delta())) {
		return m.body.Forward(1) // a bump for the referee, and nothing for the stats
	}
	if m.inStartCell() {
		m.stats.startRun()
	}
	m.stats.add(travel(halfSteps))
	all := m.body.Forward(halfSteps)
	m.settle()
	return all
}

// settle applies the rule for where a move or a turn has ended.
func (m *Mouse) settle() {
	switch {
	case m.body.Map().Goal(m.body.Pose().At):
		m.stats.finishRun()
	case m.inStartCell():
		m.stats.running = false
	}
}

func (m *Mouse) inStartCell() bool {
	return world.CellAt(m.body.Pose().At) == world.CellAt(m.body.Map().Start())
}

func cells(list ...world.Cell) string {
	pairs := make([]string, len(list))
	for i, c := range list {
		pairs[i] = numbers(c.Col, c.Row)
	}
	return strings.Join(pairs, " ")
}
