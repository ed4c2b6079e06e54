package app_test

import (
	"encoding/binary"
	"encoding/json"
	"flag"
	"fmt"
	"hash"
	"hash/fnv"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	. "lampless/game/app"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/link"
	"lampless/solver/referee"
	"lampless/solver/source"
)

var seeds = flag.Int("seeds", 6, "how many random sequences to try")

// Each seed is a viewer who sends commands at random. Its clock counts readings, so a failure comes back with -run 'Random/seed=N'.
func TestRandomCommands(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	for seed := range *seeds {
		if testing.Short() && seed > 0 {
			break
		}
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { newMonkey(t, seed).run(300) })
	}
	for range 1000 {
		runtime.Gosched() // a task that has ended may yet have to return
	}
	if left := runtime.NumGoroutine() - goroutines; left > 1 {
		t.Errorf("%d goroutines are left", left)
	}
}

func TestASeedGivesTheSameSequence(t *testing.T) {
	if a, b := newMonkey(t, 99).run(150), newMonkey(t, 99).run(150); a != b {
		t.Errorf("the statuses hash to %x and then to %x", a, b)
	}
}

type monkey struct {
	*testing.T
	*rand.Rand
	session *Session
	size    geom.Point
	sent    []Command
	traces  [][]byte // of mazes that it has seen
	mayLose bool     // it has agreed to lose work, and what it agreed to has yet to come
}

func newMonkey(t *testing.T, seed int) *monkey {
	m := &monkey{T: t, Rand: rand.New(rand.NewPCG(uint64(seed), 9)), session: New(), size: geom.Pt(960, 640)}
	var now time.Time
	m.session.SetClock(func() time.Time {
		now = now.Add(2 * time.Millisecond)
		return now
	})
	return m
}

// run returns a hash of every status on the way.
func (m *monkey) run(commands int) uint64 {
	s, statuses := m.session, fnv.New64a()
	defer s.Close()
	_ = s.Do(Open{ID: pick(m, mazes...)})
	s.Settle()
	for range commands {
		before, status, underWay := s.State(), s.Status(), s.WalkUnderWay()
		c := m.act()
		m.mayLose = m.mayLose || c == Confirm{} && status.Question != ""
		settled := m.IntN(3) > 0
		if settled {
			s.Settle()
		} else if m.IntN(2) == 0 {
			s.Update(m.Float64() / 4)
		}
		m.checkNothingIsLost(c, before, status, underWay)
		m.checkOneWorld()
		if settled {
			m.checkStateAndLink()
			m.mayLose = false
		}
		s.Overviews(10)
		status = s.Status()
		if err := json.NewEncoder(statuses).Encode(status); err != nil || status.Step < 0 || status.Step > status.Steps {
			m.fail("step %d of %d, %v", status.Step, status.Steps, err)
		}
	}
	return statuses.Sum64()
}

func (m *monkey) fail(format string, args ...any) {
	m.Helper()
	for _, c := range m.sent[max(len(m.sent)-8, 0):] {
		m.Logf("%T%+.60v", c, c)
	}
	m.Fatalf("after command %d: %s", len(m.sent), fmt.Sprintf(format, args...))
}

func pick[T any](m *monkey, options ...T) T { return options[m.IntN(len(options))] }

var (
	mazes = []string{"tower:3x3x2:1", "tower:2x2x1:1", "mouse:4x5:1", "mouse:5x5:2", "tunnels:7x7x5:1:traps", "tower:4x2x4:2", "grid:6x5:1", "grid:7x4:2", "levels:4x4x3:1"}
	files = []string{"+---+---+---+\n| G         |\n+   +---+   +\n|         S |\n+---+---+---+\n", "mine 1\n###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n", "?", "1 1 0\n0 1 1\n"}
	// The commands that make or risk work come more often than the rest.
	commands = append(slices.Clone(Commands), SetMode{}, SetMode{}, Begin{}, Begin{}, Walk{}, Walk{}, Walk{}, Walk{}, Walk{}, FlipBit{}, FlipBit{},
		Act{}, MoveCursor{}, Undo{}, Join{}, Join{}, ShowRun{}, Racer{}, Key{}, Key{}, Key{}, Key{}, Press{}, Move{}, Move{}, Choose{}, Choose{})
)

