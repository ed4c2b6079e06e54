package app

import (
	"testing"
	"time"

	"lampless/solver/referee"
)

func TestABusyProgramGetsItsWholeBudgetAndAnIdleOneASingleTurn(t *testing.T) {
	const turn = 2 * time.Millisecond
	v := watching(t, "mouse:4x4:1")
	var now time.Time
	v.SetClock(func() time.Time { return now })
	busy := false
	v.Enter(referee.Solver{Name: "mine", Walls: func(body *referee.Mouse) error {
		for {
			if now = now.Add(turn); busy {
				body.Busy()
			}
			body.Wait()
		}
	}}, 0, 0)
	v.Work(10 * turn)
	for _, c := range []struct {
		busy  bool
		turns time.Duration
	}{{false, 1}, {true, 10}, {false, 1}} {
		began := now
		busy = c.busy
		if v.Work(10 * turn); now.Sub(began) != c.turns*turn {
			t.Errorf("while busy is %t it ran for %v", busy, now.Sub(began))
		}
	}
}
