package export

import (
	"encoding/json"
	"testing"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

func TestAPageHoldsALogOnlyIfAsked(t *testing.T) {
	s := must(app.NewFrom(control.State{Maze: "mouse:4x4:1"}, 400, 300))
	defer s.Close()
	s.Enter(referee.Solver{Name: "talker", Walls: func(m *referee.Mouse) error {
		m.Trace().Log().Print(0, []byte("secret\n"))
		return nil
	}}, 0, 0)
	_ = s.Do(control.Solve{Solvers: []string{"flood", "talker"}})
	s.Settle()
	for _, keep := range []replay.Keep{{}, {Source: true}, {Log: true}} {
		var c contents
		if err := json.Unmarshal(must(HTML(s, Player{Page: []byte(slot)}, keep)), &c); err != nil {
			t.Fatal(err)
		}
		opened := must(app.NewFrom(c.State, 400, 300))
		if status := opened.Status(); len(status.Runs) != 2 || (status.Logs != nil) != keep.Log {
			t.Errorf("with %+v the page has %d runs, and the logs %+v", keep, len(status.Runs), status.Logs)
		}
		opened.Close()
	}
}