// act does one thing that a host can, and returns it if that is a command.
func (m *monkey) act() Command {
	s := m.session
	switch m.IntN(60) {
	case 0:
		m.size = geom.Pt(pick[float32](m, 1, 500, 1000), pick[float32](m, 1, 320, 640))
		s.Resize(float64(m.size.X), float64(m.size.Y))
		return resized{}
	case 1:
		program, _ := referee.Find("dfs", world.KindWalls)
		program.Name, program.Course = "program", func(w *world.WallMaze) *world.WallMaze {
			plain, _ := world.NewWallMaze(w.Walls(), world.Cell{}, nil)
			return plain
		}
		s.Enter(program, 0, 0)
		m.sent = append(m.sent, entered{})
		return entered{}
	}
	kind := pick(m, commands...)
	if q := s.Status().Quiz; q != nil && m.IntN(2) == 0 { // or else hardly a question would be answered
		if kind = pick[Command](m, Choose{}, Act{}); !q.Open {
			kind = pick[Command](m, Solve{}, Play{})
		}
	}
	if s.Status().Import != nil && m.IntN(2) == 0 {
		kind = pick[Command](m, FlipSolid{}, PlaceEndpoint{}, Confirm{})
	}
	c := m.command(kind)
	m.sent = append(m.sent, c)
	if m.IntN(30) == 0 {
		m.mayLose = true
		_ = s.Do(Forced{Command: c})
	} else {
		_ = s.Do(c)
	}
	return c
}

// These stand for what a host does beside giving commands.
type (
	resized struct{}
	entered struct{}
)

func isOneOf(c Command, kinds ...Command) bool {
	return slices.ContainsFunc(kinds, func(kind Command) bool { return reflect.TypeOf(kind) == reflect.TypeOf(c) })
}

