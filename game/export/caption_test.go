package export

import (
	"strings"
	"testing"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver/protocol"
	"lampless/solver/referee"
)

func TestTheLastCaptionTellsWhatWentWrongInASolvedRun(t *testing.T) {
	const solve = "turnRight;moveForward"
	for commands, want := range map[string]string{
		solve:                    "Solved!",
		solve + ";moveForward":   "Solved, then hit a wall",
		"setWall 0 0 e;" + solve: "Solved, but with a wrong map",
		"setWalls 0000;" + solve: "Solved, but with a wrong map",
		"moveForward":            "Stopped, and did not solve it",
	} {
		s := must(app.NewFrom(control.State{Maze: "two", File: "+---+---+\n| S   G |\n+---+---+\n"}, 800, 600))
		defer s.Close()
		s.Enter(referee.Solver{Name: "mine", Walls: func(body *referee.Mouse) error {
			in := protocol.NewMouse(body, nil, false)
			for line := range strings.SplitSeq(commands, ";") {
				in.Do(line)
			}
			return nil
		}}, 0, 0)
		_ = s.Do(control.End{})
		s.Settle()
		picture, err := SVG(s)
		if trouble := s.Status().Runs[0].Trouble; err != nil || !strings.Contains(string(picture), want) || trouble == (want == "Solved!") {
			t.Errorf("%s does not end on %q: trouble %t, %v", commands, want, trouble, err)
		}
	}
}
