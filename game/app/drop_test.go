package app

import (
	"fmt"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	. "lampless/game/control"
	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const club = "mouse:5x5:1"

// saved returns a file as solve --trace writes it.
func saved(t *testing.T, fileName, id, builtin, robot string) File {
	w := testworld.Of(t, id)
	solver, _ := referee.Find(builtin, w.Kind())
	solver.Name = "python3 mouse.py"
	settings, _ := clock.ParseRobot(robot)
	recorded := trace.New(w)
	data, err := replay.Encode(recorded, referee.Run(w, solver, referee.Options{Maze: id, Trace: recorded, Robot: &settings}))
	if err != nil {
		t.Fatal(err)
	}
	return File{Name: fileName, Data: data}
}

func drop(files ...File) Drop { return Drop{Files: files, Play: true} }

func TestEveryDroppedFileIsShownOrNamedWithItsFault(t *testing.T) {
	old, fresh := saved(t, "old.trace", club, "dfs", ""), saved(t, "mouse-5x5-1.new.trace", club, "flood", "")
	bad, stray := File{Name: "bad.trace", Data: old.Data[:40]}, saved(t, "far.trace", "mouse:5x5:2", "dfs", "")
	corner := File{Name: "corner.txt", Data: []byte(cornerGoal)}
	for _, c := range []struct {
		files               []File
		maze, racers, fault string
	}{
		{[]File{old, fresh}, club, "old, new", ""},
		{[]File{old, old}, club, "old", ""},
		{[]File{saved(t, "mouse-5x5-1.trace", club, "dfs", ""), saved(t, "mouse-5x5-12.trace", club, "bfs", "")}, club, "python3 mouse.py, mouse-5x5-12", ""},
		{[]File{bad, fresh}, club, "new", "bad.trace: "},
		{[]File{old, bad, fresh}, club, "old, new", "bad.trace: "},
		{[]File{bad}, DefaultMaze, "prospector", "bad.trace: "},
		{[]File{old, stray, fresh}, club, "old, new", "far was recorded in another maze, mouse:5x5:2"},
		{[]File{old, corner}, "corner.txt", "prover", "old was recorded in another maze"},
		{[]File{corner, corner}, "corner.txt", "prover", "one maze opens at a time"},
	} {
		v := watching(t, DefaultMaze)
		s := v.send(drop(c.files...))
		if s.Maze.Name != c.maze || v.racers() != c.racers || s.Message.Problem != (c.fault != "") || !strings.Contains(s.Message.Text, c.fault) {
			t.Errorf("want %s in %s, got %s in %s: %+v", c.racers, c.maze, v.racers(), s.Maze.Name, s.Message)
		}
	}
	v := walking(t, DefaultMaze)
	v.send(drop(bad, fresh))
	_ = v.Do(Confirm{})
	if s := v.send(); v.racers() != "new" || !strings.Contains(s.Message.Text, "bad.trace") || !s.Playing {
		t.Errorf("after a question: %s, %+v", v.racers(), s.Message)
	}
}

func TestRunsThatSitOutComeBack(t *testing.T) {
	v := watching(t, DefaultMaze)
	v.send(drop(saved(t, "old.trace", club, "dfs", ""), saved(t, "new.trace", club, "flood", "")))
	s := v.keys("n")
	if !strings.HasPrefix(s.Message.Text, "old sits out until you go back to mouse:5x5:1.") || fmt.Sprint(s.Maze.Elsewhere) != "[{old mouse:5x5:1} {new mouse:5x5:1}]" {
		t.Errorf("%q, %v", s.Message.Text, s.Maze.Elsewhere)
	}
	other := v.reloaded()
	if s := other.send(OpenMazeOf{Run: "new"}); other.racers() != "old, new" || s.Maze.Name != club || !s.Maze.IsID || s.Maze.Elsewhere != nil {
		t.Errorf("by a run's name, after a reload: %s in %+v", other.racers(), s.Maze)
	}
	if v.send(Open{ID: club}); v.racers() != "old, new" {
		t.Errorf("by the maze's ID: %s", v.racers())
	}
	for i := 2; i <= 5; i++ {
		s = v.send(drop(saved(t, fmt.Sprint(i, ".trace"), fmt.Sprint("mouse:5x5:", i), "dfs", "")))
	}
	if len(s.Maze.Elsewhere) != MaxRacers || !strings.Contains(s.Message.Text, "The run of old, in an earlier maze, is no longer kept.") {
		t.Errorf("%q, %v", s.Message.Text, s.Maze.Elsewhere)
	}
}

func TestATraceBringsItsRobotOrSaysThatItIsTimedForAnother(t *testing.T) {
	quick, usual := saved(t, "quick.trace", club, "racer", "accel=30"), saved(t, "usual.trace", club, "racer", "")
	_, own, _ := replay.Decode(quick.Data, nil)
	v := watching(t, DefaultMaze)
	if s := v.send(drop(quick), End{}); s.Clock.Robot != "accel=30" || s.Runs[0].Result.BestTime != own.BestTime || !strings.Contains(s.Message.Text, "accel=30") {
		t.Errorf("the robot is %q, with %v s: %q", s.Clock.Robot, s.Runs[0].Result.BestTime, s.Message.Text)
	}
	if s := v.send(drop(usual)); s.Clock.Robot != "" || !strings.Contains(s.Message.Text, "the usual one") {
		t.Errorf("the next trace has the robot %q: %q", s.Clock.Robot, s.Message.Text)
	}
	const retimed = "quick is timed for the robot that is set here. It was saved for accel=30"
	if s := v.send(SetRobot{Settings: "top=2"}, drop(quick), End{}); s.Clock.Robot != "top=2" || !strings.Contains(s.Message.Text, retimed) || !strings.Contains(s.Runs[0].Ending, retimed) {
		t.Errorf("under the viewer's own robot, %q: %q, %q", s.Clock.Robot, s.Message.Text, s.Runs[0].Ending)
	}
	if note := watching(t, DefaultMaze).send(drop(usual, quick)).ScoresNote; !strings.HasPrefix(note, retimed) {
		t.Errorf("under a race: %q", note)
	}
}

func TestGoToStepLeavesTheClockForThatStep(t *testing.T) {
	v := watching(t, club, "racer")
	v.send(ByClock{}, End{})
	since := v.click(v.World().Shortest(nil)[2]).Inspected.Since
	if s := v.send(Act{}); since == 0 || s.Step != since || s.Runs[0].Counts.Steps() != since || !strings.Contains(s.Message.Text, "counts moves again") {
		t.Errorf("asked for step %d, and got %d, which is move %d", since, s.Step, s.Runs[0].Counts.Steps())
	}
}