// command returns one of a kind, with its fields filled in at random.
func (m *monkey) command(kind Command) Command {
	s := m.session
	status, state, play := s.Status(), s.State(), m.IntN(3) == 0
	solver := func() string { // but not random, whose runs are too long to make again at every command
		return pick(m, append(slices.DeleteFunc(slices.Clone(status.Maze.Solvers), func(c Choice) bool { return c.Name == "random" }), Choice{Name: "nobody"})...).Name
	}
	file := func() []byte {
		m.traces = append(m.traces, TraceOf(pick(m, s.World(), s.World(), testworld.Of(m, mazes[2])), pick(m, "dfs", "bfs"), pick(m, "a.py", "dfs", "")))
		return pick(m, m.traces[len(m.traces)-1], pick(m, m.traces...), []byte(pick(m, files...)))
	}
	switch c := kind.(type) {
	case Open:
		return Open{ID: pick(m, append(mazes, "?")...), Play: play}
	case Sample:
		return Sample{ID: pick(m, Samples()[0].Name, "?"), Play: play}
	case OpenFile:
		return OpenFile{Name: pick(m, "club.txt", mazes[0]), Data: file(), Play: play}
	case Drop:
		for range m.IntN(4) {
			c.Files = append(c.Files, File{Name: pick(m, "old.trace", "new.trace", ""), Data: file()})
		}
		return c
	case FlipSolid:
		return FlipSolid{Value: pick(m, "0", "1", "?")}
	case PickEndpoint:
		return PickEndpoint{Endpoint: pick(m, StartPoint, GoalPoint, "?")}
	case SetMoves:
		return SetMoves{Moves: pick(m, 4, 8, 8, 5)}
	case SetSense:
		return SetSense{Cells: pick(m, 0, 1, 5, 99)}
	case SetEstimate:
		return SetEstimate{Name: pick(m, "", "manhattan", "euclid", "?")}
	case OpenMazeOf:
		return OpenMazeOf{Run: pick(m, append(status.Maze.Elsewhere, Choice{})...).Name}
	case Join:
		return Join{Name: pick(m, "club.txt", mazes[0]), Data: file(), Play: play}
	case ShowRun:
		return ShowRun{Data: file(), Play: play}
	case Restore:
		return Restore{State: state, Play: play}
	case View:
		return View{Camera: state.Camera, Layers: state.Layers}
	case Solve:
		for range m.IntN(6) {
			c.Solvers = append(c.Solvers, solver())
		}
		return c
	case Racer:
		return Racer{Solver: solver()}
	case SetRobot:
		return SetRobot{Settings: pick(m, "", "top=2", "corner=0,pivot=0,turn=0", "?")}
	case Layer:
		return Layer{Name: pick(m, s.Switches()...).Name, On: pick(m, nil, new(true), new(false))}
	case SetMode:
		return SetMode{Mode: Mode(pick(m, Activities()...).Name)}
	case Begin:
		return Begin{Activity: pick(m, Activities()...).Name}
	case SetTool:
		return SetTool{Name: pick(m, append(status.Edits.Tools, Choice{})...).Name}
	case Key:
		return Key{Name: pick(m, append(pick(m, Bindings(status.Mode)...).Keys, "", "Shift++", "é")...)}
	}
	c := reflect.New(reflect.TypeOf(kind)).Elem()
	for field, value := range c.Fields() {
		switch value.Interface().(type) {
		case int:
			value.SetInt(pick[int64](m, -1, 0, 0, 1, 1, 2, 3, 7, 12, 1<<31, -1<<63, 1<<63-1))
		case float64:
			if value.SetFloat(m.ExpFloat64()); field.Name == "X" || field.Name == "Y" {
				value.SetFloat(m.Float64()*1000 - 200)
			}
		case bool:
			value.SetBool(play)
		case *bool:
			value.Set(reflect.ValueOf(pick(m, nil, new(true), new(false))))
		case Side:
			value.SetString(string(pick(m, append(Sides, "", "", "?")...)))
		}
	}
	return c.Interface()
}

func (m *monkey) checkNothingIsLost(c Command, before State, was Status, underWay bool) {
	s := m.session
	after, status := s.State(), s.Status()
	if m.mayLose || was.Busy != nil && was.Busy.Loading { // and then what was sent earlier takes effect now
		return
	}
	bound := c
	if key, pressed := c.(Key); pressed {
		bound, _ = s.Lookup(key.Name)
	}
	// Edits are still there if they show, or can be gone back or forward to.
	if before.Unsaved && after.File != before.File && !status.Edits.CanUndo && !status.Edits.CanRedo {
		m.fail("unsaved edits are gone")
	}
	if before.Unsaved && !after.Unsaved && after.File == before.File && !isOneOf(bound, Saved{}, Undo{}, Redo{}) {
		m.fail("edits count as saved")
	}
	walkLost, told := !strings.HasPrefix(after.Walk, strings.TrimRight(before.Walk, "012")), strings.Contains(status.Message.Text, "the walk")
	if walkLost && (underWay && c != entered{} || was.Mode != Playing && !told) {
		m.fail("the walk %q is now %q", before.Walk, after.Walk)
	}
	if before.Quiz != "" && after.Quiz == "" && was.Quiz != nil && was.Quiz.Score != "" && !strings.Contains(status.Message.Text, "the quiz") {
		m.fail("the answers %q are gone without a word", before.Quiz)
	}
	choosing := isOneOf(c, Solve{}, Racer{}, SetWeight{}, Begin{}, OpenFile{}, Drop{}, OpenMazeOf{}, ShowRun{}, Restore{}, entered{})
	for _, run := range was.Runs {
		runs := slices.ContainsFunc(status.Runs, func(r RunStatus) bool { return r.Solver == run.Solver })
		if len(was.Runs) > 1 && !choosing && status.Mode != Playing && !runs && !strings.Contains(status.Message.Text, run.Solver) {
			m.fail("%s left the race without a word: %q", run.Solver, status.Message.Text)
		}
	}
}

