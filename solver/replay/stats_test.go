package replay

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func statsText(stat func(string) string) (text string) {
	for _, span := range []string{"total-", "current-run-", "best-run-"} {
		text += fmt.Sprintln(stat(span+"distance"), stat(span+"effective-distance"), stat(span+"turns"))
	}
	return text + stat("score")
}

func TestTheStatsOfATraceAreThoseThatTheMouseWasTold(t *testing.T) {
	maze := drawn(t, "+---+---+---+\n|         G |\n+   +---+   +\n| S         |\n+---+---+---+\n")
	told, arrivals := map[int]string{}, 0
	live, result := record(maze, referee.Solver{Walls: func(m *referee.Mouse) error {
		random := rand.New(rand.NewPCG(1, 2))
		for range 300 {
			m.Face(world.Heading(2 * random.IntN(4)))
			if random.IntN(40) == 0 {
				m.Reset()
			}
			told[m.Moves()] = statsText(m.Stat) // a step lasts until the next move
			m.Forward(2 + 2*random.IntN(5))     // most of which crash part of the way
		}
		told[m.Moves()], arrivals = statsText(m.Stat), m.Arrivals()
		return nil
	}}, 0)
	saved, _, err := Decode(encode(t, live, result), nil)
	if err != nil || arrivals < 2 {
		t.Fatal(err, arrivals)
	}
	for _, tr := range []*trace.Trace{live, saved} {
		scorer := referee.NewScorer(tr)
		for step, want := range told { // in no order
			if got := statsText(scorer.At(step)); got != want {
				t.Fatalf("step %d has\n%s\nand not\n%s", step, got, want)
			}
		}
	}
}