func (m *monkey) checkOneWorld() {
	s := m.session
	for i := range s.Status().Runs {
		if recorded, _, finished := s.Recording(i); finished && !source.Same(recorded.World(), s.World()) {
			m.fail("run %d is in another world", i)
		}
	}
}

// checkStateAndLink sends the state through JSON, and what comes of that through a link.
func (m *monkey) checkStateAndLink() {
	if status := m.session.Status(); status.Playing && status.Speed == Instant { // a twin would be at the end at once
		_ = m.session.Do(Play{On: new(false)})
	}
	state, read := m.session.State(), State{}
	if text, err := json.Marshal(state); err != nil || json.Unmarshal(text, &read) != nil {
		m.fail("%v: %s", err, text)
	}
	twin := m.open(read)
	defer twin.Close()
	if want, got := m.shown(m.session), m.shown(twin); got != want {
		m.fail("the state shows\n%s\nin place of\n%s", got, want)
	}
	if a, b := twin.Status().Edits, m.session.Status().Edits; !reflect.DeepEqual(a, b) {
		m.fail("the state has the edits %+v, not %+v", a, b)
	}

	fragment, omitted, err := link.Link{State: state}.Write()
	l, _ := link.Parse(fragment)
	if err != nil || omitted != nil {
		m.fail("no whole link: %v, %q", err, omitted)
	}
	l.State.Light = state.Light
	reader := m.open(l.State)
	defer reader.Close()
	_ = twin.Do(View{Camera: l.State.Camera}) // a link rounds it
	_ = twin.Do(Play{On: new(false)})         // and opens paused
	if want, got := m.shown(twin), m.shown(reader); got != want {
		m.fail("%s shows\n%s\nin place of\n%s", fragment, got, want)
	}
}

func (m *monkey) open(state State) *Session {
	s, err := NewFrom(state, float64(m.size.X), float64(m.size.Y))
	if err != nil {
		m.fail("%v", err)
	}
	return s
}

// shown sums up the picture and the words beside it. The cursor is the one thing on screen that no state holds, so it is hidden meanwhile.
func (m *monkey) shown(s *Session) string {
	defer s.HideCursor()()
	s.Settle()
	status, text := s.Status(), ""
	for _, v := range s.Viewports() {
		canvas := hashingCanvas{fnv.New64a()}
		v.Paint(canvas, 1)
		text += fmt.Sprintln(v.Area, v.Frame, canvas.sum.Sum64())
	}
	text += fmt.Sprintln(status.Maze.Name, status.Maze.IsID, status.Activity, status.Step, status.Steps, status.Scores, status.Layers, status.Aim, status.Code)
	if q := status.Quiz; q != nil {
		text += fmt.Sprintln(q.Score, q.Reply)
	}
	for _, run := range status.Runs {
		text += fmt.Sprintln(run.Solver, run.Counts, run.Happened, run.Next, run.Ending)
	}
	return text
}

type hashingCanvas struct{ sum hash.Hash64 }

func (h hashingCanvas) Fill(polygon []geom.Point, c color.NRGBA) {
	data := []byte{c.R, c.G, c.B, c.A}
	for _, p := range polygon {
		data = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(data, math.Float32bits(p.X)), math.Float32bits(p.Y))
	}
	h.sum.Write(data)
}

func (h hashingCanvas) Blend(corners []geom.Point, g paint.Gradient) { h.Fill(corners, g.First) }

func (h hashingCanvas) Write(text paint.Text) { fmt.Fprint(h.sum, text) }
